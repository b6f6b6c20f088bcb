/* The steps that remove candidates by locking, a set or a fish. */
#include "logic/hunt.h"
#include "logic/techniques/patterns.h"

static bool
offer_pattern(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_hunt *hunt = context;
	struct sdk_cell_group sweeps[4];

	for (int i = sdk_pattern_sweeps(board->layout, p, sweeps); i-- > 0;)
		sdk_move_remove_in(&hunt->step->move, board, sweeps[i].house,
		    sweeps[i].places, sweeps[i].digits);
	sdk_pattern_record(p, hunt->step);
	return sdk_hunt_offer(hunt);
}

bool
sdk_find_locking(struct sdk_hunt *hunt)
{
	return sdk_each_locking(
	    hunt->board, hunt->technique == SDK_POINTING, offer_pattern, hunt);
}

/* As in locking, but the cells that see all the places need share no house. */
bool
sdk_find_common_peers(struct sdk_hunt *hunt)
{
	const struct sdk_board *board = hunt->board;
	struct sdk_cell_set seeing;

	for (int i = 0; i < board->layout->houses; i++) {
		int house = board->layout->scan[i];

		for (int digit = 0; digit < board->layout->size; digit++) {
			uint32_t places = sdk_places(board, house)[digit];

			if (!sdk_bits_several(places))
				continue;
			sdk_find_seeing(&seeing, board, house, places, digit);
			if (sdk_set_is_empty(&seeing))
				continue;
			sdk_move_remove_from(
			    &hunt->step->move, board, &seeing, sdk_bit(digit));
			hunt->step->group = (struct sdk_cell_group){ house,
				places, sdk_bit(digit) };
			if (sdk_hunt_offer(hunt))
				return true;
		}
	}
	return false;
}

bool
sdk_find_naked_sets(struct sdk_hunt *hunt)
{
	return sdk_each_naked_set(
	    hunt->board, hunt->size, hunt->is_on_scale, offer_pattern, hunt);
}

bool
sdk_find_hidden_sets(struct sdk_hunt *hunt)
{
	return sdk_each_hidden_set(hunt->board, hunt->size,
	    (hunt->is_on_scale ? 2 : 1) * hunt->size + 1, offer_pattern, hunt);
}

bool
sdk_find_fish(struct sdk_hunt *hunt)
{
	return hunt->is_on_scale
	    ? sdk_each_fish(hunt->board, hunt->size, offer_pattern, hunt)
	    : sdk_find_fish_by_digit(hunt);
}
