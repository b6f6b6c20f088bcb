/* Graphics that run from cell to cell, with frames at their ends. */
#include "print/paint/graphics.h"
#include "print/paint/track.h"

static void
line(struct sdk_painter *p, const struct sdk_clue *c)
{
	sdk_track_stroke(p, c, p->brush);
	if (p->style->core.width > 0)
		sdk_track_stroke(p, c, p->style->core);
}

static void
pill(struct sdk_painter *p, const struct sdk_clue *c)
{
	struct sdk_brush rim = p->brush, inside = { .colour = SDK_WHITE };
	struct sdk_point points[SDK_MAX_CELLS];

	for (int i = 0; i < c->value; i++)
		points[i] = sdk_cell_centre(p, c->cells[i]);
	inside.width = 2 * SDK_CIRCLE_RADIUS - rim.width;
	rim.width += 2 * SDK_CIRCLE_RADIUS;
	p->canvas->stroke(p->canvas, points, c->value, rim);
	p->canvas->stroke(p->canvas, points, c->value, inside);
}

static void
ends(struct sdk_painter *p, const struct sdk_clue *c)
{
	if (p->style->first == SDK_PILL)
		pill(p, c);
	sdk_paint_frame(p, sdk_cell_centre(p, c->cells[0]), p->style->first);
	sdk_paint_frame(
	    p, sdk_cell_centre(p, c->cells[c->count - 1]), p->style->last);
}

/* Puts a line's value on it, unless the legend gives one for all of them. */
static void
badge(struct sdk_painter *p, const struct sdk_clue *c)
{
	double font = sdk_label_font(p);

	if (!p->summary.use[c->rule].values_vary)
		return;

	struct sdk_point at = sdk_track_point(p, c, 0);

	if (c->count > 1)
		at = sdk_midway(at, sdk_track_point(p, c, 1));
	else
		at.y += 0.5 - 0.7 * font;
	p->canvas->disc(p->canvas, at, 0.7 * font, p->brush.colour);
	sdk_paint_number(p, at, font, SDK_INK_PLAIN, c->value);
	sdk_keep_clear(p, c->cells, c->count > 1 ? 2 : 1, 0.7 * font);
}

static double
squared_distance(struct sdk_point a, struct sdk_point b)
{
	return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The shaft leaves from the circle, or from the nearest cell of the pill. */
static void
arrow(struct sdk_painter *p, const struct sdk_clue *c)
{
	int total = p->style->first == SDK_PILL ? c->value : 1, count = 1;
	struct sdk_point first = sdk_track_point(p, c, total);
	struct sdk_point points[SDK_MAX_CELLS];

	points[0] = sdk_track_point(p, c, 0);
	for (int i = 1; i < c->count; i++) {
		struct sdk_point at = sdk_track_point(p, c, i);

		if (i >= total)
			points[count++] = at;
		else if (squared_distance(at, first) <
		    squared_distance(points[0], first))
			points[0] = at;
	}

	struct sdk_point *tip = &points[count - 1];
	struct sdk_point heading = sdk_heading(tip[-1], *tip);

	/* Off the middle track, the circle's rim is nearer. */
	points[0] = sdk_point_moved(points[0], sdk_heading(points[0], first),
	    p->track == 0 ? SDK_CIRCLE_RADIUS : 0.32);

	/* Past the centre, the head shows beside a digit. */
	*tip = sdk_point_moved(*tip, heading, 0.33);
	p->canvas->stroke(p->canvas, points, count, p->brush);
	sdk_paint_arrowhead(p, *tip, heading, 0.12);
}

/* Draws an arrowhead that points at the circle at one end. */
static void
head_for(struct sdk_painter *p, const struct sdk_clue *c, int end, int next)
{
	struct sdk_point at = sdk_track_point(p, c, end);
	struct sdk_point heading = sdk_heading(sdk_track_point(p, c, next), at);

	sdk_paint_arrowhead(
	    p, sdk_point_moved(at, heading, -0.55), heading, 0.14);
}

static void
two_heads(struct sdk_painter *p, const struct sdk_clue *c)
{
	head_for(p, c, 0, 1);
	head_for(p, c, c->count - 1, c->count - 2);
}

/* The spot is on the middle cell, or is smaller and between the middle two. */
static void
middle_spot(struct sdk_painter *p, const struct sdk_clue *c)
{
	p->canvas->disc(p->canvas,
	    sdk_midway(sdk_track_point(p, c, (c->count - 1) / 2),
	        sdk_track_point(p, c, c->count / 2)),
	    c->count % 2 == 1 ? 0.26 : 0.17, p->brush.colour);
}

/* A diagonal runs from corner to corner of each subgrid. */
static void
diagonal(struct sdk_painter *p, const struct sdk_clue *c)
{
	const struct sdk_point way = { 0.5, -0.5 * c->value };

	for (int i = 0; i < c->count; i += c->region_size) {
		int last = c->cells[i + c->region_size - 1];
		const struct sdk_point corners[] = {
			sdk_point_moved(
			    sdk_cell_centre(p, c->cells[i]), way, -1),
			sdk_point_moved(sdk_cell_centre(p, last), way, 1),
		};

		p->canvas->stroke(p->canvas, corners, 2, p->brush);
	}
}

const struct sdk_graphic sdk_line_graphic = {
	{ [SDK_LINES] = line, [SDK_ENDS] = ends, [SDK_SIGNS] = badge },
	.is_line = true,
};
const struct sdk_graphic sdk_wide_line_graphic = {
	{ [SDK_WIDE_LINES] = line, [SDK_ENDS] = ends },
	.is_line = true,
};
const struct sdk_graphic sdk_arrow_graphic = {
	{ [SDK_ENDS] = ends, [SDK_ARROWS] = arrow },
	.is_line = true,
};
const struct sdk_graphic sdk_double_arrow_graphic = {
	{ [SDK_LINES] = line, [SDK_ENDS] = ends, [SDK_ARROWS] = two_heads },
	.is_line = true,
};
const struct sdk_graphic sdk_zipper_graphic = {
	{ [SDK_LINES] = line, [SDK_ENDS] = middle_spot },
	.is_line = true,
};
const struct sdk_graphic sdk_diagonal_graphic = { .paint[SDK_LINES] =
	                                              diagonal };
