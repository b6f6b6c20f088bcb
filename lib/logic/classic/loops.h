/*
 * A unique loop is an even ring of cells that share two digits, with two cells
 * in each house that it touches. Were those digits all that the cells had, they
 * could be swapped for a second solution. So one of the extras is true.
 */
#ifndef SDK_LOGIC_CLASSIC_LOOPS_H
#define SDK_LOGIC_CLASSIC_LOOPS_H

#include "logic/classic/geometry.h"
#include "logic/finder.h"

enum { SDK_LONGEST_LOOP = 2 * SDK_CLASSIC };

struct sdk_loop {
	const struct sdk_board *board;
	uint32_t pair;
	uint32_t
	    places[SDK_CLASSIC_HOUSES]; /* that a loop could pass through */
	int cell[SDK_LONGEST_LOOP], length;

	struct sdk_step *best; /* from any loop so far */
};

/* Tries each use of a closed loop, and keeps a step that beats the best. */
void sdk_loop_exploit(struct sdk_loop *loop);

#endif
