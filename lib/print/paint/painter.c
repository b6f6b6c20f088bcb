#include "print/paint/painter.h"

#include <stdio.h>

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
sdk_sketch_origin(const struct sdk_sketch *s, int cell)
{
	const struct sdk_block *block = sdk_block_of(s->grid, cell);
	struct sdk_position at = sdk_position_of(s->grid, cell);
	struct sdk_point origin = { at.column, at.row };

	if (block == NULL)
		return origin;
	return sdk_point_moved(
	    origin, s->block_corners[block - s->grid->blocks], 1);
}

struct sdk_point
sdk_sketch_centre(const struct sdk_sketch *s, int cell)
{
	return sdk_point_moved(
	    sdk_sketch_origin(s, cell), (struct sdk_point){ 1, 1 }, 0.5);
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
		s->clutter[cells[i]].edges =
		    sdk_larger(s->clutter[cells[i]].edges, distance);
}

void
sdk_sketch_text(struct sdk_sketch *s, struct sdk_point centre, double font,
    enum sdk_ink ink, const char *text)
{
	s->canvas->begin_texts(s->canvas, font);
	s->canvas->text(s->canvas, centre, ink, text);
}

void
sdk_sketch_number(struct sdk_sketch *s, struct sdk_point centre, double font,
    enum sdk_ink ink, int number)
{
	char text[16];

	snprintf(text, sizeof text, "%d", number);
	sdk_sketch_text(s, centre, font, ink, text);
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
sdk_sketch_frame(
    struct sdk_sketch *s, struct sdk_point centre, enum sdk_frame frame)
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
	struct sdk_brush rim = { s->brush.colour, s->brush.width, 0, 0 };
	struct sdk_point points[MOST_CORNERS + 1];

	if (frame == SDK_BULB)
		s->canvas->disc(s->canvas, centre, 0.36, s->brush.colour);
	if (frame == SDK_CIRCLE)
		sdk_sketch_ring(s, centre, SDK_CIRCLE_RADIUS, SDK_WHITE);
	if (polygon->count == 0)
		return;
	for (int i = 0; i <= polygon->count; i++)
		points[i] = sdk_point_moved(
		    centre, polygon->corners[i % polygon->count], 1);
	s->canvas->polygon(s->canvas, points, polygon->count, SDK_WHITE);
	s->canvas->stroke(s->canvas, points, polygon->count + 1, rim);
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

void
sdk_sketch_shade(struct sdk_sketch *s, const struct sdk_clue *c)
{
	for (int i = 0; s->look->fill != 0 && i < c->count; i++)
		s->canvas->block(s->canvas, sdk_sketch_origin(s, c->cells[i]),
		    1, 1, s->look->fill);
}

/*
 * Labels that share a corner are parted by a bar, lest one clue's tag seem to
 * belong to another's total. They wrap, and at the cell's foot they pile up.
 */
void
sdk_sketch_corner(struct sdk_sketch *s, int cell, const char *label)
{
	const double edge = 0.055, pad = 0.025; /* the first spares box lines */
	struct sdk_clutter *clutter = &s->clutter[cell];
	struct sdk_point at = sdk_sketch_origin(s, cell);
	char text[1 + SDK_LABEL_SIZE];

	if (*label == '\0')
		return;

	/* A weight cannot be taken for a part of anything else. */
	bool is_parted =
	    clutter->labels++ > 0 && !sdk_span_starts(sdk_span_of(label), "×");

	snprintf(text, sizeof text, "%s%s", is_parted ? "|" : "", label);

	double ems = sdk_face_width(s->canvas->face, sdk_span_of(text));
	double font = sdk_smaller(sdk_sketch_font(s), 0.92 / ems);
	double width = font * ems + 2 * pad;
	double height = 0.72 * sdk_sketch_font(s) + 2 * pad;

	if (clutter->labels > 1 && edge + clutter->next.x + width > 1)
		clutter->next = (struct sdk_point){ 0,
			sdk_smaller(clutter->next.y + height + pad,
			    1 - 2 * edge - height) };
	at.x += edge + clutter->next.x;
	at.y += edge + clutter->next.y;
	s->canvas->block(s->canvas, at, width, height, SDK_WHITE);
	sdk_sketch_text(s,
	    (struct sdk_point){ at.x + width / 2, at.y + height / 2 }, font,
	    SDK_INK_PLAIN, text);
	clutter->next.x += width;
	s->label_reach = edge + height;
	clutter->top = sdk_smaller(s->label_reach + clutter->next.y, 0.55);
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
