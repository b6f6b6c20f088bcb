/*
 * Numbers outside the board. Little killers stand next to it, and the others
 * beyond them, one behind another if a row or column has several.
 */
#include "print/paint/graphics.h"

/* In cells: the room that each rank of numbers takes. */
static const double rank = 0.9;

enum side { LEFT, TOP, RIGHT, BOTTOM };

struct post {
	enum side side;
	int index; /* of the row or column */
};

/* A line of one cell is taken to run across the board's short way. */
static struct post
post_of(const struct sdk_grid *grid, const struct sdk_clue *c)
{
	struct sdk_position from = sdk_position_of(grid, c->cells[0]);
	struct sdk_position to = sdk_position_of(grid, c->cells[c->count - 1]);

	if (c->count > 1 ? from.row == to.row : grid->columns == 1)
		return (
		    struct post){ from.column > 0 ? RIGHT : LEFT, from.row };
	return (struct post){ from.row > 0 ? BOTTOM : TOP, from.column };
}

struct sdk_margins
sdk_outside_margins(const struct sdk_rules *rules)
{
	int numbers[SDK_SIDES][SDK_MAX_VARIANT_SIZE] = { { 0 } };
	double inner = sdk_rules_have(rules, SDK_LITTLE_KILLER) ? rank : 0;
	struct sdk_margins margins = { inner, inner };

	for (int i = 0; i < rules->count; i++) {
		if (!sdk_is_outside(rules->clues[i].rule))
			continue;

		struct post post = post_of(&rules->grid, &rules->clues[i]);
		double *margin =
		    post.side < RIGHT ? &margins.before : &margins.after;

		*margin = sdk_larger(
		    *margin, inner + rank * ++numbers[post.side][post.index]);
	}
	return margins;
}

static double
number_font(const struct sdk_sketch *s)
{
	return sdk_larger(0.42, 1.35 * sdk_sketch_font(s));
}

/* A rule with no frame of its own is told from the others by bold type. */
static void
number(struct sdk_sketch *s, const struct sdk_clue *c)
{
	static const struct sdk_point outwards[SDK_SIDES] = { { -1, 0 },
		{ 0, -1 }, { 1, 0 }, { 0, 1 } };
	struct post post = post_of(s->grid, c);
	int ranks = s->used.outside[post.side][post.index]++ +
	    (s->census.use[SDK_LITTLE_KILLER].clues > 0);
	enum sdk_frame frame = s->look->first;
	bool is_framed = frame != SDK_NO_FRAME && s->census.outside_rules > 1;
	double gap = post.side == TOP && !is_framed ? 0.95 : 1;
	struct sdk_point at = sdk_point_moved(sdk_sketch_centre(s, c->cells[0]),
	    outwards[post.side], gap + rank * ranks);

	if (is_framed)
		sdk_sketch_frame(s, at, frame);
	sdk_sketch_number(s, at, number_font(s),
	    frame == SDK_NO_FRAME ? SDK_INK_GIVEN : SDK_INK_PLAIN, c->value);
}

static void
little_killer(struct sdk_sketch *s, const struct sdk_clue *c)
{
	struct sdk_point first = sdk_sketch_centre(s, c->cells[0]);
	struct sdk_point way = sdk_heading(first,
	    c->count > 1 ? sdk_sketch_centre(s, c->cells[1])
	                 : (struct sdk_point){ first.x + 1, first.y + 1 });
	struct sdk_point shaft[] = { sdk_point_moved(first, way, -1.17),
		sdk_point_moved(first, way, -0.82) };

	s->canvas->stroke(s->canvas, shaft, 2, s->brush);
	sdk_sketch_barbs(s, shaft[1], way, 0.1);
	sdk_sketch_number(s, sdk_point_moved(first, way, -1.57), number_font(s),
	    SDK_INK_PLAIN, c->value);
}

const struct sdk_painters sdk_outside_shape = { .paint[SDK_SIGNS] = number };
const struct sdk_painters sdk_little_killer_shape = {
	.paint[SDK_SIGNS] = little_killer,
};
