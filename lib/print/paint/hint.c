/* Each role in a pattern has its own form of line, so colour is only a help. */
#include "print/paint/hint.h"

#include "print/paint/enclosure.h"

enum {
	BLUE = 0x1848a8,
	BROWN = 0x904800,
	PURPLE = 0x702090,
	RED = 0xc00000,
	GREEN = 0x003c10
};

static const struct role_style {
	long tint;              /* of its cells, or 0 */
	struct sdk_brush brush; /* of its outline, its frames or its arrow */
	enum sdk_frame frame; /* round its digits; with none, it is outlined */
	long fill;            /* of those frames */
	const char *key;      /* the phrase that explains it */
} styles[SDK_PART_ROLES] = {
	[SDK_PART_BASE] = { 0xe4eeff, .brush = { BLUE, 0.05, 0, 0 } },
	[SDK_PART_COVER] = { .brush = { PURPLE, 0.05, 0.2, 0.14 } },
	[SDK_PART_CLUE] = { 0xffd8a8, .brush = { BROWN, 0.075, 0, 0.15 } },
	[SDK_PART_CELL] = { 0xffe488, { BROWN, 0.026, 0, 0 }, SDK_CIRCLE,
	    .fill = 0xfffae0 },
	[SDK_PART_OTHER] = { 0xe0c4f0, { PURPLE, 0.026, 0, 0 }, SDK_SQUARE,
	    .fill = 0xf8f0ff },
	[SDK_PART_BLOCK] = { 0, { BLUE, 0.035, 0, 0 }, SDK_CIRCLE,
	    .fill = 0xe4eeff },
	[SDK_PART_STRONG] = { 0, { BLUE, 0.06, 0, 0 }, SDK_CIRCLE, SDK_WHITE,
	    "strong-link" },
	[SDK_PART_WEAK] = { 0, { BLUE, 0.03, 0.07, 0.08 }, SDK_CIRCLE,
	    SDK_WHITE, "weak-link" },
	[SDK_PART_THEN] = { 0, { PURPLE, 0.022, 0, 0 }, SDK_CIRCLE, SDK_WHITE,
	    "consequence" },
};

enum { ADDED_TINT = 0xb8e6b8, REMOVED_TINT = 0xffb8b8 };
static const struct sdk_brush added_brush = { GREEN, 0.11, 0, 0 };
static const struct sdk_brush strike = { RED, 0.03, 0, 0 };

/* In cells: how far in an outline runs, and the width of a frame's line. */
static const double inset = 0.045, rim = 0.026;

struct hint {
	struct sdk_painter *painter;
	const struct sdk_step_notes *step;
	const char *cells;
	sdk_digits before[SDK_MAX_CELLS]; /* candidates, before the move */
	sdk_digits *shown;
};

void
sdk_hint_shade(struct sdk_painter *p, const struct sdk_step_notes *step)
{
	long tints[SDK_MAX_CELLS] = { 0 };

	for (enum sdk_part_role role = 0; role < SDK_PART_ROLES; role++) {
		struct sdk_cell_set cells =
		    sdk_pattern_cells(step->pattern, p->grid, 1U << role);

		for (int cell = 0; cell < p->grid->cells; cell++)
			if (styles[role].tint != 0 && sdk_set_has(&cells, cell))
				tints[cell] = styles[role].tint;
	}
	for (int cell = 0; cell < p->grid->cells; cell++) {
		if (step->added[cell] != 0)
			tints[cell] = ADDED_TINT;
		if (tints[cell] != 0)
			p->canvas->rectangle(p->canvas,
			    sdk_cell_origin(p, cell), 1, 1, tints[cell]);
	}
}

void
sdk_hint_outline(struct sdk_painter *p, const struct sdk_step_notes *step)
{
	struct sdk_span rest = step->pattern;
	struct sdk_cell_set gaining;

	for (struct sdk_step_part part;
	     sdk_pattern_next(&rest, p->grid, &part);) {
		p->brush = styles[part.role].brush;
		if (styles[part.role].frame == SDK_NO_FRAME &&
		    p->brush.width > 0)
			sdk_enclosure_trace(p, &part.node.cells, inset);
	}
	sdk_set_clear(&gaining, p->grid);
	for (int cell = 0; cell < p->grid->cells; cell++)
		if (step->added[cell] != 0)
			sdk_set_add(&gaining, cell);
	p->brush = added_brush;
	sdk_enclosure_trace(p, &gaining, inset);
}

/* Returns where a digit stands, as its cell's digit or as a mark there. */
static struct sdk_digit_place
spot_of(const struct hint *h, int cell, int digit)
{
	return sdk_digit(h->cells[cell]) == digit
	    ? sdk_place_digit(h->painter, cell)
	    : sdk_place_mark(h->painter, cell, digit);
}

static double
radius_of(struct sdk_digit_place spot)
{
	return 0.54 * spot.font;
}

/* Returns those of a node's digits that one of its cells has. */
static sdk_digits
digits_in(const struct hint *h, const struct sdk_part_node *node, int cell)
{
	if (!sdk_set_has(&node->cells, cell))
		return 0;
	if (node->digits == 0)
		return h->before[cell];

	/* A digit that the step places has left the marks of its peers. */
	return sdk_set_count(&node->cells) == 1
	    ? node->digits
	    : node->digits & h->before[cell];
}

static void
draw_square(
    struct sdk_painter *p, struct sdk_point centre, double half, long colour)
{
	struct sdk_point corner = { centre.x - half, centre.y - half };

	p->canvas->rectangle(p->canvas, corner, 2 * half, 2 * half, colour);
}

static void
frame_spot(struct sdk_painter *p, struct sdk_digit_place spot,
    enum sdk_frame frame, long fill)
{
	double radius = radius_of(spot);

	if (frame == SDK_CIRCLE) {
		sdk_paint_ring(p, spot.centre, radius, fill);
	} else {
		draw_square(p, spot.centre, radius + rim / 2, p->brush.colour);
		draw_square(p, spot.centre, radius - rim / 2, fill);
	}
}

static void
frame_node(struct hint *h, const struct sdk_part_node *node,
    const struct role_style *style)
{
	for (int cell = 0; cell < h->painter->grid->cells; cell++) {
		sdk_digits digits = digits_in(h, node, cell);

		/* The cell that the step fills has a frame already. */
		if (style->tint != 0 && h->step->added[cell] != 0)
			continue;
		h->shown[cell] |= digits;
		while (digits != 0)
			frame_spot(h->painter,
			    spot_of(h, cell, sdk_digits_pop(&digits)),
			    style->frame, style->fill);
	}
}

static double
distance(struct sdk_point from, struct sdk_point to)
{
	struct sdk_point way = sdk_heading(from, to);

	return way.x * (to.x - from.x) + way.y * (to.y - from.y);
}

/* Finds the node's digit nearest to a point. With none, the font is 0. */
static struct sdk_digit_place
nearest_spot(const struct hint *h, const struct sdk_part_node *node,
    struct sdk_point point)
{
	struct sdk_digit_place best = { point, 0 };

	for (int cell = 0; cell < h->painter->grid->cells; cell++) {
		for (sdk_digits rest = digits_in(h, node, cell); rest != 0;) {
			struct sdk_digit_place spot =
			    spot_of(h, cell, sdk_digits_pop(&rest));

			if (best.font <= 0 ||
			    distance(point, spot.centre) <
			        distance(point, best.centre))
				best = spot;
		}
	}
	return best;
}

/*
 * An arrow bends, or it would run over the same digit all along a row. It bends
 * towards the middle of the grid, and so stays in the picture.
 */
static struct sdk_point
bend_of(const struct sdk_grid *grid, struct sdk_point from, struct sdk_point to)
{
	struct sdk_point middle = sdk_midway(from, to);
	struct sdk_point way = sdk_heading(from, to), aside = { -way.y, way.x };
	double length = distance(from, to);
	double bulge = length < 0.9 ? 0.5 : 0.25 + 0.06 * length;
	double inwards = aside.x * (grid->width / 2.0 - middle.x) +
	    aside.y * (grid->height / 2.0 - middle.y);

	return sdk_point_moved(middle, aside, inwards < 0 ? -bulge : bulge);
}

static struct sdk_point
between(struct sdk_point from, struct sdk_point to, double share)
{
	return (struct sdk_point){ from.x + share * (to.x - from.x),
		from.y + share * (to.y - from.y) };
}

/* Draws a parabola from the rim of one digit's frame to that of the other. */
static void
draw_arrow(struct sdk_painter *p, struct sdk_digit_place from,
    struct sdk_digit_place to)
{
	enum { PIECES = 8 };
	double head = 0.11 + 1.4 * p->brush.width;
	struct sdk_point bend = bend_of(p->grid, from.centre, to.centre);
	struct sdk_point way = sdk_heading(bend, to.centre);
	struct sdk_point start = sdk_point_moved(
	    from.centre, sdk_heading(from.centre, bend), radius_of(from));
	struct sdk_point tip = sdk_point_moved(to.centre, way, -radius_of(to));
	struct sdk_point end = sdk_point_moved(tip, way, -head);
	struct sdk_point aside = { -way.y, way.x }, curve[PIECES + 1];
	const struct sdk_point corners[] = { tip,
		sdk_point_moved(end, aside, 0.45 * head),
		sdk_point_moved(end, aside, -0.45 * head) };

	for (int i = 0; i <= PIECES; i++) {
		double share = (double)i / PIECES;

		curve[i] = between(between(start, bend, share),
		    between(bend, end, share), share);
	}
	p->canvas->stroke(p->canvas, curve, PIECES + 1, p->brush);
	p->canvas->polygon(p->canvas, corners, 3, p->brush.colour);
}

/* A wide line ties together the cells of a group at one end of a link. */
static void
tie_group(const struct hint *h, const struct sdk_part_node *node)
{
	struct sdk_painter *p = h->painter;
	struct sdk_point points[SDK_MAX_CELLS];
	int count = 0;

	for (int cell = 0; cell < p->grid->cells; cell++) {
		sdk_digits digits = digits_in(h, node, cell);

		if (digits != 0)
			points[count++] =
			    spot_of(h, cell, sdk_digits_first(digits)).centre;
	}
	if (count > 1)
		p->canvas->stroke(p->canvas, points, count,
		    (struct sdk_brush){ 0xa8c0e8, 0.16, 0, 0 });
}

static void
draw_link(struct hint *h, const struct sdk_step_part *link)
{
	struct sdk_digit_place from =
	    nearest_spot(h, &link->node, (struct sdk_point){ 0, 0 });
	struct sdk_digit_place to = nearest_spot(h, &link->to, from.centre);

	from = nearest_spot(h, &link->node, to.centre);
	if (from.font > 0 && to.font > 0 &&
	    distance(from.centre, to.centre) > 0)
		draw_arrow(h->painter, from, to);
}

/* From the bottom up. */
enum pass { TIES, LINK_ENDS, FRAMES, ARROWS, PASSES };

static void
draw_part(struct hint *h, const struct sdk_step_part *part, enum pass pass)
{
	const struct role_style *style = &styles[part->role];

	h->painter->brush = style->brush;
	if (part->role < SDK_PART_STRONG) {
		if (pass == FRAMES && style->frame != SDK_NO_FRAME)
			frame_node(h, &part->node, style);
	} else if (pass == TIES) {
		tie_group(h, &part->node);
		tie_group(h, &part->to);
	} else if (pass == LINK_ENDS) {
		h->painter->brush.width = rim;
		frame_node(h, &part->node, style);
		frame_node(h, &part->to, style);
	} else if (pass == ARROWS) {
		draw_link(h, part);
	}
}

/* Rings a mark that is put back, and strikes out each that is removed. */
static void
draw_move(struct hint *h, int cell)
{
	static const struct sdk_point slant = { 0.9, -0.9 };
	struct sdk_painter *p = h->painter;
	sdk_digits restored = h->cells[cell] == '.' ? h->step->added[cell] : 0;

	p->brush = (struct sdk_brush){ GREEN, rim, 0, 0 };
	while (restored != 0)
		frame_spot(p, spot_of(h, cell, sdk_digits_pop(&restored)),
		    SDK_CIRCLE, SDK_WHITE);
	h->shown[cell] |= h->step->removed[cell];
	for (sdk_digits rest = h->step->removed[cell]; rest != 0;) {
		struct sdk_digit_place spot =
		    spot_of(h, cell, sdk_digits_pop(&rest));
		double radius = radius_of(spot);
		const struct sdk_point ends[] = {
			sdk_point_moved(spot.centre, slant, -radius),
			sdk_point_moved(spot.centre, slant, radius),
		};

		p->canvas->disc(
		    p->canvas, spot.centre, radius - 0.01, REMOVED_TINT);
		p->canvas->stroke(p->canvas, ends, 2, strike);
	}
}

static bool
has_roles(const struct sdk_picture *picture, unsigned roles)
{
	struct sdk_cell_set cells = sdk_pattern_cells(
	    picture->step->pattern, &picture->puzzle.rules->grid, roles);

	return !sdk_set_is_empty(&cells);
}

/* Marks would only hide a single that follows from the filled cells alone. */
static bool
needs_marks(const struct sdk_picture *picture)
{
	for (int cell = 0; cell < picture->puzzle.rules->grid.cells; cell++)
		if (picture->step->removed[cell] != 0)
			return true;
	return !has_roles(picture, 1U << SDK_PART_BASE) ||
	    has_roles(picture, ~0U << SDK_PART_STRONG) ||
	    sdk_marks_restrict(&picture->puzzle);
}

void
sdk_hint_draw(
    struct sdk_painter *p, const struct sdk_picture *picture, sdk_digits *marks)
{
	struct hint h = { p, picture->step, picture->puzzle.cells, { 0 },
		marks };
	struct sdk_cell_set used =
	    sdk_pattern_cells(h.step->pattern, p->grid, SDK_PARTS_PROPER);
	bool has_marks = needs_marks(picture);

	/* As a player would, leave bare a cell that may hold any digit. */
	sdk_puzzle_candidates(&picture->puzzle, h.before);
	for (int cell = 0; cell < p->grid->cells; cell++) {
		bool is_open =
		    h.before[cell] == sdk_all_digits(p->grid->size) &&
		    (h.step->removed[cell] | h.step->added[cell]) == 0 &&
		    !sdk_set_has(&used, cell);

		h.before[cell] |= h.step->removed[cell];
		marks[cell] = has_marks && !is_open ? h.before[cell] : 0;
	}
	for (enum pass pass = 0; pass < PASSES; pass++) {
		struct sdk_span rest = h.step->pattern;

		for (struct sdk_step_part part;
		     sdk_pattern_next(&rest, p->grid, &part);)
			draw_part(&h, &part, pass);
	}
	for (int cell = 0; cell < p->grid->cells; cell++) {
		draw_move(&h, cell);
		marks[cell] &= ~sdk_symbol_set(h.cells[cell]);
	}
}

void
sdk_hint_key(struct sdk_buffer *out, const struct sdk_picture *picture)
{
	char gap = '\n';

	for (enum sdk_part_role role = 0; role < SDK_PART_ROLES; role++) {
		if (styles[role].key == NULL || !has_roles(picture, 1U << role))
			continue;
		sdk_buffer_putc(out, gap);
		sdk_put_phrase(out, picture->words, styles[role].key, NULL);
		gap = ' ';
	}
}
