#include "print/paint/enclosure.h"

static const double insets[] = { 0.1, 0.17, 0.24 };

/* Each is a quarter turn clockwise from the last. */
static const struct step {
	int x, y;
} steps[SDK_SIDES] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

struct area {
	const struct sdk_grid *grid;
	struct sdk_cell_set cells;
};

static struct area
area_of(const struct sdk_grid *grid, const sdk_cell *cells, int count)
{
	struct area area = { .grid = grid };

	sdk_set_fill(&area.cells, grid, cells, count);
	return area;
}

/* The area's cell that is so many steps from another, or SDK_NO_CELL. */
static int
walk(const struct area *area, int from, struct step step, int times)
{
	int cell =
	    sdk_cell_beside(area->grid, from, times * step.y, times * step.x);

	return cell != SDK_NO_CELL && sdk_set_has(&area->cells, cell)
	    ? cell
	    : SDK_NO_CELL;
}

static bool
has_border(const struct area *area, int cell, struct step out)
{
	return cell != SDK_NO_CELL && walk(area, cell, out, 1) == SDK_NO_CELL;
}

/* Draws the straight stretch of border, if any, that starts at this side. */
static void
draw_stretch(struct sdk_sketch *s, const struct area *area, int cell, int side,
    double inset)
{
	struct step out = steps[side], on = steps[(side + 1) % SDK_SIDES];
	int behind = walk(area, cell, on, -1), cells = 1;

	if (!has_border(area, cell, out) || has_border(area, behind, out))
		return;
	while (has_border(area, walk(area, cell, on, cells), out))
		cells++;

	/* It stops short of an outer corner, and runs past an inner one. */
	double before = behind != SDK_NO_CELL ? inset : -inset;
	double after =
	    walk(area, cell, on, cells) != SDK_NO_CELL ? inset : -inset;
	double length = cells + before + after;
	struct sdk_point way = { on.x, on.y }, ends[2];
	struct sdk_brush brush = s->brush;

	ends[0] = sdk_point_moved(sdk_sketch_centre(s, cell),
	    (struct sdk_point){ out.x, out.y }, 0.5 - inset);
	ends[0] = sdk_point_moved(ends[0], way, -0.5 - before);
	ends[1] = sdk_point_moved(ends[0], way, length);

	/* A whole number of dashes puts one in each corner. */
	if (brush.gap > 0) {
		int gaps = (int)(length / (brush.dash + brush.gap));

		brush.gap = (length - brush.dash) / gaps - brush.dash;
	}
	s->canvas->stroke(s->canvas, ends, 2, brush);
}

void
sdk_enclosure_trace(
    struct sdk_sketch *s, const struct sdk_cell_set *cells, double inset)
{
	const struct area area = { s->grid, *cells };

	for (int cell = 0; cell < s->grid->cells; cell++)
		for (int side = 0; side < SDK_SIDES && sdk_set_has(cells, cell);
		     side++)
			draw_stretch(s, &area, cell, side, inset);
}

void
sdk_enclosure_outline(struct sdk_sketch *s, const sdk_cell *cells, int count)
{
	struct area area = area_of(s->grid, cells, count);
	sdk_cell distinct[SDK_MAX_CELLS];
	unsigned taken = 0, depth = 0;

	count = sdk_set_list(&area.cells, distinct);
	for (int i = 0; i < count; i++)
		taken |= s->clutter[distinct[i]].outlines;
	while (depth + 1 < SDK_LENGTH(insets) && (taken >> depth & 1))
		depth++;
	for (int i = 0; i < count; i++)
		s->clutter[distinct[i]].outlines |= 1U << depth;
	sdk_enclosure_trace(s, &area.cells, insets[depth]);
	sdk_sketch_keep_clear(s, distinct, count, insets[depth] + 0.04);
}

/* Moves a cell's piece from the area to a list, and returns its size. */
static int
take_piece(struct area *area, sdk_cell start, sdk_cell *piece)
{
	int count = 1;

	piece[0] = start;
	sdk_set_remove(&area->cells, start);
	for (int i = 0; i < count; i++) {
		for (int side = 0; side < SDK_SIDES; side++) {
			int cell = walk(area, piece[i], steps[side], 1);

			if (cell != SDK_NO_CELL) {
				sdk_set_remove(&area->cells, cell);
				piece[count++] = (sdk_cell)cell;
			}
		}
	}
	return count;
}

bool
sdk_enclosure_is_scattered(
    const struct sdk_grid *grid, const sdk_cell *cells, int count)
{
	struct area area = area_of(grid, cells, count);
	sdk_cell piece[SDK_MAX_CELLS];

	take_piece(&area, cells[0], piece);
	return sdk_set_count(&area.cells) > 0;
}

/* The nearest to a piece's first cell, of those with the fewest labels. */
static int
clearest(const struct sdk_sketch *s, const sdk_cell *piece, int count)
{
	int best = piece[0];

	for (int i = 1; i < count; i++)
		if (s->clutter[piece[i]].labels < s->clutter[best].labels)
			best = piece[i];
	return best;
}

void
sdk_enclosure_label(struct sdk_sketch *s, const sdk_cell *cells, int count,
    const char *first, const char *others)
{
	struct area area = area_of(s->grid, cells, count);
	sdk_cell sorted[SDK_MAX_CELLS], piece[SDK_MAX_CELLS];

	count = sdk_set_list(&area.cells, sorted);
	for (int i = 0; i < count; i++) {
		if (!sdk_set_has(&area.cells, sorted[i]))
			continue;

		int size = take_piece(&area, sorted[i], piece);

		sdk_sketch_corner(
		    s, clearest(s, piece, size), i == 0 ? first : others);
	}
}
