/*
 * XY-wing and XYZ-wing. A pivot that is x or y (or z) sees one cell that is x
 * or z and one that is y or z. Some cell of the wing is therefore z.
 */
#include "logic/techniques/patterns.h"
#include "logic/techniques/techniques.h"

static bool
try_wing(const struct sdk_question *q, struct sdk_step *step, const int wing[3])
{
	const uint16_t *candidates = q->board->candidates;
	uint32_t one = candidates[wing[0]], other = candidates[wing[1]],
	         pivot = candidates[wing[2]];
	uint32_t shared = one & other;

	if (sdk_size_of(shared) != 1 ||
	    pivot != (q->size == 2 ? one ^ other : one | other))
		return false;

	int z = sdk_bits_first(shared);

	sdk_move_remove_seen_by(&step->move, q->board, wing, q->size, z);
	if (!step->move.removes)
		return false;
	sdk_cell_list_add_all(&step->cells, q->board, wing, 3);
	step->form.technique = q->size == 2 ? SDK_XY_WING : SDK_XYZ_WING;
	return true;
}

/* The pivot's peers that have two candidates, of which it has size - 1. */
static int
list_tips(const struct sdk_question *q, const uint16_t *pairs, int pivot,
    int tips[SDK_PEERS])
{
	const uint16_t *candidates = q->board->candidates;
	int count = 0;

#pragma GCC unroll 3
	for (int i = 0; i < SDK_HOUSE_KINDS; i++) {
		int house = sdk_nth_house(pivot, i);

		for (uint32_t places = pairs[house] & sdk_nth_peers(pivot, i);
		     places != 0;) {
			int tip = sdk_house_cell(house, sdk_bits_pop(&places));

			tips[count] = tip;
			count += sdk_size_of(candidates[tip] &
			             candidates[pivot]) == q->size - 1;
		}
	}
	return count;
}

bool
sdk_wing(const struct sdk_question *q, struct sdk_step *step)
{
	uint16_t pairs[SDK_CLASSIC_HOUSES];

	sdk_find_small_cells(q->board, 2, pairs);
	for (int pivot = 0; pivot < SDK_CLASSIC_CELLS; pivot++) {
		if (sdk_size_of(q->board->candidates[pivot]) != q->size)
			continue;

		int tips[SDK_PEERS], count = list_tips(q, pairs, pivot, tips);

		for (int i = 0; i < count; i++)
			for (int j = i + 1; j < count; j++)
				if (try_wing(q, step,
				        (int[]){ tips[i], tips[j], pivot }))
					return true;
	}
	return false;
}
