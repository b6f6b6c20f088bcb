#include "logic/move.h"

void
sdk_cell_list_add_set(struct sdk_cell_list *list, const struct sdk_board *board,
    const struct sdk_cell_set *cells, sdk_digits digits)
{
	int end = list->count + sdk_set_list(cells, list->cell + list->count);

	for (; list->count < end; list->count++)
		list->digits[list->count] =
		    board->candidates[list->cell[list->count]] & digits;
}

void
sdk_cell_list_add_group(struct sdk_cell_list *list,
    const struct sdk_board *board, struct sdk_cell_group group)
{
	while (group.places != 0) {
		int cell = sdk_cell_in(
		    board->topology, group.house, sdk_bits_pop(&group.places));

		sdk_cell_list_add(
		    list, cell, board->candidates[cell] & group.digits);
	}
}

void
sdk_move_remove(struct sdk_move *move, const struct sdk_board *board, int cell,
    sdk_digits digits)
{
	struct sdk_cell_list *list = &move->removed;
	int at = list->count;

	digits &= board->candidates[cell];
	if (digits == 0)
		return;
	while (at > 0 && list->cell[at - 1] > cell)
		at--;
	if (at > 0 && list->cell[at - 1] == cell) {
		list->digits[at - 1] |= digits;
		return;
	}
	for (int i = list->count++; i > at; i--) {
		list->cell[i] = list->cell[i - 1];
		list->digits[i] = list->digits[i - 1];
	}
	list->cell[at] = (sdk_cell)cell;
	list->digits[at] = digits;
}

void
sdk_move_remove_in(struct sdk_move *move, const struct sdk_board *board,
    int group, uint32_t places, sdk_digits digits)
{
	const struct sdk_topology *topology = board->topology;

	places &= group < topology->houses
	    ? board->open[group]
	    : sdk_bits_below(topology->group[group].count);
	while (places != 0)
		sdk_move_remove(move, board,
		    sdk_cell_in(topology, group, sdk_bits_pop(&places)),
		    digits);
}

void
sdk_move_remove_from(struct sdk_move *move, const struct sdk_board *board,
    const struct sdk_cell_set *cells, sdk_digits digits)
{
	for (int word = 0; word < cells->words; word++)
		for (uint64_t bits = cells->word[word]; bits != 0;
		     bits &= bits - 1)
			sdk_move_remove(move, board,
			    64 * word + __builtin_ctzll(bits), digits);
}

void
sdk_move_remove_seen_by(struct sdk_move *move, const struct sdk_board *board,
    const int *cells, int count, int digit)
{
	struct sdk_cell_set seeing = board->where[digit];

	for (int i = 0; i < count; i++)
		sdk_set_intersect(&seeing, &board->topology->peers[cells[i]]);
	sdk_move_remove_from(move, board, &seeing, sdk_bit(digit));
}

void
sdk_move_apply(const struct sdk_move *move, struct sdk_board *board)
{
	if (move->fills) {
		sdk_board_fill(board, move->cell, move->digit);
		return;
	}
	for (int i = 0; i < move->removed.count; i++)
		sdk_board_remove_all(
		    board, move->removed.cell[i], move->removed.digits[i]);
}
