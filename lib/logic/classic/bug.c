/*
 * BUG, the bivalue universal grave. If every blank had two candidates, and
 * every digit two places in a house, the solutions would come in pairs. So one
 * of the extra candidates that prevent this is true.
 */
#include "logic/classic/geometry.h"
#include "logic/finder.h"

struct grave {
	const struct sdk_board *board;
	uint16_t extras[SDK_CLASSIC_CELLS];
	int cell[SDK_CLASSIC_CELLS], count; /* those with extras */
	uint32_t digits;                    /* of all the extras */
};

/* Notes a digit's extra in a house, if any. False if there can be no BUG. */
static bool
find_extras(struct grave *grave, int house, int digit)
{
	uint32_t places = sdk_places(grave->board, house)[digit];
	int crowded = 0, cell = 0;

	if (places == 0 || sdk_size_of(places) == 2)
		return true;
	while (places != 0) {
		int each = sdk_house_cell(house, sdk_bits_pop(&places));

		if (sdk_size_of(grave->board->candidates[each]) > 2) {
			crowded++;
			cell = each;
		}
	}
	if (crowded == 1) {
		if (grave->extras[cell] == 0)
			grave->cell[grave->count++] = cell;
		grave->extras[cell] |= (uint16_t)sdk_bit(digit);
		grave->digits |= sdk_bit(digit);
	}
	return crowded > 0;
}

static bool
is_grave_without_extras(const struct grave *grave)
{
	struct sdk_board bare;

	sdk_board_copy(&bare, grave->board);
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		sdk_board_remove_all(&bare, cell, grave->extras[cell]);
		if (grave->board->candidates[cell] != 0 &&
		    !sdk_is_pair(bare.candidates[cell]))
			return false;
	}
	for (int house = 0; house < SDK_CLASSIC_HOUSES; house++)
		for (int digit = 0; digit < SDK_CLASSIC; digit++)
			if (sdk_places(&bare, house)[digit] != 0 &&
			    !sdk_is_pair(sdk_places(&bare, house)[digit]))
				return false;
	return grave->count > 0;
}

static bool
conclude(
    const struct grave *grave, struct sdk_step *step, enum sdk_subtype subtype)
{
	if (step->move.removed.count == 0)
		return false;
	for (int i = 0; i < grave->count; i++)
		sdk_cell_list_add(&step->others, grave->cell[i],
		    grave->extras[grave->cell[i]]);
	step->kind.subtype = subtype;
	return true;
}

/* Type 4: two cells with extras share a digit that one of them must take. */
static bool
try_locked_digit(const struct grave *grave, struct sdk_step *step)
{
	const uint32_t *candidates = grave->board->candidates;

	if (grave->count != 2 || !sdk_sees(grave->cell[0], grave->cell[1]))
		return false;

	uint32_t shared = candidates[grave->cell[0]] &
	    candidates[grave->cell[1]] & ~grave->digits;

	if (sdk_bits_count(shared) != 1)
		return false;
	for (int i = 0; i < 2; i++)
		sdk_move_remove(&step->move, grave->board, grave->cell[i],
		    ~(shared | grave->extras[grave->cell[i]]));
	if (!conclude(grave, step, SDK_EXTRAS_WITH_LOCKED_DIGIT))
		return false;
	step->group.digits = shared;
	return true;
}

/* Type 3: the cells with extras act as one cell of a naked set. */
static bool
try_naked_set(const struct grave *grave, struct sdk_step *step, int house)
{
	const struct sdk_board *board = grave->board;
	uint32_t free = board->open[house];

	for (int i = 0; i < grave->count; i++) {
		if (!sdk_in_house(grave->cell[i], house))
			return false;
		free &= ~sdk_place_in(house, grave->cell[i]);
	}
	for (int size = sdk_bits_count(grave->digits); size <= 6; size++) {
		for (uint32_t others = 0;
		     (others = sdk_subset_after(others, free)) != 0;) {
			uint32_t digits = sdk_digits_in(board, house, others);

			if (sdk_size_of(others) != size - 1 ||
			    sdk_bits_count(digits) != size ||
			    (grave->digits & ~digits) != 0)
				continue;
			sdk_move_remove_in(
			    &step->move, board, house, free & ~others, digits);
			if (conclude(grave, step, SDK_EXTRAS_IN_NAKED_SET)) {
				step->kind.set_size = size;
				step->group = (struct sdk_cell_group){ house,
					others, digits };
				return true;
			}
		}
	}
	return false;
}

static bool
find_bug(const struct sdk_board *board, struct sdk_step *step)
{
	struct grave grave = { .board = board };

	for (int i = 0; i < SDK_CLASSIC_HOUSES; i++) {
		/* Boxes first, which fixes the order of the extras. */
		int house = (sdk_first_house(SDK_BOX) + i) % SDK_CLASSIC_HOUSES;

		for (int digit = 0; digit < SDK_CLASSIC; digit++)
			if (!find_extras(&grave, house, digit))
				return false;
	}
	if (!is_grave_without_extras(&grave))
		return false;

	if (grave.count == 1) {
		sdk_move_remove(
		    &step->move, board, grave.cell[0], ~grave.digits);
		return conclude(&grave, step, SDK_ONE_EXTRA_CELL);
	}
	if (!sdk_bits_several(grave.digits))
		sdk_move_remove_seen_by(&step->move, board, grave.cell,
		    grave.count, sdk_bits_first(grave.digits));
	if (conclude(&grave, step, SDK_ONE_EXTRA_DIGIT) ||
	    try_locked_digit(&grave, step))
		return true;
	for (int i = 0; i < SDK_HOUSE_KINDS && sdk_bits_several(grave.digits);
	     i++)
		if (try_naked_set(
		        &grave, step, sdk_nth_house(grave.cell[0], i)))
			return true;
	return false;
}

bool
sdk_find_bug(struct sdk_query *query)
{
	return find_bug(query->board, query->step) && sdk_offer_step(query);
}
