/*
 * A *neighbour* of a puzzle, its *seed*, is another with exactly one solution
 * that comes of removing some givens and then adding some. It has the seed's
 * rules and marks. The seed itself may have any number of solutions.
 */
#ifndef SDK_HUNT_NEAR_H
#define SDK_HUNT_NEAR_H

#include "solve/goal.h"

struct sdk_near_options {
	int removed, added;
	bool in_place; /* add only in cells that were emptied */

	enum sdk_simd_level level;
	double deadline;                    /* the calls below may put it off */
	const struct sdk_thread_pool *team; /* or NULL */

	/* Both are called on the caller's thread. Neither may be NULL. */
	void (*visit)(const char *neighbour, void *context);
	void (*pause)(void *context); /* none will come for a while */
	void *context;
};

/*
 * Visits each neighbour once, in an order that depends only on the seed and the
 * change, and in bounded memory. Returns false if memory fails, or the deadline
 * passes; those visited are then the first in that order.
 */
bool sdk_visit_neighbours(
    const struct sdk_puzzle *seed, const struct sdk_near_options *how);

#endif
