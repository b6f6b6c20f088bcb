/* Shapes that run from cell to cell, with frames at their ends. */
#include "print/paint/graphics.h"
#include "print/paint/track.h"

static void
line(struct sdk_sketch *s, const struct sdk_clue *c)
{
	sdk_lane_stroke(s, c, s->brush);
	if (s->look->core.width > 0)
		sdk_lane_stroke(s, c, s->look->core);
}

static void
pill(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_brush rim = s->brush, inside = { .colour = SDK_WHITE };
	struct sdk_point points[SDK_MAX_CELLS];

	for (int i = 0; i < c->value; i++)
		points[i] = sdk_sketch_centre(s, c->cells[i]);
	inside.width = 2 * SDK_CIRCLE_RADIUS - rim.width;
	rim.width += 2 * SDK_CIRCLE_RADIUS;
	s->canvas->stroke(s->canvas, points, c->value, rim);
	s->canvas->stroke(s->canvas, points, c->value, inside);
}

static void
ends(struct sdk_sketch *s, const struct sdk_clue *c)
{
	if (s->look->first == SDK_PILL)
		pill(s, c);
	sdk_sketch_frame(s, sdk_sketch_centre(s, c->cells[0]), s->look->first);
	sdk_sketch_frame(
	    s, sdk_sketch_centre(s, c->cells[c->count - 1]), s->look->last);
}

/* Where all the lines of a rule have one value, the legend gives it. */
static void
badge(struct sdk_sketch *s, const struct sdk_clue *c)
{
	double font = sdk_sketch_font(s);

	if (!s->census.use[c->rule].values_vary)
		return;

	struct sdk_point at = sdk_lane_point(s, c, 0);

	if (c->count > 1)
		at = sdk_midway(at, sdk_lane_point(s, c, 1));
	else
		at.y += 0.5 - 0.7 * font;
	s->canvas->disc(s->canvas, at, 0.7 * font, s->brush.colour);
	sdk_sketch_number(s, at, font, SDK_INK_PLAIN, c->value);
	sdk_sketch_keep_clear(s, c->cells, c->count > 1 ? 2 : 1, 0.7 * font);
}

static double
squared_distance(struct sdk_point a, struct sdk_point b)
{
	return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* It leaves from the circle, or from the nearest cell of the pill. */
static void
arrow(struct sdk_sketch *s, const struct sdk_clue *c)
{
	int total = s->look->first == SDK_PILL ? c->value : 1, count = 1;
	struct sdk_point first = sdk_lane_point(s, c, total);
	struct sdk_point points[SDK_MAX_CELLS];

	points[0] = sdk_lane_point(s, c, 0);
	for (int i = 1; i < c->count; i++) {
		struct sdk_point at = sdk_lane_point(s, c, i);

		if (i >= total)
			points[count++] = at;
		else if (squared_distance(at, first) <
		    squared_distance(points[0], first))
			points[0] = at;
	}

	struct sdk_point *tip = &points[count - 1];
	struct sdk_point heading = sdk_heading(tip[-1], *tip);

	/* Off the middle lane, the circle's rim is nearer. */
	points[0] = sdk_point_moved(points[0], sdk_heading(points[0], first),
	    s->lane == 0 ? SDK_CIRCLE_RADIUS : 0.32);

	/* Past the centre, the head shows beside a digit. */
	*tip = sdk_point_moved(*tip, heading, 0.33);
	s->canvas->stroke(s->canvas, points, count, s->brush);
	sdk_sketch_barbs(s, *tip, heading, 0.12);
}

/* A head that points at the circle at one end. */
static void
head_for(struct sdk_sketch *s, const struct sdk_clue *c, int end, int next)
{
	struct sdk_point at = sdk_lane_point(s, c, end);
	struct sdk_point heading = sdk_heading(sdk_lane_point(s, c, next), at);

	sdk_sketch_barbs(s, sdk_point_moved(at, heading, -0.55), heading, 0.14);
}

static void
two_heads(struct sdk_sketch *s, const struct sdk_clue *c)
{
	head_for(s, c, 0, 1);
	head_for(s, c, c->count - 1, c->count - 2);
}

/* On the middle cell, or smaller between the middle two. */
static void
middle_spot(struct sdk_sketch *s, const struct sdk_clue *c)
{
	s->canvas->disc(s->canvas,
	    sdk_midway(sdk_lane_point(s, c, (c->count - 1) / 2),
	        sdk_lane_point(s, c, c->count / 2)),
	    c->count % 2 == 1 ? 0.26 : 0.17, s->brush.colour);
}

/* From corner to corner of each subgrid. */
static void
diagonal(struct sdk_sketch *s, const struct sdk_clue *c)
{
	const struct sdk_point way = { 0.5, -0.5 * c->value };

	for (int i = 0; i < c->count; i += c->region_size) {
		int last = c->cells[i + c->region_size - 1];
		const struct sdk_point corners[] = {
			sdk_point_moved(
			    sdk_sketch_centre(s, c->cells[i]), way, -1),
			sdk_point_moved(sdk_sketch_centre(s, last), way, 1),
		};

		s->canvas->stroke(s->canvas, corners, 2, s->brush);
	}
}

const struct sdk_painters sdk_line_shape = {
	{ [SDK_LINES] = line, [SDK_ENDS] = ends, [SDK_SIGNS] = badge },
	.is_line = true,
};
const struct sdk_painters sdk_band_shape = {
	{ [SDK_BANDS] = line, [SDK_ENDS] = ends },
	.is_line = true,
};
const struct sdk_painters sdk_arrow_shape = {
	{ [SDK_ENDS] = ends, [SDK_ARROWS] = arrow },
	.is_line = true,
};
const struct sdk_painters sdk_double_arrow_shape = {
	{ [SDK_LINES] = line, [SDK_ENDS] = ends, [SDK_ARROWS] = two_heads },
	.is_line = true,
};
const struct sdk_painters sdk_zipper_shape = {
	{ [SDK_LINES] = line, [SDK_ENDS] = middle_spot },
	.is_line = true,
};
const struct sdk_painters sdk_diagonal_shape = { .paint[SDK_LINES] = diagonal };
