/*
 * A *rough* solve has about the power of the deducer up to its single chains.
 * It takes deductions as they come, not the easiest first, so it is far quicker
 * than rating, but it can only guess at a rating.
 */
#ifndef SDK_GENERATE_ROUGH_H
#define SDK_GENERATE_ROUGH_H

#include "logic/chains/reach.h"

/* Scratch space, too large for a stack. */
struct sdk_rough {
	struct sdk_implications graph;
	struct sdk_reach reach;
};

/* Plays a use of a technique that is no chain, if it has one. */
bool sdk_use_technique(struct sdk_board *board, enum sdk_technique technique);

/*
 * Each goes on until the board is full or stalls, and returns whether it is
 * full. The first has no chains, and the second starts where that stalled.
 */
bool sdk_solve_simply(struct sdk_board *board);
bool sdk_solve_roughly(struct sdk_rough *rough, struct sdk_board *board);

#endif
