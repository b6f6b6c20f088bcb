#include "logic/board.h"

/* Each two more bits repeat the table four times. */
#define SIZES_2(n) (n), (n) + 1, (n) + 1, (n) + 2
#define SIZES_4(n) \
	SIZES_2(n), SIZES_2((n) + 1), SIZES_2((n) + 1), SIZES_2((n) + 2)
#define SIZES_6(n) \
	SIZES_4(n), SIZES_4((n) + 1), SIZES_4((n) + 1), SIZES_4((n) + 2)
#define SIZES_8(n) \
	SIZES_6(n), SIZES_6((n) + 1), SIZES_6((n) + 1), SIZES_6((n) + 2)

const uint8_t sdk_set_sizes[1 << SDK_CLASSIC] = { SIZES_8(0), SIZES_8(1) };

/* Makes a digit a candidate in the cells that `where` already lists for it. */
static void
add_candidates(struct sdk_board *board, int digit)
{
	const struct sdk_membership *membership = board->topology->membership;
	size_t stride = (size_t)board->topology->stride;

	for (int word = 0; word < board->where[digit].words; word++) {
		for (uint64_t bits = board->where[digit].word[word]; bits != 0;
		     bits &= bits - 1) {
			int cell = 64 * word + __builtin_ctzll(bits);

			board->candidates[cell] |= sdk_bit(digit);
			sdk_toggle_places(board->place_sets + digit, stride,
			    &membership[cell]);
		}
	}
}

/* Applies the puzzle's marks, and the clues that limit one cell's digits. */
static void
limit_candidates(struct sdk_board *board, const sdk_digits *marks)
{
	const struct sdk_rules *rules = board->topology->rules;

	for (int cell = 0; marks != NULL && cell < rules->grid.cells; cell++)
		sdk_board_remove_all(board, cell, ~marks[cell]);
	for (int i = 0; i < rules->count; i++)
		if (rules->clues[i].rule == SDK_ONE_OF)
			sdk_board_remove_all(board, rules->clues[i].cells[0],
			    ~(sdk_digits)rules->clues[i].value);
}

void
sdk_board_start(struct sdk_board *board, const struct sdk_topology *topology,
    const struct sdk_puzzle *puzzle)
{
	struct sdk_cell_set blanks;

	board->topology = topology;
	board->unfilled = board->last_cells = 0;
	memcpy(board->cells, puzzle->cells, (size_t)topology->cells);
	memset(board->open, 0, (size_t)topology->houses * sizeof *board->open);
	memset(board->place_sets, 0,
	    (size_t)(topology->houses * topology->stride) *
	        sizeof *board->place_sets);
	sdk_set_clear(&blanks, topology->grid);
	for (int cell = 0; cell < topology->cells; cell++) {
		board->candidates[cell] = 0;
		if (puzzle->cells[cell] != '.')
			continue;
		sdk_set_add(&blanks, cell);
		sdk_toggle_places(board->open, 1, &topology->membership[cell]);
		board->unfilled++;
	}
	for (int digit = 0; digit < topology->size; digit++)
		board->where[digit] = blanks;
	for (int cell = 0; cell < topology->cells; cell++)
		if (puzzle->cells[cell] != '.')
			sdk_set_subtract(
			    &board->where[sdk_digit(puzzle->cells[cell]) - 1],
			    &topology->peers[cell]);
	for (int digit = 0; digit < topology->size; digit++)
		add_candidates(board, digit);
	limit_candidates(board, puzzle->marks);
	for (int house = 0; house < topology->houses; house++)
		board->last_cells += sdk_is_one(board->open[house]);
}

void
sdk_board_copy(struct sdk_board *to, const struct sdk_board *from)
{
	const struct sdk_topology *topology = from->topology;
	size_t cells = (size_t)topology->cells,
	       houses = (size_t)topology->houses;

	memcpy(to, from, offsetof(struct sdk_board, cells) + cells);
	memcpy(
	    to->candidates, from->candidates, cells * sizeof *to->candidates);
	memcpy(
	    to->where, from->where, (size_t)topology->size * sizeof *to->where);
	memcpy(to->place_sets, from->place_sets,
	    houses * (size_t)topology->stride * sizeof *to->place_sets);
	memcpy(to->open, from->open, houses * sizeof *to->open);
}

void
sdk_board_fill(struct sdk_board *board, int cell, int digit)
{
	const struct sdk_cell_set *peers = &board->topology->peers[cell];
	const struct sdk_membership *membership =
	    &board->topology->membership[cell];

	sdk_board_remove_all(board, cell, UINT32_MAX);
	for (int word = 0; word < peers->words; word++)
		for (uint64_t bits =
		         peers->word[word] & board->where[digit].word[word];
		     bits != 0; bits &= bits - 1)
			sdk_board_remove(
			    board, 64 * word + __builtin_ctzll(bits), digit);
	for (int i = 0; i < membership->count; i++) {
		uint32_t left = board->open[membership->house[i]] ^=
		    sdk_bit(membership->place[i]);

		board->last_cells += left == 0 ? -1 : !sdk_bits_several(left);
	}
	board->cells[cell] = sdk_symbol(digit + 1);
	board->unfilled--;
}

void
sdk_find_seeing(struct sdk_cell_set *seeing, const struct sdk_board *board,
    int group, uint32_t places, int digit)
{
	const struct sdk_topology *topology = board->topology;

	*seeing = board->where[digit];
	while (places != 0)
		sdk_set_intersect(seeing,
		    &topology->peers[sdk_cell_in(
		        topology, group, sdk_bits_pop(&places))]);
}
