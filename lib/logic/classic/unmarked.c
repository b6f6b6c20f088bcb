#include "logic/players/unmarked.h"

#include "logic/techniques/techniques.h"

uint32_t
sdk_unmarked_digits(const struct sdk_board *board, int cell)
{
	const uint8_t *house = sdk_home_of(cell)->house;
	uint32_t digits = 0;

	for (int digit = 0; digit < SDK_CLASSIC; digit++)
		if (board->places[house[0]][digit] != 0 &&
		    board->places[house[1]][digit] != 0 &&
		    board->places[house[2]][digit] != 0)
			digits |= sdk_bit(digit);
	return board->candidates[cell] != 0 ? digits : 0;
}

/* An empty cell with the fewest candidates, which may be none. */
static int
tightest_cell(const struct sdk_board *board)
{
	int best = 0, fewest = SDK_CLASSIC + 1;

	for (int row = 0; row < SDK_CLASSIC; row++) {
		int house = sdk_first_house(SDK_ROW) + row;

		for (uint32_t open = board->open[house]; open != 0;) {
			int cell = sdk_house_cell(house, sdk_bits_pop(&open));
			int count = sdk_size_of(board->candidates[cell]);

			if (count < fewest) {
				best = cell;
				fewest = count;
			}
		}
	}
	return best;
}

/* Stops at two. The solver is a layer above, and this is seldom needed. */
static int
count_solutions(struct sdk_board *board, struct sdk_step *scratch)
{
	const struct sdk_question question = { .board = board };
	int count = 0;

	for (sdk_step_clear(scratch); sdk_hidden_single(&question, scratch);
	     sdk_step_clear(scratch))
		sdk_move_apply(&scratch->move, board);
	if (board->unfilled == 0)
		return 1;

	int cell = tightest_cell(board);

	for (uint32_t digits = board->candidates[cell];
	     digits != 0 && count < 2;) {
		struct sdk_board trial = *board;

		sdk_board_fill(&trial, cell, sdk_bits_pop(&digits));
		count += count_solutions(&trial, scratch);
	}
	return count;
}

bool
sdk_is_unique_unmarked(const struct sdk_board *board)
{
	struct sdk_board unmarked = *board;
	struct sdk_step scratch = { 0 };

	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		for (uint32_t gone = sdk_unmarked_digits(board, cell) &
		         ~(uint32_t)board->candidates[cell];
		     gone != 0;)
			sdk_board_toggle(&unmarked, cell, sdk_bits_pop(&gone));
	return count_solutions(&unmarked, &scratch) == 1;
}
