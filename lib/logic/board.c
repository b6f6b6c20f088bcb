#include "logic/board.h"

#include <string.h>

/* Each two more bits repeat the table four times. */
#define SIZES_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define SIZES_4(n) \
	SIZES_2(n), SIZES_2((n) + 1), SIZES_2((n) + 1), SIZES_2((n) + 2)
#define SIZES_6(n) \
	SIZES_4(n), SIZES_4((n) + 1), SIZES_4((n) + 1), SIZES_4((n) + 2)
#define SIZES_8(n) \
	SIZES_6(n), SIZES_6((n) + 1), SIZES_6((n) + 1), SIZES_6((n) + 2)

const uint8_t sdk_set_sizes[SDK_EVERY + 1] = { SIZES_8(0), SIZES_8(1) };

void
sdk_board_init(struct sdk_board *board, const struct sdk_puzzle *puzzle)
{
	sdk_digits candidates[SDK_CLASSIC_CELLS];

	memset(board, 0, sizeof *board);
	sdk_puzzle_candidates(puzzle, candidates);
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		const struct sdk_home *home = sdk_home_of(cell);

		if (puzzle->cells[cell] != '.')
			continue;
		board->unfilled++;
		for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
			board->open[home->house[kind]] |=
			    (uint16_t)sdk_bit(home->place[kind]);
		while (candidates[cell] != 0)
			sdk_board_toggle(
			    board, cell, sdk_bits_pop(&candidates[cell]));
	}
}

void
sdk_board_fill(struct sdk_board *board, int cell, int digit)
{
	const struct sdk_home *home = sdk_home_of(cell);

	for (uint32_t digits = board->candidates[cell]; digits != 0;)
		sdk_board_remove(board, cell, sdk_bits_pop(&digits));
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++) {
		int house = home->house[kind];

		board->open[house] &= (uint16_t)~sdk_bit(home->place[kind]);
		for (uint32_t places = board->places[house][digit];
		     places != 0;)
			sdk_board_remove(board,
			    sdk_house_cell(house, sdk_bits_pop(&places)),
			    digit);
	}
	board->unfilled--;
}

void
sdk_list_peers(int cell, uint8_t peers[SDK_PEERS])
{
	int count = 0;

	for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
		int house = sdk_nth_house(cell, i);

		for (uint32_t places = sdk_nth_peers(cell, i); places != 0;)
			peers[count++] = (uint8_t)sdk_house_cell(
			    house, sdk_bits_pop(&places));
	}
}

/* Gosper's hack. */
uint32_t
sdk_next_subset(uint32_t set)
{
	uint32_t carried = set + (set & -set);

	return carried | (set ^ carried) >> (sdk_bits_first(set) + 2);
}
