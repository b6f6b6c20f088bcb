/*
 * The steps that rest on locked candidates, a set or a fish. Most remove
 * candidates. A *direct* step, as Sudoku Explainer calls it, instead fills the
 * hidden single that the removals would leave, and so needs no pencil marks.
 */
#include "logic/techniques/locked.h"

static void
record(struct sdk_query *query, const struct sdk_locked_set *set)
{
	struct sdk_step *step = query->step;

	step->group =
	    (struct sdk_cell_group){ set->house, set->places, set->digits };
	step->bases = set->bases;
	step->covers = set->covers;

	/* Only an explanation needs the cells, and only it asks for a proof. */
	for (uint32_t bases = set->bases.members;
	     step->proof != NULL && bases != 0;) {
		int base = set->bases.first + sdk_bits_pop(&bases);
		uint32_t places =
		    sdk_places(query->board, base)[sdk_bits_first(set->digits)];

		sdk_cell_list_add_group(&step->cells, query->board,
		    (struct sdk_cell_group){ base, places, set->digits });
	}
}

static bool
offer_removals(struct sdk_query *query, const struct sdk_locked_set *set)
{
	struct sdk_cell_group removals[4];

	for (int i = sdk_locked_removals(set, removals); i-- > 0;)
		sdk_move_remove_in(&query->step->move, query->board,
		    removals[i].house, removals[i].places, removals[i].digits);
	record(query, set);
	return sdk_offer_step(query);
}

/* Offers to fill the digit if the house has one place for it besides `lost`. */
static bool
offer_last_place(struct sdk_query *query, const struct sdk_locked_set *set,
    int house, int digit, uint32_t lost)
{
	const struct sdk_topology *topology = query->board->topology;
	uint32_t places = sdk_places(query->board, house)[digit];

	if (!sdk_bits_several(places) || !sdk_is_one(places & ~lost))
		return false;
	sdk_move_fill(&query->step->move,
	    sdk_cell_in(topology, house, sdk_bits_first(places & ~lost)),
	    digit);
	record(query, set);
	query->step->group.house = house;
	return sdk_offer_step(query);
}

/* The single is in another house of the base's kind that the cover crosses. */
static bool
offer_direct_locking(struct sdk_query *query, const struct sdk_locked_set *set)
{
	const struct sdk_topology *t = query->board->topology;
	bool is_line = sdk_is_line(t, set->bases.first);
	int end = is_line ? t->crossing_count : t->pointing_count;

	for (int i = is_line ? t->pointing_count : 0; i < end; i++) {
		const struct sdk_crossing *other = &t->crossings[i];

		if (other->cover == set->covers.first &&
		    (other->in_cover & set->in_cover) == 0 &&
		    t->group[other->base].kind ==
		        t->group[set->bases.first].kind &&
		    offer_last_place(query, set, other->base,
		        sdk_bits_first(set->digits), other->in_base))
			return true;
	}
	return false;
}

static bool
offer_direct_set(struct sdk_query *query, const struct sdk_locked_set *set)
{
	for (int digit = 0; digit < query->board->topology->size; digit++)
		if (offer_last_place(
		        query, set, set->house, digit, set->places))
			return true;
	return false;
}

bool
sdk_find_direct_locking(struct sdk_query *query)
{
	return sdk_each_locking(query, query->technique == SDK_DIRECT_POINTING,
	    offer_direct_locking);
}

bool
sdk_find_direct_sets(struct sdk_query *query)
{
	return sdk_each_hidden_set(query, query->size + 1, offer_direct_set);
}

bool
sdk_find_locking(struct sdk_query *query)
{
	return sdk_each_locking(
	    query, query->technique == SDK_POINTING, offer_removals);
}

/* As locking, but the cells that see all the places need not share a house. */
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
	return sdk_each_naked_set(query, offer_removals);
}

bool
sdk_find_hidden_sets(struct sdk_query *query)
{
	int least_open = (query->is_on_scale ? 2 : 1) * query->size + 1;

	return sdk_each_hidden_set(query, least_open, offer_removals);
}

bool
sdk_find_fish(struct sdk_query *query)
{
	return query->is_on_scale ? sdk_each_fish(query, offer_removals)
	                          : sdk_find_fish_by_digit(query);
}
