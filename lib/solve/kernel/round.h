/* The functions of struct sdk_kernel, over the vector layer in scope. */
#ifndef SDK_SOLVE_KERNEL_ROUND_H
#define SDK_SOLVE_KERNEL_ROUND_H

#include "solve/kernel/propagate.h"

#include "solve/kernel/choose.h"
#include "solve/kernel/deadly.h"
#include "solve/kernel/inspect.h"
#include "solve/kernel/transpose.h"
#include "solve/kernel/triads.h"

enum {
	/* With two the transposes weigh more, and with four, idle sweeps. */
	SWEEPS = 3,
	SHALLOW_SWEEPS = 2,

	/*
	 * A lane guesses once fewer boxes than this are changing. Waiting for
	 * none costs more in rounds than it saves in nodes.
	 */
	LIVELY_BOXES = 3
};

/* Three stretches cover a grid. The last overlaps the second. */
static const int thirds[3] = { 0, SYMBOLS, LAST_CELL + 1 - SYMBOLS };

static void
load(struct sdk_node *node, const char *cells, const uint32_t *marks)
{
	UNROLLED
	for (int i = 0; i < 3; i++)
		symbols_to_sets(node->cell + thirds[i], cells + thirds[i]);
	if (marks == NULL)
		return;

	/* Whole vectors and then the last cell, so that -O2 vectorises it. */
	for (int i = 0; i < LAST_CELL; i++)
		node->cell[i] &= (uint16_t)marks[i];
	node->cell[LAST_CELL] &= (uint16_t)marks[LAST_CELL];
}

static void
store(char *solution, const struct sdk_node *node)
{
	UNROLLED
	for (int i = 0; i < 3; i++)
		sets_to_symbols(solution + thirds[i], node->cell + thirds[i]);
}

/* Does the last sweep, and returns the lanes in which it changed few boxes. */
INLINE uint32_t
sweep_for_calm(struct board *board)
{
	vector before[9], changes = { 0 };

	UNROLLED
	for (int i = 0; i < 9; i++)
		before[i] = outline_sum(&board->box[i]);
	sweep(board);
	UNROLLED
	for (int i = 0; i < 9; i++)
		changes += minimum(
		    before[i] - outline_sum(&board->box[i]), broadcast(1));
	return zero_lanes(
	    subtract_or_zero(changes, broadcast(LIVELY_BOXES - 1)));
}

/* Returns the lanes that had better guess than be swept again. */
INLINE uint32_t
propagate(struct board *board, const struct sdk_round *round)
{
	if (round->shallow)
		outline_boxes(board, false);
	else
		outline_boxes(board, true);
	for (int i = round->shallow ? SHALLOW_SWEEPS : SWEEPS; i > 1; i--) {
		sweep(board);
		if ((round->triads & round->busy) != 0)
			apply_triads(board, round->triads);
	}
	if (!round->shallow)
		return sweep_for_calm(board);
	sweep(board);
	return round->busy;
}

static void
advance(struct sdk_round *round)
{
	struct board board;
	struct census census;

	gather_nodes(board.cell, round->from);

	uint32_t calm = propagate(&board, round);

	scatter_nodes(round->to, board.cell);

	uint32_t alive = round->busy & live_lanes(&board);

	round->dead = round->busy & ~alive;
	round->solved = alive & tight_lanes(&board);
	round->stuck = alive & calm & ~round->solved;
	round->deadly = 0;
	if (round->stuck == 0)
		return;
	take_census(&census, board.cell);
	choose(&census, round);
	round->deadly = deadly_lanes(&census, round);
}

#endif
