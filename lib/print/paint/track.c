#include "print/paint/track.h"

/* A lane's mirror image is the one that it is for a line that runs back. */
static const struct lane {
	double aside;
	int mirror;
} lanes[SDK_LANES] = { { 0, 0 }, { 0.22, 2 }, { -0.22, 1 }, { 0.4, 4 },
	{ -0.4, 3 } };

static int
count_points(const struct sdk_clue *c)
{
	return c->count + (c->is_loop && c->count > 2);
}

static int
way_between(const struct sdk_grid *grid, int cell, int later)
{
	static const struct sdk_position moves[SDK_WAYS - 1] = { { 0, 1 },
		{ 1, -1 }, { 1, 0 }, { 1, 1 } };
	int way = 0;

	while (way < SDK_WAYS - 1 &&
	    sdk_cell_beside(grid, cell, moves[way].row, moves[way].column) !=
	        later)
		way++;
	return way;
}

/* Who has a lane on the way to the line's cell i: 0, or a user_of(). */
static uint8_t *
stretch(struct sdk_sketch *s, const struct sdk_clue *c, int i, int lane)
{
	int from = c->cells[i - 1], to = c->cells[i % c->count];

	if (from < to)
		return &s->used
		            .lanes[from][way_between(s->grid, from, to)][lane];
	return &s->used.lanes[to][way_between(s->grid, to, from)]
	                     [lanes[lane].mirror];
}

/* The line's rule, and its direction on the way to its cell i. */
static uint8_t
user_of(const struct sdk_clue *c, int i)
{
	return (uint8_t)(1 + 2 * (int)c->rule +
	    (c->cells[i - 1] < c->cells[i % c->count]));
}

static bool
is_free(struct sdk_sketch *s, const struct sdk_clue *c, int lane)
{
	for (int i = 1; i < count_points(c); i++) {
		int user = *stretch(s, c, i, lane);

		if (user != 0 && !(s->look->branches && user == user_of(c, i)))
			return false;
	}
	return true;
}

void
sdk_lane_take(struct sdk_sketch *s, const struct sdk_clue *c)
{
	s->lane = 0;
	while (s->lane < SDK_LANES - 1 && !is_free(s, c, s->lane))
		s->lane++;
	for (int i = 1; i < count_points(c); i++)
		*stretch(s, c, i, s->lane) = user_of(c, i);
}

static struct sdk_point
centre(const struct sdk_sketch *s, const struct sdk_clue *c, int i)
{
	return sdk_sketch_centre(s, c->cells[(i + c->count) % c->count]);
}

/* It is where the two stretches that meet there cross, once moved aside. */
struct sdk_point
sdk_lane_point(const struct sdk_sketch *s, const struct sdk_clue *c, int i)
{
	struct sdk_point at = centre(s, c, i);

	if (s->lane == 0)
		return at;

	struct sdk_point in = sdk_heading(centre(s, c, i - 1), at);
	struct sdk_point out = sdk_heading(at, centre(s, c, i + 1));

	if (i == 0 && !c->is_loop)
		in = out;
	if (i == c->count - 1 && !c->is_loop)
		out = in;

	/* At a hairpin bend that would be outside the cell. */
	double bend = sdk_larger(1 + in.x * out.x + in.y * out.y, 0.5);

	return sdk_point_moved(at,
	    (struct sdk_point){ in.y + out.y, -in.x - out.x },
	    lanes[s->lane].aside / bend);
}

void
sdk_lane_stroke(
    struct sdk_sketch *s, const struct sdk_clue *c, struct sdk_brush brush)
{
	struct sdk_point points[SDK_MAX_CELLS + 1];
	int count = count_points(c);

	for (int i = 0; i < count; i++)
		points[i] = sdk_lane_point(s, c, i);
	if (count == 1)
		s->canvas->disc(
		    s->canvas, points[0], brush.width / 2, brush.colour);
	else
		s->canvas->stroke(s->canvas, points, count, brush);
}
