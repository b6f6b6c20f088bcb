#include "logic/move.h"

#include <string.h>

void
sdk_move_clear(struct sdk_move *move)
{
	if (move->removes)
		memset(move->removed, 0, sizeof move->removed);
	move->fills = move->removes = false;
}

void
sdk_move_fill(struct sdk_move *move, int cell, int digit)
{
	move->fills = true;
	move->cell = cell;
	move->digit = digit;
}

void
sdk_move_remove(struct sdk_move *move, const struct sdk_board *board, int cell,
    uint32_t digits)
{
	digits &= board->candidates[cell];
	move->removed[cell] |= (uint16_t)digits;
	move->removes |= digits != 0;
}

void
sdk_move_remove_in(struct sdk_move *move, const struct sdk_board *board,
    int house, uint32_t places, uint32_t digits)
{
	for (places &= board->open[house]; places != 0;)
		sdk_move_remove(move, board,
		    sdk_house_cell(house, sdk_bits_pop(&places)), digits);
}

void
sdk_move_remove_seen_by(struct sdk_move *move, const struct sdk_board *board,
    const int *cells, int count, int digit)
{
	for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
		int house = sdk_nth_house(cells[0], i);

		for (uint32_t places = board->places[house][digit];
		     places != 0;) {
			int victim =
			        sdk_house_cell(house, sdk_bits_pop(&places)),
			    seen = 0;

			while (seen < count && sdk_sees(victim, cells[seen]))
				seen++;
			if (seen == count)
				sdk_move_remove(
				    move, board, victim, sdk_bit(digit));
		}
	}
}

void
sdk_move_apply(const struct sdk_move *move, struct sdk_board *board)
{
	if (move->fills) {
		sdk_board_fill(board, move->cell, move->digit);
		return;
	}
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		for (uint32_t digits = move->removed[cell]; digits != 0;)
			sdk_board_remove(board, cell, sdk_bits_pop(&digits));
}
