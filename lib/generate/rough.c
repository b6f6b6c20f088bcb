#include "generate/rough.h"

#include "logic/classic/geometry.h"
#include "logic/ladder.h"
#include "logic/techniques/set_vectors.h"

/* Removes every candidate that leads to its own removal, link by link. */
static bool
use_chains(struct sdk_rough *rough, struct sdk_board *board)
{
	const struct sdk_implications *graph = &rough->graph;

	sdk_implications_build(&rough->graph, board);
	sdk_reach_start(&rough->reach, graph, SDK_ALL_LINKS);
	while (sdk_reach_extend(&rough->reach))
		continue;
	for (int i = 0; i < graph->count; i++)
		if (rough->reach.chain[2 * i + 1] != 0)
			sdk_board_remove(board, graph->candidates[i].cell,
			    graph->candidates[i].digit);
	return rough->reach.has_chain;
}

static bool
use_singles(struct sdk_board *board)
{
	int before = board->unfilled;

	for (int house = 0; house < SDK_CLASSIC_HOUSES; house++) {
		const uint32_t *places = sdk_places(board, house);

		for (uint32_t digits; (digits = sdk_sets_sized(places,
		                           SDK_CLASSIC_STRIDE, 1, 1)) != 0;) {
			int digit = sdk_bits_first(digits);

			sdk_board_fill(board,
			    sdk_house_cell(
			        house, sdk_bits_first(places[digit])),
			    digit);
		}
	}
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		if (sdk_size_of(board->candidates[cell]) == 1)
			sdk_board_fill(board, cell,
			    sdk_bits_first(board->candidates[cell]));
	return board->unfilled < before;
}

bool
sdk_use_technique(struct sdk_board *board, enum sdk_technique technique)
{
	struct sdk_deducer deducer = { .topology = board->topology };
	struct sdk_step step;
	struct sdk_query query = { board, technique, .is_on_scale = true,
		.step = &step };

	step.proof = NULL;
	sdk_step_clear(&step);
	if (!sdk_run_finder(&deducer, &query))
		return false;
	sdk_move_apply(&step.move, board);
	return true;
}

static bool
use_pattern(struct sdk_board *board)
{
	return sdk_use_technique(board, SDK_POINTING) ||
	    sdk_use_technique(board, SDK_CLAIMING) ||
	    sdk_use_technique(board, SDK_HIDDEN_PAIR) ||
	    sdk_use_technique(board, SDK_NAKED_TRIPLE);
}

bool
sdk_solve_simply(struct sdk_board *board)
{
	while (board->unfilled > 0)
		if (!use_singles(board) && !use_pattern(board))
			return false;
	return true;
}

bool
sdk_solve_roughly(struct sdk_rough *rough, struct sdk_board *board)
{
	rough->graph.count = -1;
	while (use_chains(rough, board))
		if (sdk_solve_simply(board))
			return true;
	return false;
}
