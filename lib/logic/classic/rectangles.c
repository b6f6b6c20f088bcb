/*
 * Unique and hidden rectangles, as the players' ladder finds them. Four blanks
 * in two rows, two columns and two boxes cannot all hold one pair of digits,
 * which could be swapped for a second solution. The roof is the corners that
 * have extra candidates.
 *
 *      0 1     Corner i shares a row with i ^ 1, and a column with i ^ 2.
 *      2 3     Corner 0 is never in the roof.
 */
#include "logic/classic/geometry.h"
#include "logic/classic/unmarked.h"
#include "logic/finder.h"

/* Whether the filled cells alone have one solution. It is found only once. */
enum uniqueness { UNASKED, UNIQUE, AMBIGUOUS };

struct rectangle {
	struct sdk_query *query;
	enum uniqueness *uniqueness;
	const struct sdk_board *board;
	int corner[4], roof[4], roof_count;
	uint32_t pair, extras;
};

static bool
is_unique_unmarked(const struct rectangle *r)
{
	if (*r->uniqueness == UNASKED)
		*r->uniqueness =
		    sdk_is_unique_unmarked(r->board) ? UNIQUE : AMBIGUOUS;
	return *r->uniqueness == UNIQUE;
}

/*
 * A corner may already have lost one of the pair. The swapped solution then
 * breaks the marks, so it proves something only if the puzzle is unique without
 * them.
 */
static bool
is_deadly(const struct rectangle *r)
{
	uint32_t marked = r->pair, unmarked = r->pair;

	for (int i = 0; i < 4; i++) {
		marked &= r->board->candidates[r->corner[i]];
		unmarked &= sdk_unmarked_digits(r->board, r->corner[i]);
	}
	return marked == r->pair ||
	    (unmarked == r->pair && is_unique_unmarked(r));
}

static bool
offer(const struct rectangle *r, enum sdk_subtype subtype,
    struct sdk_cell_group group)
{
	static const int around[] = { 0, 1, 3, 2 };
	struct sdk_step *step = r->query->step;

	if (step->move.removed.count == 0 || !is_deadly(r)) {
		sdk_step_clear(step);
		return false;
	}
	step->kind.subtype = subtype;
	step->kind.length = 4;
	step->kind.set_size = sdk_size_of(group.digits);
	step->group = group;
	for (int i = 0; i < 4; i++)
		sdk_cell_list_add(&step->cells, r->corner[around[i]], r->pair);
	for (int i = 0; i < r->roof_count; i++)
		sdk_cell_list_add(&step->others, r->roof[i],
		    r->board->candidates[r->roof[i]] & ~r->pair);
	return sdk_offer_step(r->query);
}

/* Whether corner i's row, or column, has the digit only in the rectangle. */
static bool
is_confined(
    const struct rectangle *r, int digit, int i, enum sdk_house_kind kind)
{
	int house = sdk_home_of(r->corner[i])->house[kind];
	int next = r->corner[i ^ (kind == SDK_ROW ? 1 : 2)];

	return (sdk_places(r->board, house)[digit] &
	           ~sdk_place_in(house, r->corner[i]) &
	           ~sdk_place_in(house, next)) == 0;
}

/* Types 4 and 3, for a roof of two cells in this house. */
static bool
try_house(const struct rectangle *r, int house)
{
	struct sdk_move *move = &r->query->step->move;
	uint32_t roof =
	    sdk_place_in(house, r->roof[0]) | sdk_place_in(house, r->roof[1]);
	uint32_t rest = r->board->open[house] & ~roof, set = 0;

	for (uint32_t digits = r->pair; digits != 0;) {
		int digit = sdk_bits_pop(&digits);

		if ((sdk_places(r->board, house)[digit] & ~roof) != 0)
			continue;
		sdk_move_remove_in(
		    move, r->board, house, roof, r->pair & ~sdk_bit(digit));
		if (offer(r, SDK_EXTRAS_WITH_LOCKED_DIGIT,
		        (struct sdk_cell_group){ house, roof, sdk_bit(digit) }))
			return true;
	}
	while ((set = sdk_subset_after(set, rest)) != 0) {
		uint32_t digits =
		    r->extras | sdk_digits_in(r->board, house, set);

		if (sdk_size_of(digits) != sdk_size_of(set) + 1)
			continue;
		sdk_move_remove_in(move, r->board, house, rest & ~set, digits);
		if (offer(r, SDK_EXTRAS_IN_NAKED_SET,
		        (struct sdk_cell_group){ house, set, digits }))
			return true;
	}
	return false;
}

/* Type 6: a digit that is an X-wing on the corners cannot take the roof. */
static bool
try_x_wing(const struct rectangle *r, int digit)
{
	if (!(is_confined(r, digit, 0, SDK_ROW) &&
	        is_confined(r, digit, 3, SDK_ROW)) &&
	    !(is_confined(r, digit, 0, SDK_COLUMN) &&
	        is_confined(r, digit, 3, SDK_COLUMN)))
		return false;
	for (int i = 0; i < 2; i++)
		sdk_move_remove(&r->query->step->move, r->board, r->roof[i],
		    sdk_bit(digit));
	return offer(r, SDK_EXTRAS_ACROSS_X_WING,
	    (struct sdk_cell_group){ 0, 0, sdk_bit(digit) });
}

static bool
try_unique(const struct rectangle *r)
{
	struct sdk_move *move = &r->query->step->move;

	if (r->roof_count == 1) {
		sdk_move_remove(move, r->board, r->roof[0], r->pair);
		return offer(
		    r, SDK_ONE_EXTRA_CELL, (struct sdk_cell_group){ 0 });
	}
	if (sdk_size_of(r->extras) == 1) {
		sdk_move_remove_seen_by(move, r->board, r->roof, r->roof_count,
		    sdk_bits_first(r->extras));
		if (offer(r, SDK_ONE_EXTRA_DIGIT, (struct sdk_cell_group){ 0 }))
			return true;
	}
	if (r->roof_count != 2)
		return false;
	if (r->roof[1] != r->corner[3])
		return try_x_wing(r, sdk_bits_first(r->pair)) ||
		    try_x_wing(r, sdk_bits_first(r->pair & (r->pair - 1)));
	for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
		int house = sdk_nth_house(r->roof[0], i);

		if (sdk_in_house(r->roof[1], house) && try_house(r, house))
			return true;
	}
	return false;
}

/* Hidden rectangle: one digit in corner 3 would put the other in 1 and 2. */
static bool
try_hidden(const struct rectangle *r)
{
	for (uint32_t digits = r->pair; digits != 0;) {
		int digit = sdk_bits_pop(&digits);

		if (!is_confined(r, digit, 3, SDK_ROW) ||
		    !is_confined(r, digit, 3, SDK_COLUMN))
			continue;
		sdk_move_remove(&r->query->step->move, r->board, r->corner[3],
		    r->pair & ~sdk_bit(digit));
		if (offer(r, SDK_PLAIN,
		        (struct sdk_cell_group){ 0, 0, sdk_bit(digit) }))
			return true;
	}
	return false;
}

static bool
try_corners(
    struct sdk_query *query, enum uniqueness *uniqueness, int first, int last)
{
	const uint32_t *candidates = query->board->candidates;
	int across = last % SDK_CLASSIC - first % SDK_CLASSIC;
	struct rectangle r = { .query = query,
		.uniqueness = uniqueness,
		.board = query->board,
		.corner = { first, first + across, last - across, last },
		.pair = candidates[first] };
	int box = sdk_home_of(first)->house[SDK_BOX];

	if (sdk_sees(first, last) ||
	    sdk_in_house(r.corner[1], box) == sdk_in_house(r.corner[2], box))
		return false;
	for (int i = 1; i < 4; i++) {
		uint32_t digits = candidates[r.corner[i]];

		if ((digits & r.pair) == 0)
			return false;
		if ((digits & ~r.pair) != 0)
			r.roof[r.roof_count++] = r.corner[i];
		r.extras |= digits & ~r.pair;
	}
	return query->technique == SDK_HIDDEN_RECTANGLE ? try_hidden(&r)
	                                                : try_unique(&r);
}

bool
sdk_find_rectangles(struct sdk_query *query)
{
	const uint32_t *candidates = query->board->candidates;
	enum uniqueness uniqueness = UNASKED;

	for (int first = 0; first < SDK_CLASSIC_CELLS; first++) {
		if (!sdk_is_pair(candidates[first]))
			continue;
		for (int last = 0; last < SDK_CLASSIC_CELLS; last++)
			if (last != first &&
			    (candidates[last] & candidates[first]) != 0 &&
			    try_corners(query, &uniqueness, first, last))
				return true;
	}
	return false;
}
