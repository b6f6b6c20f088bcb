/* Singles: a cell with one digit left, or a digit with one place in a house. */
#include "logic/finder.h"
#include "logic/techniques/set_vectors.h"

static bool
offer_single(struct sdk_query *query, int house, uint32_t place, int digit)
{
	const struct sdk_topology *topology = query->board->topology;

	sdk_move_fill(&query->step->move,
	    sdk_cell_in(topology, house, sdk_bits_first(place)), digit);
	query->step->group.house = house;
	if (query->technique == SDK_HIDDEN_SINGLE &&
	    sdk_is_line(topology, house))
		query->step->kind.subtype = SDK_IN_LINE;
	return sdk_offer_step(query);
}

bool
sdk_find_last_cells(struct sdk_query *query)
{
	const struct sdk_board *board = query->board;

	for (int i = 0, left = board->last_cells; left > 0; i++) {
		int house = board->topology->scan[i];
		uint32_t open = board->open[house];

		if (!sdk_is_one(open))
			continue;

		sdk_digits digit = sdk_digits_in(board, house, open);

		if (digit != 0 &&
		    offer_single(query, house, open, sdk_bits_first(digit)))
			return true;
		left--;
	}
	return false;
}

SDK_SPECIALIZED bool
find_hidden_singles(struct sdk_query *query, int stride)
{
	const struct sdk_topology *topology = query->board->topology;

	for (int i = 0; i < topology->houses; i++) {
		int house = topology->scan[i];
		const uint32_t *places =
		    &query->board->place_sets[house * stride];

		for (sdk_digits digits = sdk_sets_sized(places, stride, 1, 1);
		     digits != 0;) {
			int digit = sdk_bits_pop(&digits);

			if (offer_single(query, house, places[digit], digit))
				return true;
		}
	}
	return false;
}

bool
sdk_find_hidden_singles(struct sdk_query *query)
{
	int stride = query->board->topology->stride;

	return stride == SDK_CLASSIC_STRIDE
	    ? find_hidden_singles(query, SDK_CLASSIC_STRIDE)
	    : find_hidden_singles(query, stride);
}

bool
sdk_fill_singles(struct sdk_board *board)
{
	int before = board->unfilled;

	for (int house = 0; house < SDK_CLASSIC_HOUSES; house++) {
		const uint32_t *places = sdk_places(board, house);
		sdk_digits digits;

		while ((digits = sdk_sets_sized(
		            places, SDK_CLASSIC_STRIDE, 1, 1)) != 0) {
			int digit = sdk_bits_first(digits);
			int place = sdk_bits_first(places[digit]);

			sdk_board_fill(
			    board, sdk_house_cell(house, place), digit);
		}
	}
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		if (sdk_size_of(board->candidates[cell]) == 1)
			sdk_board_fill(board, cell,
			    sdk_bits_first(board->candidates[cell]));
	return board->unfilled < before;
}

bool
sdk_find_naked_singles(struct sdk_query *query)
{
	const struct sdk_board *board = query->board;

	for (int word = 0; word < board->where->words; word++) {
		uint64_t once = 0, twice = 0;

		for (int digit = 0; digit < board->topology->size; digit++) {
			twice |= once & board->where[digit].word[word];
			once |= board->where[digit].word[word];
		}
		for (uint64_t bits = once & ~twice; bits != 0;
		     bits &= bits - 1) {
			int cell = 64 * word + __builtin_ctzll(bits);

			sdk_move_fill(&query->step->move, cell,
			    sdk_bits_first(board->candidates[cell]));
			if (sdk_offer_step(query))
				return true;
		}
	}
	return false;
}
