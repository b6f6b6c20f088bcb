#include "print/paint/painter.h"

#include <stdio.h>

struct sdk_point
sdk_heading(struct sdk_point from, struct sdk_point to)
{
	double x = to.x - from.x, y = to.y - from.y, length = 1;

	/* Newton's method for the square root spares the tools libm. */
	for (int i = 0; i < 10; i++)
		length = (length + (x * x + y * y) / length) / 2;
	return (struct sdk_point){ x / length, y / length };
}

struct sdk_point
sdk_cell_origin(const struct sdk_painter *p, int cell)
{
	const struct sdk_block *block = sdk_block_of(p->grid, cell);
	struct sdk_position at = sdk_position_of(p->grid, cell);
	struct sdk_point origin = { at.column, at.row };

	if (block == NULL)
		return origin;
	return sdk_point_moved(
	    origin, p->block_corners[block - p->grid->blocks], 1);
}

struct sdk_point
sdk_cell_centre(const struct sdk_painter *p, int cell)
{
	return sdk_point_moved(
	    sdk_cell_origin(p, cell), (struct sdk_point){ 1, 1 }, 0.5);
}

double
sdk_label_font(const struct sdk_painter *p)
{
	return sdk_smaller(
	    sdk_larger(0.22, SDK_SMALLEST * p->canvas->point), 0.39);
}

void
sdk_keep_clear(
    struct sdk_painter *p, const sdk_cell *cells, int count, double distance)
{
	for (int i = 0; i < count; i++)
		p->occupied[cells[i]].edges =
		    sdk_larger(p->occupied[cells[i]].edges, distance);
}

void
sdk_paint_text(struct sdk_painter *p, struct sdk_point centre, double font,
    enum sdk_ink ink, const char *text)
{
	p->canvas->begin_texts(p->canvas, font);
	p->canvas->text(p->canvas, centre, ink, text);
}

void
sdk_paint_number(struct sdk_painter *p, struct sdk_point centre, double font,
    enum sdk_ink ink, int number)
{
	char text[16];

	snprintf(text, sizeof text, "%d", number);
	sdk_paint_text(p, centre, font, ink, text);
}

void
sdk_paint_ring(
    struct sdk_painter *p, struct sdk_point centre, double radius, long fill)
{
	p->canvas->disc(
	    p->canvas, centre, radius + p->brush.width / 2, p->brush.colour);
	p->canvas->disc(p->canvas, centre, radius - p->brush.width / 2, fill);
}

void
sdk_paint_frame(
    struct sdk_painter *p, struct sdk_point centre, enum sdk_frame frame)
{
	enum { MOST_CORNERS = 6 };
	static const struct polygon {
		int count;
		struct sdk_point corners[MOST_CORNERS];
	} polygons[SDK_FRAMES] = {
		[SDK_SQUARE] = { 4,
		    { { -0.35, -0.35 }, { 0.35, -0.35 }, { 0.35, 0.35 },
		        { -0.35, 0.35 } } },
		[SDK_DIAMOND] = { 4,
		    { { 0, -0.44 }, { 0.44, 0 }, { 0, 0.44 }, { -0.44, 0 } } },
		[SDK_HEXAGON] = { 6,
		    { { -0.21, -0.36 }, { 0.21, -0.36 }, { 0.42, 0 },
		        { 0.21, 0.36 }, { -0.21, 0.36 }, { -0.42, 0 } } },
	};
	const struct polygon *polygon = &polygons[frame];
	struct sdk_brush rim = { p->brush.colour, p->brush.width, 0, 0 };
	struct sdk_point points[MOST_CORNERS + 1];

	if (frame == SDK_BULB)
		p->canvas->disc(p->canvas, centre, 0.36, p->brush.colour);
	if (frame == SDK_CIRCLE)
		sdk_paint_ring(p, centre, SDK_CIRCLE_RADIUS, SDK_WHITE);
	if (polygon->count == 0)
		return;
	for (int i = 0; i <= polygon->count; i++)
		points[i] = sdk_point_moved(
		    centre, polygon->corners[i % polygon->count], 1);
	p->canvas->polygon(p->canvas, points, polygon->count, SDK_WHITE);
	p->canvas->stroke(p->canvas, points, polygon->count + 1, rim);
}

void
sdk_paint_arrowhead(struct sdk_painter *p, struct sdk_point tip,
    struct sdk_point heading, double length)
{
	struct sdk_point back = sdk_point_moved(tip, heading, -length);
	struct sdk_point aside = { -heading.y, heading.x };
	struct sdk_point points[] = { sdk_point_moved(back, aside, length), tip,
		sdk_point_moved(back, aside, -length) };

	p->canvas->stroke(p->canvas, points, 3, p->brush);
}

void
sdk_paint_shade(struct sdk_painter *p, const struct sdk_clue *c)
{
	for (int i = 0; p->style->fill != 0 && i < c->count; i++)
		p->canvas->rectangle(p->canvas, sdk_cell_origin(p, c->cells[i]),
		    1, 1, p->style->fill);
}

/*
 * Labels that share a corner are separated by a bar, or one clue's tag would
 * seem to belong to another's total. They wrap to further lines, and overlap
 * once they reach the bottom of the cell.
 */
void
sdk_paint_label(struct sdk_painter *p, int cell, const char *label)
{
	const double edge = 0.055, pad = 0.025; /* the edge clears box lines */
	struct sdk_occupancy *occupied = &p->occupied[cell];
	struct sdk_point at = sdk_cell_origin(p, cell);
	char text[1 + SDK_LABEL_SIZE];

	if (*label == '\0')
		return;

	/* A weight cannot pass for part of another label, so needs no bar. */
	bool is_parted =
	    occupied->labels++ > 0 && !sdk_span_starts(sdk_span_of(label), "×");

	snprintf(text, sizeof text, "%s%s", is_parted ? "|" : "", label);

	double ems = sdk_face_width(p->canvas->face, sdk_span_of(text));
	double font = sdk_smaller(sdk_label_font(p), 0.92 / ems);
	double width = font * ems + 2 * pad;
	double height = 0.72 * sdk_label_font(p) + 2 * pad;

	if (occupied->labels > 1 && edge + occupied->next.x + width > 1)
		occupied->next = (struct sdk_point){ 0,
			sdk_smaller(occupied->next.y + height + pad,
			    1 - 2 * edge - height) };
	at.x += edge + occupied->next.x;
	at.y += edge + occupied->next.y;
	p->canvas->rectangle(p->canvas, at, width, height, SDK_WHITE);
	sdk_paint_text(p,
	    (struct sdk_point){ at.x + width / 2, at.y + height / 2 }, font,
	    SDK_INK_PLAIN, text);
	occupied->next.x += width;
	p->label_reach = edge + height;
	occupied->top = sdk_smaller(p->label_reach + occupied->next.y, 0.55);
}

/* Tags are a to z, then aa, ab and so on. Capitals would pass for digits. */
void
sdk_next_tag(struct sdk_painter *p, char tag[SDK_TAG_SIZE])
{
	int number = p->tags++, len = 1;

	for (int span = 26; number >= span && len < SDK_TAG_SIZE - 1; len++) {
		number -= span;
		span *= 26;
	}
	for (tag[len] = '\0'; len > 0; number /= 26)
		tag[--len] = (char)('a' + number % 26);
}

/* In cells. The inset keeps marks clear of the thick lines. */
static const double digit_font = 0.62, largest_mark_font = 0.27, inset = 0.06;

/* How far labels reach down into a cell. */
static double
headroom(const struct sdk_painter *p, int cell)
{
	return sdk_larger(p->label_reach, p->occupied[cell].top);
}

/* A digit shrinks and leaves the centre, to keep clear of labels. */
struct sdk_digit_place
sdk_place_digit(const struct sdk_painter *p, int cell)
{
	double top = headroom(p, cell), bottom = 1 - p->occupied[cell].foot;
	double font =
	    sdk_smaller(digit_font, sdk_smaller(0.8 * (1 - top), bottom - top));
	double half = 0.36 * font + 0.04; /* of its height, with a gap */
	struct sdk_point within = { 0.5,
		sdk_smaller(sdk_larger(0.5, top + half), bottom - half) };

	return (struct sdk_digit_place){
		sdk_point_moved(sdk_cell_origin(p, cell), within, 1), font
	};
}

struct sdk_digit_place
sdk_place_mark(const struct sdk_painter *p, int cell, int digit)
{
	double side = sdk_larger(inset, p->occupied[cell].edges);
	double top = sdk_larger(side, headroom(p, cell));
	double foot = sdk_larger(side, p->occupied[cell].foot);
	int across = 1;

	while (across * across < p->grid->size)
		across++;

	int down = (p->grid->size + across - 1) / across;
	int row = (digit - 1) / across, column = (digit - 1) % across;
	double width = (1 - 2 * side) / across;
	double height = (1 - (top + foot)) / down;
	struct sdk_point within = { side + (column + 0.5) * width,
		top + (row + 0.5) * height };

	return (struct sdk_digit_place){
		sdk_point_moved(sdk_cell_origin(p, cell), within, 1),
		sdk_smaller(sdk_smaller(largest_mark_font, 1.15 * height),
		    width * (p->alphabet == SDK_ALPHABET_NUMBERS ? 0.7 : 0.9))
	};
}
