/* A cell with one digit left, or a digit with one cell left. */
#include "logic/hunt.h"
#include "logic/techniques/sets.h"

static bool
offer_single(struct sdk_hunt *hunt, int house, uint32_t place, int digit)
{
	const struct sdk_layout *layout = hunt->board->layout;

	sdk_move_fill(&hunt->step->move,
	    sdk_cell_in(layout, house, sdk_bits_first(place)), digit);
	hunt->step->group.house = house;
	if (hunt->technique == SDK_HIDDEN_SINGLE && sdk_is_line(layout, house))
		hunt->step->form.variant = SDK_IN_LINE;
	return sdk_hunt_offer(hunt);
}

bool
sdk_find_last_cells(struct sdk_hunt *hunt)
{
	const struct sdk_board *board = hunt->board;

	for (int i = 0, left = board->last_cells; left > 0; i++) {
		int house = board->layout->scan[i];
		uint32_t open = board->open[house];

		if (!sdk_is_one(open))
			continue;

		sdk_digits digit = sdk_digits_in(board, house, open);

		if (digit != 0 &&
		    offer_single(hunt, house, open, sdk_bits_first(digit)))
			return true;
		left--;
	}
	return false;
}

SDK_TWICE bool
find_hidden_singles(struct sdk_hunt *hunt, int stride)
{
	const struct sdk_layout *layout = hunt->board->layout;

	for (int i = 0; i < layout->houses; i++) {
		int house = layout->scan[i];
		const uint32_t *places =
		    &hunt->board->place_sets[house * stride];

		for (sdk_digits digits = sdk_sets_sized(places, stride, 1, 1);
		     digits != 0;) {
			int digit = sdk_bits_pop(&digits);

			if (offer_single(hunt, house, places[digit], digit))
				return true;
		}
	}
	return false;
}

bool
sdk_find_hidden_singles(struct sdk_hunt *hunt)
{
	int stride = hunt->board->layout->stride;

	return stride == SDK_CLASSIC_STRIDE
	    ? find_hidden_singles(hunt, SDK_CLASSIC_STRIDE)
	    : find_hidden_singles(hunt, stride);
}

bool
sdk_find_naked_singles(struct sdk_hunt *hunt)
{
	const struct sdk_board *board = hunt->board;

	for (int word = 0; word < board->where->words; word++) {
		uint64_t once = 0, twice = 0;

		for (int digit = 0; digit < board->layout->size; digit++) {
			twice |= once & board->where[digit].word[word];
			once |= board->where[digit].word[word];
		}
		for (uint64_t bits = once & ~twice; bits != 0;
		     bits &= bits - 1) {
			int cell = 64 * word + __builtin_ctzll(bits);

			sdk_move_fill(&hunt->step->move, cell,
			    sdk_bits_first(board->candidates[cell]));
			if (sdk_hunt_offer(hunt))
				return true;
		}
	}
	return false;
}
