#include "logic/step.h"

void
sdk_step_clear(struct sdk_step *step)
{
	if (step->removes)
		memset(step->removed, 0, sizeof step->removed);
	step->removes = false;
	step->cell = -1;
	if (step->reason != NULL)
		step->reason->len = 0;
}

bool
sdk_step_name(struct sdk_step *step, const char *technique, int rating)
{
	step->technique = technique;
	step->rating = rating;
	return true;
}

bool
sdk_step_fill(struct sdk_step *step, int cell, int digit)
{
	step->cell = cell;
	step->digit = digit;
	return true;
}

void
sdk_step_remove(struct sdk_step *step, const struct sdk_board *board, int cell,
    uint32_t digits)
{
	digits &= board->candidates[cell];
	step->removed[cell] |= (uint16_t)digits;
	step->removes |= digits != 0;
}

void
sdk_step_remove_in(struct sdk_step *step, const struct sdk_board *board,
    int unit, uint32_t places, uint32_t digits)
{
	for (places &= board->open[unit]; places != 0;)
		sdk_step_remove(step, board,
		    sdk_cell_at[unit][sdk_bits_pop(&places)], digits);
}

void
sdk_step_remove_seen_by(struct sdk_step *step, const struct sdk_board *board,
    const int *cells, int count, int digit)
{
	for (int i = 0; i < 3; i++) {
		int unit = sdk_home[cells[0]].unit[i];

		for (uint32_t places = board->places[unit][digit];
		     places != 0;) {
			int victim = sdk_cell_at[unit][sdk_bits_pop(&places)],
			    seen = 0;

			while (seen < count && sdk_sees(victim, cells[seen]))
				seen++;
			if (seen == count)
				sdk_step_remove(
				    step, board, victim, sdk_bit(digit));
		}
	}
}

void
sdk_step_apply(const struct sdk_step *step, struct sdk_board *board)
{
	if (step->cell >= 0) {
		sdk_board_fill(board, step->cell, step->digit);
		return;
	}
	for (int cell = 0; cell < SDK_CELLS; cell++)
		for (uint32_t digits = step->removed[cell]; digits != 0;)
			sdk_board_remove(board, cell, sdk_bits_pop(&digits));
}
