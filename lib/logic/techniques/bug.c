/*
 * The bivalue universal grave. If every open cell had two candidates, and every
 * digit two places in a unit, the solutions would come in pairs. So of the
 * surplus candidates that stand in the way of that, one is true.
 */
#include "logic/techniques/techniques.h"

struct grave {
	const struct sdk_board *board;
	uint16_t surplus[SDK_CELLS];
	int cell[SDK_CELLS], count; /* those with a surplus */
	uint32_t digits;            /* all of it */
};

/* Notes the surplus that a digit shows in a unit. False if there is no grave.
 */
static bool
find_surplus(struct grave *grave, int unit, int digit)
{
	uint32_t places = grave->board->places[unit][digit];
	int crowded = 0, cell = 0;

	if (places == 0 || sdk_is_pair(places))
		return true;
	while (places != 0) {
		int each = sdk_cell_at[unit][sdk_bits_pop(&places)];

		if (sdk_bits_count(grave->board->candidates[each]) > 2) {
			crowded++;
			cell = each;
		}
	}
	if (crowded == 1) {
		if (grave->surplus[cell] == 0)
			grave->cell[grave->count++] = cell;
		grave->surplus[cell] |= (uint16_t)sdk_bit(digit);
		grave->digits |= sdk_bit(digit);
	}
	return crowded > 0;
}

static bool
is_grave_without_surplus(const struct grave *grave)
{
	struct sdk_board bare = *grave->board;

	for (int cell = 0; cell < SDK_CELLS; cell++) {
		for (uint32_t digits = grave->surplus[cell]; digits != 0;)
			sdk_board_remove(&bare, cell, sdk_bits_pop(&digits));
		if (grave->board->candidates[cell] != 0 &&
		    !sdk_is_pair(bare.candidates[cell]))
			return false;
	}
	for (int unit = 0; unit < SDK_UNITS; unit++)
		for (int digit = 0; digit < SDK_NINE; digit++)
			if (bare.places[unit][digit] != 0 &&
			    !sdk_is_pair(bare.places[unit][digit]))
				return false;
	return grave->count > 0;
}

static bool
conclude(const struct grave *grave, struct sdk_step *step, int rating)
{
	if (!step->removes)
		return false;
	sdk_say(step, "but for");
	for (int i = 0; i < grave->count; i++)
		sdk_say(step, " %D in %c,", grave->surplus[grave->cell[i]],
		    grave->cell[i]);
	sdk_say(step,
	    " every cell and digit would have two options, and the puzzle no "
	    "single solution; so at least one of those is true");
	return sdk_step_name(step, "bug", rating);
}

/* Type 4: two surplus cells in a unit share a digit that one of them must take.
 */
static bool
try_locked_digit(const struct grave *grave, struct sdk_step *step)
{
	const uint16_t *candidates = grave->board->candidates;

	if (grave->count != 2 || !sdk_sees(grave->cell[0], grave->cell[1]))
		return false;

	uint32_t shared = candidates[grave->cell[0]] &
	    candidates[grave->cell[1]] & ~grave->digits;

	if (sdk_bits_count(shared) != 1)
		return false;
	for (int i = 0; i < 2; i++)
		sdk_step_remove(step, grave->board, grave->cell[i],
		    ~(shared | grave->surplus[grave->cell[i]]));
	if (!conclude(grave, step, 57))
		return false;
	sdk_say(step, ", and the other cell takes %D", (int)shared);
	return true;
}

/* Type 3: the surplus cells of a unit act as one cell of a naked set. */
static bool
try_naked_set(const struct grave *grave, struct sdk_step *step, int unit)
{
	const struct sdk_board *board = grave->board;
	uint32_t free = board->open[unit];

	for (int i = 0; i < grave->count; i++) {
		if (!sdk_in_unit(grave->cell[i], unit))
			return false;
		free &=
		    ~sdk_bit(sdk_home[grave->cell[i]].place[unit / SDK_NINE]);
	}
	for (int size = sdk_bits_count(grave->digits); size <= 6; size++) {
		for (uint32_t others = sdk_bits_below(size - 1);
		     others <= SDK_EVERY; others = sdk_next_subset(others)) {
			uint32_t digits = 0;

			for (uint32_t places = others; places != 0;)
				digits |= board->candidates[sdk_cell_at
				        [unit][sdk_bits_pop(&places)]];
			if ((others & ~free) != 0 ||
			    sdk_bits_count(digits) != size ||
			    (grave->digits & ~digits) != 0)
				continue;
			sdk_step_remove_in(
			    step, board, unit, free & ~others, digits);
			if (conclude(grave, step, 57 + size - 1)) {
				sdk_say(step,
				    ", and with %P that uses up %D in %u", unit,
				    (int)others, (int)digits, unit);
				return true;
			}
		}
	}
	return false;
}

bool
sdk_bug(const struct sdk_question *q, struct sdk_step *step)
{
	struct grave grave = { .board = q->board };

	for (int unit = 0; unit < SDK_UNITS; unit++)
		for (int digit = 0; digit < SDK_NINE; digit++)
			if (!find_surplus(&grave, unit, digit))
				return false;
	if (!is_grave_without_surplus(&grave))
		return false;

	if (grave.count == 1) {
		sdk_step_remove(step, q->board, grave.cell[0], ~grave.digits);
		return conclude(&grave, step, 56);
	}
	if (!sdk_bits_several(grave.digits))
		sdk_step_remove_seen_by(step, q->board, grave.cell, grave.count,
		    sdk_bits_first(grave.digits));
	if (conclude(&grave, step, 57) || try_locked_digit(&grave, step))
		return true;
	for (int i = 0; i < 3 && sdk_bits_several(grave.digits); i++)
		if (try_naked_set(
		        &grave, step, sdk_home[grave.cell[0]].unit[i]))
			return true;
	return false;
}
