/*
 * Rules are drawn at random until the full grid obeys one. A stray rule is
 * kept whether the grid obeys it or not, so that some puzzles are invalid.
 */
#ifndef TESTS_PROGRAMS_VARIANT_DRAW_H
#define TESTS_PROGRAMS_VARIANT_DRAW_H

#include "programs/variant_search.h"

enum { DRAWS = 500, DEEPEST = 3 };

/* What stands around a rule. */
struct setting {
	int depth;
	bool in_or, in_replicate;
};

/* The kind that most rules of this puzzle have. */
static enum kind favourite;

static bool
is_one_to_nine(void)
{
	return b.low == 1 && b.digits == 9;
}

static bool
suits_board(enum wide rule)
{
	switch (rule) {
	case TAXICAB:
		return b.low == 1;
	case RISING:
	case FALLING:
		return b.rows == b.columns;
	case DISJOINT:
	case WINDOKU:
		return b.box_rows * b.box_columns == b.digits;
	case ENTROPY:
	case FLATMATES:
		return is_one_to_nine();
	case MOD:
		return b.digits == 9;
	default:
		return true;
	}
}

/* Not a Strict rule: those come after the dots. */
static void
draw_wide_rule(void)
{
	enum wide rule =
	    (enum wide)(b.digits == 9 && one_in(2) ? from_to(ENTROPY, FLATMATES)
	                                           : below(ENTROPY));

	p.wide[rule] = suits_board(rule);
}

/* A king's walk, which now and then leaps, or comes back to a cell. */
static void
draw_walk(struct rule *r, int count)
{
	int cell = b.blocks > 0 && one_in(3) ? from_to(b.own_cells, b.cells - 1)
	                                     : below(b.cells);

	for (r->cell[r->count++] = cell; r->count < count;) {
		int down = from_to(-1, 1), across = from_to(-1, 1);

		cell = one_in(10) ? below(b.cells)
		                  : beside(r->cell[r->count - 1], down, across);
		if (cell != NONE &&
		    (times_in(r->cell, r->count, cell) == 0 || one_in(40)))
			r->cell[r->count++] = cell;
	}
}

static void
lay_ray(struct rule *r, int cell, int down, int across)
{
	for (; cell != NONE; cell = beside(cell, down, across))
		r->cell[r->count++] = cell;
}

/* From an edge, clockwise. Only the top corners start one. */
static void
draw_diagonal(struct rule *r)
{
	int row = below(b.rows), column = below(b.columns), side = below(4);
	int bottom = b.rows - 1, right = b.columns - 1;

	if (side == 0)
		lay_ray(r, cell_at(row, 0), 1, 1);
	else if (side == 1)
		lay_ray(r, cell_at(0, column), 1, -1);
	else if (side == 2 && row < bottom)
		lay_ray(r, cell_at(row, right), -1, -1);
	else if (side == 3 && column > 0)
		lay_ray(r, cell_at(bottom, column), -1, 1);
}

static void
draw_row_or_column(struct rule *r, bool backwards)
{
	int step = backwards ? -1 : 1;

	if (one_in(2))
		lay_ray(r, cell_at(below(b.rows), backwards * (b.columns - 1)),
		    0, step);
	else
		lay_ray(r, cell_at(backwards * (b.rows - 1), below(b.columns)),
		    step, 0);
}

static void
draw_cells(struct rule *r, int count)
{
	int cell = below(b.cells), down = below(2), first = below(2);

	switch (forms[r->kind].placing) {
	case WALK:
		draw_walk(r, count);
		break;
	case ONE_CELL:
		draw_walk(r, 1);
		break;
	case DOMINO:
		r->count = 2;
		r->cell[first] = cell;
		r->cell[!first] = beside(cell, down, !down);
		break;
	case BLOCK:
		*r = block_rule(r->kind, cell);
		break;
	case DIAGONAL:
		draw_diagonal(r);
		break;
	case FROM_START:
	case FROM_EITHER_END:
		draw_row_or_column(r, r->kind != SANDWICH && one_in(2));
		break;
	default:
		break;
	}
}

static int
draw_value(const struct rule *r)
{
	static const int fixed[KINDS] = {
		[WHITE_DOT] = 1, [BLACK_DOT] = 2, [X] = 10, [V] = 5
	};

	switch (r->kind) {
	case CAGE:
	case SUM:
	case LITTLE_KILLER:
	case LUNCHBOX:
	case SANDWICH:
		return below(r->count * b.high + 1);
	case X_SUM:
		return 1 + below(r->count * b.high + 1);
	case WEIGHTED_SUM:
		return from_to(-3 * b.high, 3 * b.high);
	case RELLIK_CAGE:
		return from_to(1, 2 * b.high);
	case SUM_LINE:
		return from_to(1, lesser(30, 2 * b.high));
	case WHISPER:
	case DIFFERENCE:
	case LOCKOUT:
		return from_to(1, b.digits - 1);
	case MODULAR:
		return from_to(1, 5);
	case RATIO:
		return from_to(2, 4);
	case SAME_VALUES:
	case PILL_ARROW:
		return from_to(2, 3);
	case HIDDEN_SKYSCRAPER:
	case NUMBERED_ROOM:
		return from_to(b.low, b.high);
	case SKYSCRAPER:
		return from_to(1, b.digits);
	case CONNECTED_VALUES:
		return one_in(4) ? from_to(1, b.cells) : 0;
	default:
		return r->kind >= PAIR ? below(CUSTOMS) : fixed[r->kind];
	}
}

static void
draw_digits(struct rule *r, int most)
{
	for (int left = from_to(1, most); left > 0; left--)
		r->list[r->listed++] = from_to(b.low, b.high);
}

static void
draw_list(struct rule *r)
{
	switch (r->kind) {
	case ONE_OF:
	case QUAD:
	case CONTAIN_AT_LEAST:
	case CONTAIN_EXACT:
		draw_digits(r, 4);
		break;
	case CONNECTED_VALUES:
		r->band = below(b.blocks + 1);
		draw_digits(r, b.digits);
		break;
	case WEIGHTED_SUM:
		while (r->listed < r->count)
			r->list[r->listed++] =
			    one_in(12) ? from_to(-100, 100) : from_to(-3, 3);
		break;
	case LOOK_AND_SAY:
		for (int digit = b.low; digit <= lesser(9, b.high); digit++) {
			if (r->listed < MOST_SIZE && one_in(3)) {
				r->list[r->listed++] = below(3);
				r->list[r->listed++] = digit;
			}
		}
		break;
	default:
		break;
	}
}

static void
draw_breaks(struct rule *r)
{
	bool takes_breaks =
	    r->kind == EQUAL_SUM || (r->kind == NFA && one_in(2));
	int outer = r->kind == NFA;

	for (int place = 1 - outer; takes_breaks && place < r->count + outer;
	     place++)
		r->breaks |= (unsigned)one_in(3) << place;
	if (r->kind >= PAIR && r->kind <= REGEX && r->breaks == 0 && one_in(4))
		r->second_line = below(r->count);
}

static bool
lists_a_cell_twice(const struct rule *r)
{
	for (int i = 0; i < r->count; i++)
		if (times_in(r->cell, i, r->cell[i]) > 0)
			return true;
	return false;
}

static bool
leaves_band(const struct rule *r, int band)
{
	for (int i = 0; i < r->count; i++)
		if (r->cell[i] == NONE || band_of(r->cell[i]) != band)
			return true;
	return false;
}

/* Whether the notation has a way to say it. */
static bool
can_be_written(const struct rule *r, struct setting setting)
{
	if (r->count < forms[r->kind].least_cells ||
	    times_in(r->cell, r->count, NONE) > 0)
		return false;
	switch (r->kind) {
	case SAME_VALUES:
		return r->count % r->value == 0;
	case EQUALITY_CAGE:
		return r->count % 2 == 0 && !lists_a_cell_twice(r);
	case PILL_ARROW:
		return r->count > r->value && r->cell[0] < r->cell[1] &&
		    (r->value == 2 || r->cell[1] < r->cell[2]);
	case LUNCHBOX:
	case RELLIK_CAGE:
		return !lists_a_cell_twice(r);
	case INDEXING:
		return !leaves_band(r, 0);
	case LOOK_AND_SAY:
		return r->listed > 0;
	case EQUAL_SUM:
		return r->breaks != 0;
	case ONE_OF: /* else the lists for a cell might leave just a given */
		for (int i = 0; i < p.rules && !setting.in_or; i++)
			if (p.rule[i].kind == ONE_OF &&
			    p.rule[i].cell[0] == r->cell[0])
				return false;
		return setting.in_or ||
		    __builtin_popcount(set_of(r->list, r->listed)) > 1;
	default:
		return true;
	}
}

static bool
may_stand(enum kind kind, struct setting setting)
{
	enum placing placing = forms[kind].placing;

	if (placing == PARTS)
		return setting.depth < DEEPEST;
	if (placing == EVERYWHERE)
		return setting.depth == 0;
	if (placing >= DIAGONAL)
		return b.grids == 1 && !setting.in_replicate;
	return (kind != INDEXING || b.grids == 1) &&
	    (kind != ENTROPIC || is_one_to_nine()) &&
	    (kind != ONE_OF || setting.depth == 0 || setting.in_or);
}

static enum kind
draw_kind(struct setting setting)
{
	for (;;) {
		enum kind kind = favourite;

		if (one_in(3))
			kind = (enum kind)below(KINDS);
		if (may_stand(kind, setting))
			return kind;
	}
}

static bool draw_rule(
    struct rule *r, enum kind kind, struct setting setting, bool stray);

static bool
first_cell_is(const struct rule *r, int cell)
{
	return r->cell[0] == cell;
}

static bool
has_replicate(const struct rule *r)
{
	for (int i = 0; i < r->parts; i++)
		if (has_replicate(&r->part[i]))
			return true;
	return r->kind == REPLICATE;
}

/* Its origin is a cell near the first one that the parts start at. */
static bool
draw_copies(struct rule *r, bool stray)
{
	struct rule parts = *r;

	parts.kind = AND;
	r->value = 0;
	while (r->value < b.cells && !any_part(&parts, first_cell_is, r->value))
		r->value++;
	if (r->value == b.cells ||
	    any_part(&parts, leaves_band, band_of(r->value)))
		return false;

	int band = band_of(r->value);

	/* An inner Replicate must have its origin in this band too. */
	if (b.blocks > 0 && has_replicate(&parts))
		return false;
	r->value = one_in(3) && band == 0 ? 0 : r->value;
	for (int cell = r->value; cell < b.cells && r->count < 6; cell++) {
		r->cell[r->count++] = cell;
		if (one_in(3) || band_of(cell) != band ||
		    any_part(r, leaves_band, band) || (!stray && is_broken(r)))
			r->count--;
	}
	return r->count > 0;
}

/* One alternative of an Or is enough to be obeyed. */
static bool
draw_parts(struct rule *r, struct setting setting, bool stray)
{
	int count = r->kind == REPLICATE ? from_to(1, 2) : from_to(2, 3);
	int obeyed = below(count);

	setting.depth++;
	setting.in_or |= r->kind == OR;
	setting.in_replicate |= r->kind == REPLICATE;
	r->parts = one_in(30) ? below(2) : count;
	r->part = p.part + p.parts;
	p.parts += r->parts;
	for (int i = 0; i < r->parts; i++)
		if (!draw_rule(&r->part[i], draw_kind(setting), setting,
		        stray || (r->kind == OR && i != obeyed && one_in(2))))
			return false;
	return r->kind != REPLICATE || draw_copies(r, stray);
}

static bool
draw_simple(struct rule *r, struct setting setting, int count)
{
	draw_cells(r, count);
	r->value = draw_value(r);
	r->other_way = one_in(2);
	draw_list(r);
	draw_breaks(r);
	return can_be_written(r, setting);
}

/* Returns false if none turned up. The length is fixed, or short would win. */
static bool
draw_rule(struct rule *r, enum kind kind, struct setting setting, bool stray)
{
	bool has_parts = forms[kind].placing == PARTS;
	int longest = one_in(4) ? lesser(b.digits + 2, MOST_SIZE) : 5;
	int count =
	    greater(from_to(1 + !one_in(4), longest), forms[kind].least_cells);

	for (int draws = has_parts ? 3 : DRAWS; draws > 0; draws--) {
		int parts = p.parts;

		*r = (struct rule){ .kind = kind };
		if ((has_parts ? draw_parts(r, setting, stray)
		               : draw_simple(r, setting, count)) &&
		    (stray || !is_broken(r)))
			return true;
		p.parts = parts;
	}
	return false;
}

static void
add_rule(bool in_or, bool stray)
{
	const struct setting alone = { 0 };
	struct rule r;

	if (draw_rule(&r, in_or ? OR : draw_kind(alone), alone, stray))
		add(r);
}

static void
sign_if_true(struct rule rule)
{
	if (!is_broken(&rule))
		add(rule);
}

/* A negative rule cannot tell whether a sign within an Or is there. */
static void
draw_strict_rules(void)
{
	for (int i = 0; i < p.parts; i++)
		if (p.part[i].kind <= V)
			return;
	for (int rule = STRICT_KROPKI; rule < WIDE_RULES; rule++)
		p.wide[rule] = one_in(25);
	each_ban(sign_if_true);
}

/* With few rules, none hides a mistake about another. */
static void
draw_rules(bool in_or, bool stray)
{
	for (int left = from_to(1, one_in(4) ? 2 * b.digits : 3); left > 0;
	     left--)
		add_rule(in_or, false);
	if (stray && !one_in(4))
		add_rule(in_or, true);
	draw_strict_rules();
	if (stray && one_in(4))
		draw_wide_rule();
	else if (stray && p.rules > 0 && p.rule[p.rules - 1].kind <= V)
		p.rules--; /* perhaps a sign that a negative rule needs */
}

#endif
