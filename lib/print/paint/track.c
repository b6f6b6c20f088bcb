#include "print/paint/track.h"

/* A line that runs the other way knows a track by the number of its mirror. */
static const struct track {
	double aside;
	int mirror;
} tracks[SDK_TRACKS] = { { 0, 0 }, { 0.22, 2 }, { -0.22, 1 }, { 0.4, 4 },
	{ -0.4, 3 } };

static int
count_points(const struct sdk_clue *c)
{
	return c->count + (c->is_loop && c->count > 2);
}

static int
direction_between(const struct sdk_grid *grid, int cell, int later)
{
	static const struct sdk_position moves[SDK_DIRECTIONS - 1] = { { 0, 1 },
		{ 1, -1 }, { 1, 0 }, { 1, 1 } };
	int way = 0;

	while (way < SDK_DIRECTIONS - 1 &&
	    sdk_cell_beside(grid, cell, moves[way].row, moves[way].column) !=
	        later)
		way++;
	return way;
}

/* Who has a track on the way to the line's cell i: 0, or a user_of(). */
static uint8_t *
stretch(struct sdk_painter *p, const struct sdk_clue *c, int i, int track)
{
	int from = c->cells[i - 1], to = c->cells[i % c->count];

	if (from < to)
		return &p->used.tracks[from][direction_between(
		    p->grid, from, to)][track];
	return &p->used.tracks[to][direction_between(p->grid, to, from)]
	                      [tracks[track].mirror];
}

/* Encodes the line's rule, and its direction on the way to its cell i. */
static uint8_t
user_of(const struct sdk_clue *c, int i)
{
	return (uint8_t)(1 + 2 * (int)c->rule +
	    (c->cells[i - 1] < c->cells[i % c->count]));
}

static bool
is_free(struct sdk_painter *p, const struct sdk_clue *c, int track)
{
	for (int i = 1; i < count_points(c); i++) {
		int user = *stretch(p, c, i, track);

		if (user != 0 && !(p->style->branches && user == user_of(c, i)))
			return false;
	}
	return true;
}

void
sdk_track_take(struct sdk_painter *p, const struct sdk_clue *c)
{
	p->track = 0;
	while (p->track < SDK_TRACKS - 1 && !is_free(p, c, p->track))
		p->track++;
	for (int i = 1; i < count_points(c); i++)
		*stretch(p, c, i, p->track) = user_of(c, i);
}

static struct sdk_point
centre(const struct sdk_painter *p, const struct sdk_clue *c, int i)
{
	return sdk_cell_centre(p, c->cells[(i + c->count) % c->count]);
}

/* The point is where the stretches before and after cross, once moved aside. */
struct sdk_point
sdk_track_point(const struct sdk_painter *p, const struct sdk_clue *c, int i)
{
	struct sdk_point at = centre(p, c, i);

	if (p->track == 0)
		return at;

	struct sdk_point in = sdk_heading(centre(p, c, i - 1), at);
	struct sdk_point out = sdk_heading(at, centre(p, c, i + 1));

	if (i == 0 && !c->is_loop)
		in = out;
	if (i == c->count - 1 && !c->is_loop)
		out = in;

	/* The bound keeps the point of a hairpin bend inside its cell. */
	double bend = sdk_larger(1 + in.x * out.x + in.y * out.y, 0.5);

	return sdk_point_moved(at,
	    (struct sdk_point){ in.y + out.y, -in.x - out.x },
	    tracks[p->track].aside / bend);
}

void
sdk_track_stroke(
    struct sdk_painter *p, const struct sdk_clue *c, struct sdk_brush brush)
{
	struct sdk_point points[SDK_MAX_CELLS + 1];
	int count = count_points(c);

	for (int i = 0; i < count; i++)
		points[i] = sdk_track_point(p, c, i);
	if (count == 1)
		p->canvas->disc(
		    p->canvas, points[0], brush.width / 2, brush.colour);
	else
		p->canvas->stroke(p->canvas, points, count, brush);
}
