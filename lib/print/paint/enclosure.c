#include "print/paint/enclosure.h"

/* In cells: how far in the outlines of overlapping sets run. */
static const double insets[] = { 0.1, 0.17, 0.24 };

/* Each is a quarter turn clockwise from the last. */
static const struct step {
	int x, y;
} steps[SDK_SIDES] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

struct grid_set {
	const struct sdk_grid *grid;
	struct sdk_cell_set cells;
};

static struct grid_set
set_of(const struct sdk_grid *grid, const sdk_cell *cells, int count)
{
	struct grid_set set = { .grid = grid };

	sdk_set_fill(&set.cells, grid, cells, count);
	return set;
}

/* Returns the set's cell so many steps from another, or SDK_NO_CELL. */
static int
walk(const struct grid_set *set, int from, struct step step, int times)
{
	int cell =
	    sdk_cell_beside(set->grid, from, times * step.y, times * step.x);

	return cell != SDK_NO_CELL && sdk_set_has(&set->cells, cell)
	    ? cell
	    : SDK_NO_CELL;
}

static bool
has_border(const struct grid_set *set, int cell, struct step out)
{
	return cell != SDK_NO_CELL && walk(set, cell, out, 1) == SDK_NO_CELL;
}

/* Draws the straight stretch of border, if any, that starts at this side. */
static void
draw_stretch(struct sdk_painter *p, const struct grid_set *set, int cell,
    int side, double inset)
{
	struct step out = steps[side], on = steps[(side + 1) % SDK_SIDES];
	int behind = walk(set, cell, on, -1), cells = 1;

	if (!has_border(set, cell, out) || has_border(set, behind, out))
		return;
	while (has_border(set, walk(set, cell, on, cells), out))
		cells++;

	/* It stops short of an outer corner, and runs past an inner one. */
	double before = behind != SDK_NO_CELL ? inset : -inset;
	double after =
	    walk(set, cell, on, cells) != SDK_NO_CELL ? inset : -inset;
	double length = cells + before + after;
	struct sdk_point way = { on.x, on.y }, ends[2];
	struct sdk_brush brush = p->brush;

	ends[0] = sdk_point_moved(sdk_cell_centre(p, cell),
	    (struct sdk_point){ out.x, out.y }, 0.5 - inset);
	ends[0] = sdk_point_moved(ends[0], way, -0.5 - before);
	ends[1] = sdk_point_moved(ends[0], way, length);

	/* A whole number of dashes puts one in each corner. */
	if (brush.gap > 0) {
		int gaps = (int)(length / (brush.dash + brush.gap));

		brush.gap = (length - brush.dash) / gaps - brush.dash;
	}
	p->canvas->stroke(p->canvas, ends, 2, brush);
}

void
sdk_enclosure_trace(
    struct sdk_painter *p, const struct sdk_cell_set *cells, double inset)
{
	const struct grid_set set = { p->grid, *cells };

	for (int cell = 0; cell < p->grid->cells; cell++)
		for (int side = 0; side < SDK_SIDES && sdk_set_has(cells, cell);
		     side++)
			draw_stretch(p, &set, cell, side, inset);
}

void
sdk_enclosure_outline(struct sdk_painter *p, const sdk_cell *cells, int count)
{
	struct grid_set set = set_of(p->grid, cells, count);
	sdk_cell distinct[SDK_MAX_CELLS];
	unsigned taken = 0, depth = 0;

	count = sdk_set_list(&set.cells, distinct);
	for (int i = 0; i < count; i++)
		taken |= p->occupied[distinct[i]].outlines;
	while (depth + 1 < SDK_LENGTH(insets) && (taken >> depth & 1))
		depth++;
	for (int i = 0; i < count; i++)
		p->occupied[distinct[i]].outlines |= 1U << depth;
	sdk_enclosure_trace(p, &set.cells, insets[depth]);
	sdk_keep_clear(p, distinct, count, insets[depth] + 0.04);
}

/* Moves a cell's piece from the set to a list, and returns its size. */
static int
take_piece(struct grid_set *set, sdk_cell start, sdk_cell *piece)
{
	int count = 1;

	piece[0] = start;
	sdk_set_remove(&set->cells, start);
	for (int i = 0; i < count; i++) {
		for (int side = 0; side < SDK_SIDES; side++) {
			int cell = walk(set, piece[i], steps[side], 1);

			if (cell != SDK_NO_CELL) {
				sdk_set_remove(&set->cells, cell);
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
	struct grid_set set = set_of(grid, cells, count);
	sdk_cell piece[SDK_MAX_CELLS];

	take_piece(&set, cells[0], piece);
	return sdk_set_count(&set.cells) > 0;
}

/* Returns the first of a piece's cells with the fewest labels. */
static int
clearest(const struct sdk_painter *p, const sdk_cell *piece, int count)
{
	int best = piece[0];

	for (int i = 1; i < count; i++)
		if (p->occupied[piece[i]].labels < p->occupied[best].labels)
			best = piece[i];
	return best;
}

void
sdk_enclosure_label(struct sdk_painter *p, const sdk_cell *cells, int count,
    const char *first, const char *others)
{
	struct grid_set set = set_of(p->grid, cells, count);
	sdk_cell sorted[SDK_MAX_CELLS], piece[SDK_MAX_CELLS];

	count = sdk_set_list(&set.cells, sorted);
	for (int i = 0; i < count; i++) {
		if (!sdk_set_has(&set.cells, sorted[i]))
			continue;

		int size = take_piece(&set, sorted[i], piece);

		sdk_paint_label(
		    p, clearest(p, piece, size), i == 0 ? first : others);
	}
}
