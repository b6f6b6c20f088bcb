#include "print/sketch.h"

#include "puzzle/peers.h"

static const double outline_inset = 0.1, overlap_inset = 0.17;

/* Each is a quarter turn clockwise from the last. */
static const struct step {
	int x, y;
} steps[4] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

struct sdk_point
sdk_heading(struct sdk_point from, struct sdk_point to)
{
	double x = to.x - from.x, y = to.y - from.y, length = 1;

	/* Newton's square root, which spares the tools a link to libm. */
	for (int i = 0; i < 10; i++)
		length = (length + (x * x + y * y) / length) / 2;
	return (struct sdk_point){ x / length, y / length };
}

struct sdk_point
sdk_sketch_centre(const struct sdk_sketch *s, int cell)
{
	int row = cell / s->rules->grid.size,
	    column = cell % s->rules->grid.size;

	return (struct sdk_point){ column + 0.5, row + 0.5 };
}

double
sdk_sketch_font(const struct sdk_sketch *s)
{
	return sdk_smaller(
	    sdk_larger(0.22, SDK_SMALLEST * s->canvas->point), 0.39);
}

void
sdk_sketch_keep_clear(
    struct sdk_sketch *s, const sdk_cell *cells, int count, double distance)
{
	for (int i = 0; i < count; i++)
		s->reach[cells[i]].edges =
		    sdk_larger(s->reach[cells[i]].edges, distance);
}

void
sdk_sketch_text(struct sdk_sketch *s, struct sdk_point centre, double font,
    enum sdk_ink ink, const char *text)
{
	s->canvas->begin_texts(s->canvas, font);
	s->canvas->text(s->canvas, centre, ink, text);
}

void
sdk_sketch_ring(
    struct sdk_sketch *s, struct sdk_point centre, double radius, long fill)
{
	s->canvas->disc(
	    s->canvas, centre, radius + s->brush.width / 2, s->brush.colour);
	s->canvas->disc(s->canvas, centre, radius - s->brush.width / 2, fill);
}

void
sdk_sketch_path(struct sdk_sketch *s, const sdk_cell *cells, int count,
    struct sdk_brush brush)
{
	struct sdk_point points[SDK_MAX_CELLS];

	for (int i = 0; i < count; i++)
		points[i] = sdk_sketch_centre(s, cells[i]);
	if (count == 1)
		s->canvas->disc(
		    s->canvas, points[0], brush.width / 2, brush.colour);
	else if (count > 1)
		s->canvas->stroke(s->canvas, points, count, brush);
}

void
sdk_sketch_barbs(struct sdk_sketch *s, struct sdk_point tip,
    struct sdk_point heading, double length)
{
	struct sdk_point back = sdk_point_moved(tip, heading, -length);
	struct sdk_point aside = { -heading.y, heading.x };
	struct sdk_point points[] = { sdk_point_moved(back, aside, length), tip,
		sdk_point_moved(back, aside, -length) };

	s->canvas->stroke(s->canvas, points, 3, s->brush);
}

/* A set of cells, which may be asked about places off the grid. */
struct area {
	int size;
	struct sdk_cell_set cells;
};

static bool
covers(const struct area *area, int x, int y)
{
	return x >= 0 && x < area->size && y >= 0 && y < area->size &&
	    sdk_set_has(&area->cells, y * area->size + x);
}

static bool
has_border(const struct area *area, int x, int y, struct step out)
{
	return covers(area, x, y) && !covers(area, x + out.x, y + out.y);
}

/* Draws the straight stretch of border, if any, that starts at this side. */
static void
draw_stretch(struct sdk_sketch *s, const struct area *area, int cell, int side,
    double inset)
{
	struct step out = steps[side], on = steps[(side + 1) % 4];
	int x = cell % area->size, y = cell / area->size, cells = 1;

	if (!has_border(area, x, y, out) ||
	    has_border(area, x - on.x, y - on.y, out))
		return;
	while (has_border(area, x + cells * on.x, y + cells * on.y, out))
		cells++;

	/* It stops short of an outer corner, and runs past an inner one. */
	double before = covers(area, x - on.x, y - on.y) ? inset : -inset;
	double after =
	    covers(area, x + cells * on.x, y + cells * on.y) ? inset : -inset;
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
sdk_sketch_outline(struct sdk_sketch *s, const sdk_cell *cells, int count)
{
	struct area area = { .size = s->rules->grid.size };
	sdk_cell distinct[SDK_MAX_CELLS];
	double inset = outline_inset;

	sdk_set_fill(&area.cells, &s->rules->grid, cells, count);
	count = sdk_set_list(&area.cells, distinct);
	for (int i = 0; i < count; i++) {
		if (s->outlined[distinct[i]])
			inset = overlap_inset;
		s->outlined[distinct[i]] = true;
	}
	for (int i = 0; i < count; i++)
		for (int side = 0; side < 4; side++)
			draw_stretch(s, &area, distinct[i], side, inset);
	sdk_sketch_keep_clear(s, distinct, count, inset + 0.04);
}

void
sdk_sketch_corner(struct sdk_sketch *s, int cell, const char *label)
{
	const double edge = 0.055, pad = 0.025; /* the first spares box lines */
	double font = sdk_sketch_font(s);
	double width =
	    font * sdk_face_width(s->canvas->face, sdk_span_of(label)) +
	    2 * pad;
	double height = 0.72 * font + 2 * pad;
	struct sdk_point at = sdk_sketch_centre(s, cell);

	if (*label == '\0')
		return;
	at.x += edge - 0.5 + s->corner_used[cell];
	at.y += edge - 0.5;
	s->canvas->block(s->canvas, at, width, height, SDK_WHITE);
	sdk_sketch_text(s,
	    (struct sdk_point){ at.x + width / 2, at.y + height / 2 }, font,
	    SDK_INK_PLAIN, label);
	s->corner_used[cell] += width + pad;
	s->label_reach = edge + height;
}

/* a to z, then aa, ab and so on. Capitals would pass for digits. */
void
sdk_sketch_new_tag(struct sdk_sketch *s, char tag[SDK_TAG_SIZE])
{
	int number = s->tags++, len = 1;

	for (int span = 26; number >= span && len < SDK_TAG_SIZE - 1; len++) {
		number -= span;
		span *= 26;
	}
	for (tag[len] = '\0'; len > 0; number /= 26)
		tag[--len] = (char)('a' + number % 26);
}

static void
remove_piece(struct area *area, int x, int y)
{
	if (!covers(area, x, y))
		return;
	sdk_set_remove(&area->cells, y * area->size + x);
	for (int side = 0; side < 4; side++)
		remove_piece(area, x + steps[side].x, y + steps[side].y);
}

int
sdk_find_pieces(int size, const sdk_cell *cells, int count, sdk_cell *firsts)
{
	struct area area = { .size = size };
	int pieces = 0;

	sdk_set_fill(&area.cells, sdk_square_grid(size), cells, count);
	for (int cell = 0; cell < size * size; cell++) {
		if (sdk_set_has(&area.cells, cell)) {
			firsts[pieces++] = (sdk_cell)cell;
			remove_piece(&area, cell % size, cell / size);
		}
	}
	return pieces;
}
