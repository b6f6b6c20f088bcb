/* The functions of struct sdk_kernel, over the vector layer in scope. */
#ifndef SDK_SOLVE_KERNEL_ROUND_H
#define SDK_SOLVE_KERNEL_ROUND_H

#include "solve/kernel/boxes.h"

#include "solve/kernel/choose.h"
#include "solve/kernel/deadly.h"
#include "solve/kernel/transpose.h"
#include "solve/kernel/triads.h"

enum {
	/* With two, transposing dominates. With four, many sweeps are idle. */
	SWEEPS = 3,
	SHALLOW_SWEEPS = 2,

	/*
	 * A lane guesses once fewer boxes than this are changing. Waiting until
	 * none changes costs more in rounds than it saves in nodes.
	 */
	ACTIVE_BOXES = 3
};

/* Three vectors of symbols cover a grid. The last overlaps the second. */
static const int thirds[3] = { 0, SYMBOLS, LAST_CELL + 1 - SYMBOLS };

static void
load(struct sdk_node *node, const char *cells, const uint32_t *marks)
{
	UNROLLED
	for (int i = 0; i < 3; i++)
		symbols_to_sets(node->cell + thirds[i], cells + thirds[i]);
	if (marks == NULL)
		return;

	/* The last cell is apart, so that -O2 vectorises the loop. */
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

static void
advance(struct sdk_round *round)
{
	struct grids grids;
	struct house_counts counts;
	struct findings found = { .least = broadcast(1) };

	gather_nodes(grids.cell, round->from);
	if (round->shallow)
		outline_boxes(&grids, false);
	else
		outline_boxes(&grids, true);
	for (int i = round->shallow ? SHALLOW_SWEEPS : SWEEPS; i > 1; i--) {
		plain_sweep(&grids);
		if ((round->triads & round->busy) != 0)
			apply_triads(&grids, round->triads);
	}
	sweep(&grids, &found);
	scatter_nodes(round->to, grids.cell);

	uint32_t alive =
	    round->busy & zero_lanes(found.broken) & ~zero_lanes(found.least);
	uint32_t calm = zero_lanes(
	    subtract_or_zero(found.changes, broadcast(ACTIVE_BOXES - 1)));

	/*
	 * If each box has one place for each digit, so has each row and column:
	 * the last box of each band and stack was checked against final
	 * outlines.
	 */
	round->dead = round->busy & ~alive;
	round->solved = alive & zero_lanes(found.unsettled);
	round->stuck = alive & (round->shallow ? alive : calm) & ~round->solved;
	round->deadly = 0;
	if (round->stuck == 0)
		return;
	count_open_cells(&counts, grids.cell);
	choose(&counts, round);
	round->deadly = deadly_lanes(&counts, round);
}

#endif
