/* A cell with one digit left, or a digit with one cell left. */
#include "logic/techniques/techniques.h"

static bool
is_single(uint32_t set)
{
	return set != 0 && !sdk_bits_several(set);
}

bool
sdk_last_cell(const struct sdk_question *q, struct sdk_step *step)
{
	for (int i = 0; i < SDK_UNITS; i++) {
		int unit = sdk_unit_in_scan_order(i);

		if (!is_single(q->board->open[unit]))
			continue;

		int cell =
		    sdk_cell_at[unit][sdk_bits_first(q->board->open[unit])];
		int digit = sdk_bits_first(q->board->candidates[cell]);

		sdk_say(step,
		    "%c is the last empty cell of %u, which lacks only %d",
		    cell, unit, digit);
		sdk_step_fill(step, cell, digit);
		return sdk_step_name(step, "last-cell", 10);
	}
	return false;
}

bool
sdk_hidden_single(const struct sdk_question *q, struct sdk_step *step)
{
	for (int i = 0; i < SDK_UNITS; i++) {
		int unit = sdk_unit_in_scan_order(i);

		for (int digit = 0; digit < SDK_NINE; digit++) {
			uint32_t places = q->board->places[unit][digit];

			if (!is_single(places))
				continue;
			sdk_step_fill(step,
			    sdk_cell_at[unit][sdk_bits_first(places)], digit);
			sdk_say(step, "in %u, the only place left for %d is %c",
			    unit, digit, step->cell);
			return sdk_step_name(
			    step, "hidden-single", unit < SDK_ROWS ? 12 : 15);
		}
	}
	return false;
}

bool
sdk_naked_single(const struct sdk_question *q, struct sdk_step *step)
{
	for (int cell = 0; cell < SDK_CELLS; cell++) {
		if (!is_single(q->board->candidates[cell]))
			continue;
		sdk_step_fill(
		    step, cell, sdk_bits_first(q->board->candidates[cell]));
		sdk_say(step, "every digit but %d is ruled out for %c",
		    step->digit, cell);
		return sdk_step_name(step, "naked-single", 23);
	}
	return false;
}
