/*
 * XY-wing and XYZ-wing. A pivot cell that is x or y (or z) sees two tips: one
 * that is x or z, and one that is y or z. So some cell of the wing is z.
 */
#include "logic/finder.h"

/* A wing is its two tips, then its pivot. */
static bool
offer_wing(struct sdk_query *query, const int wing[3])
{
	const sdk_digits *candidates = query->board->candidates;
	sdk_digits one = candidates[wing[0]], other = candidates[wing[1]];

	if (!sdk_is_one(one & other) ||
	    candidates[wing[2]] !=
	        (query->size == 2 ? one ^ other : one | other))
		return false;
	sdk_move_remove_seen_by(&query->step->move, query->board, wing,
	    query->size, sdk_bits_first(one & other));
	sdk_cell_list_add_all(&query->step->cells, query->board, wing, 3);
	return sdk_offer_step(query);
}

/* The scale takes the tips house by house: in the pivot's box, row, column. */
static void
order_tips(
    const struct sdk_topology *topology, int pivot, sdk_cell *tips, int count)
{
	const struct sdk_membership *membership = &topology->membership[pivot];

	for (int seat = 0, done = 0; seat < membership->count; seat++) {
		for (int i = done; i < count; i++) {
			sdk_cell tip = tips[i];

			if (sdk_place_of(
			        topology, membership->house[seat], tip) == 0)
				continue;
			for (int j = i; j > done; j--)
				tips[j] = tips[j - 1];
			tips[done++] = tip;
		}
	}
}

/* Lists the pivot's peers that have two candidates, and share size - 1. */
static int
list_tips(const struct sdk_query *query, const struct sdk_cell_set *pairs,
    int pivot, sdk_cell *tips)
{
	const struct sdk_board *board = query->board;
	struct sdk_cell_set near = *pairs;
	int count = 0;

	sdk_set_intersect(&near, &board->topology->peers[pivot]);
	for (int i = 0, all = sdk_set_list(&near, tips); i < all; i++)
		if (sdk_size_of(board->candidates[tips[i]] &
		        board->candidates[pivot]) == query->size - 1)
			tips[count++] = tips[i];
	if (query->is_on_scale && count > 1)
		order_tips(board->topology, pivot, tips, count);
	return count;
}

bool
sdk_find_wings(struct sdk_query *query)
{
	const struct sdk_board *board = query->board;
	sdk_cell tips[SDK_MAX_CELLS];
	struct sdk_cell_set pairs;

	sdk_set_clear(&pairs, board->topology->grid);
	for (int cell = 0; cell < board->topology->cells; cell++)
		pairs.word[cell >> 6] |=
		    (uint64_t)(sdk_size_of(board->candidates[cell]) == 2)
		    << (cell & 63);
	for (int pivot = 0; pivot < board->topology->cells; pivot++) {
		if (sdk_size_of(board->candidates[pivot]) != query->size)
			continue;

		int count = list_tips(query, &pairs, pivot, tips);

		for (int i = 0; i < count; i++)
			for (int j = i + 1; j < count; j++)
				if (offer_wing(query,
				        (int[]){ tips[i], tips[j], pivot }))
					return true;
	}
	return false;
}
