/* The steps that remove candidates by locking, a set or a fish. */
#include "logic/finder.h"
#include "logic/techniques/patterns.h"

static bool
offer_pattern(
    const struct sdk_board *board, const struct sdk_pattern *p, void *context)
{
	struct sdk_query *query = context;
	struct sdk_cell_group sweeps[4];

	for (int i = sdk_pattern_sweeps(board->topology, p, sweeps); i-- > 0;)
		sdk_move_remove_in(&query->step->move, board, sweeps[i].house,
		    sweeps[i].places, sweeps[i].digits);
	sdk_pattern_record(p, query->step);
	return sdk_offer_step(query);
}

bool
sdk_find_locking(struct sdk_query *query)
{
	return sdk_each_locking(query->board, query->technique == SDK_POINTING,
	    offer_pattern, query);
}

/* As in locking, but the cells that see all the places need share no house. */
bool
sdk_find_common_peers(struct sdk_query *query)
{
	const struct sdk_board *board = query->board;
	struct sdk_cell_set seeing;

	for (int i = 0; i < board->topology->houses; i++) {
		int house = board->topology->scan[i];

		for (int digit = 0; digit < board->topology->size; digit++) {
			uint32_t places = sdk_places(board, house)[digit];

			if (!sdk_bits_several(places))
				continue;
			sdk_find_seeing(&seeing, board, house, places, digit);
			if (sdk_set_is_empty(&seeing))
				continue;
			sdk_move_remove_from(
			    &query->step->move, board, &seeing, sdk_bit(digit));
			query->step->group = (struct sdk_cell_group){ house,
				places, sdk_bit(digit) };
			if (sdk_offer_step(query))
				return true;
		}
	}
	return false;
}

bool
sdk_find_naked_sets(struct sdk_query *query)
{
	return sdk_each_naked_set(query->board, query->size, query->is_on_scale,
	    offer_pattern, query);
}

bool
sdk_find_hidden_sets(struct sdk_query *query)
{
	return sdk_each_hidden_set(query->board, query->size,
	    (query->is_on_scale ? 2 : 1) * query->size + 1, offer_pattern,
	    query);
}

bool
sdk_find_fish(struct sdk_query *query)
{
	return query->is_on_scale
	    ? sdk_each_fish(query->board, query->size, offer_pattern, query)
	    : sdk_find_fish_by_digit(query);
}
