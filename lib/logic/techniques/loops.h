/*
 * A unique loop is an even ring of cells that share two digits, with two cells
 * in each unit that it touches. Were those digits all that the cells had, they
 * could be swapped for a second solution. So one of the extras is true.
 */
#ifndef SDK_LOGIC_TECHNIQUES_LOOPS_H
#define SDK_LOGIC_TECHNIQUES_LOOPS_H

#include "logic/step.h"

enum { SDK_LONGEST_LOOP = 2 * SDK_NINE };

struct sdk_loop {
	const struct sdk_board *board;
	uint32_t pair;
	int cell[SDK_LONGEST_LOOP], length;

	/* The best move from any loop so far, and what it is ranked by. */
	struct sdk_step *best;
	double best_rating;
	int best_type;
};

/* Tries each way of using a closed loop, and keeps a move that beats the best.
 */
void sdk_loop_exploit(struct sdk_loop *loop);

#endif
