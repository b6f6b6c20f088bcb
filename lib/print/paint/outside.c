/*
 * Numbers outside the grid. Little killers stand next to it, and the others
 * beyond them, one behind another if a row or column has several.
 */
#include "print/paint/graphics.h"

/* In cells: the depth that each ring of numbers takes. */
static const double ring = 0.9;

enum side { LEFT, TOP, RIGHT, BOTTOM };

struct position {
	enum side side;
	int index; /* of the row or column */
};

/* A row or column of one cell is taken to cross the grid's short way. */
static struct position
position_of(const struct sdk_grid *grid, const struct sdk_clue *c)
{
	struct sdk_position from = sdk_position_of(grid, c->cells[0]);
	struct sdk_position to = sdk_position_of(grid, c->cells[c->count - 1]);

	if (c->count > 1 ? from.row == to.row : grid->columns == 1)
		return (struct position){ from.column > 0 ? RIGHT : LEFT,
			from.row };
	return (struct position){ from.row > 0 ? BOTTOM : TOP, from.column };
}

struct sdk_margins
sdk_outside_margins(const struct sdk_rules *rules)
{
	int numbers[SDK_SIDES][SDK_MAX_VARIANT_SIZE] = { { 0 } };
	double inner = sdk_rules_have(rules, SDK_LITTLE_KILLER) ? ring : 0;
	struct sdk_margins margins = { inner, inner };

	for (int i = 0; i < rules->count; i++) {
		if (!sdk_is_outside(rules->clues[i].rule))
			continue;

		struct position position =
		    position_of(&rules->grid, &rules->clues[i]);
		double *margin =
		    position.side < RIGHT ? &margins.before : &margins.after;

		*margin = sdk_larger(*margin,
		    inner + ring * ++numbers[position.side][position.index]);
	}
	return margins;
}

static double
number_font(const struct sdk_painter *p)
{
	return sdk_larger(0.42, 1.35 * sdk_label_font(p));
}

/* A rule with no frame of its own is told from the others by bold type. */
static void
number(struct sdk_painter *p, const struct sdk_clue *c)
{
	static const struct sdk_point outwards[SDK_SIDES] = { { -1, 0 },
		{ 0, -1 }, { 1, 0 }, { 0, 1 } };
	struct position position = position_of(p->grid, c);
	int rings = p->used.outside[position.side][position.index]++ +
	    (p->summary.use[SDK_LITTLE_KILLER].clues > 0);
	enum sdk_frame frame = p->style->first;
	bool is_framed = frame != SDK_NO_FRAME && p->summary.outside_rules > 1;
	double gap = position.side == TOP && !is_framed ? 0.95 : 1;
	struct sdk_point at = sdk_point_moved(sdk_cell_centre(p, c->cells[0]),
	    outwards[position.side], gap + ring * rings);

	if (is_framed)
		sdk_paint_frame(p, at, frame);
	sdk_paint_number(p, at, number_font(p),
	    frame == SDK_NO_FRAME ? SDK_INK_GIVEN : SDK_INK_PLAIN, c->value);
}

static void
little_killer(struct sdk_painter *p, const struct sdk_clue *c)
{
	struct sdk_point first = sdk_cell_centre(p, c->cells[0]);
	struct sdk_point way = sdk_heading(first,
	    c->count > 1 ? sdk_cell_centre(p, c->cells[1])
	                 : (struct sdk_point){ first.x + 1, first.y + 1 });
	struct sdk_point shaft[] = { sdk_point_moved(first, way, -1.17),
		sdk_point_moved(first, way, -0.82) };

	p->canvas->stroke(p->canvas, shaft, 2, p->brush);
	sdk_paint_arrowhead(p, shaft[1], way, 0.1);
	sdk_paint_number(p, sdk_point_moved(first, way, -1.57), number_font(p),
	    SDK_INK_PLAIN, c->value);
}

const struct sdk_graphic sdk_outside_graphic = { .paint[SDK_SIGNS] = number };
const struct sdk_graphic sdk_little_killer_graphic = {
	.paint[SDK_SIGNS] = little_killer,
};
