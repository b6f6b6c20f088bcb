/*
 * A *pool* is a fixed number of workers on one puzzle. They work in rounds of
 * so many nodes, and share work only between rounds, so what they find does not
 * depend on how many threads run them.
 */
#ifndef SDK_SOLVE_VARIANTS_POOL_H
#define SDK_SOLVE_VARIANTS_POOL_H

#include "solve/variants/worker.h"

enum { SDK_MOST_WORKERS = 16 };

/* The caller sets the goal and the deadline, and leaves the rest zero. */
struct sdk_pool {
	const struct sdk_goal *goal;
	double deadline;

	struct sdk_worker *workers[SDK_MOST_WORKERS];
	int size;
	uint64_t nodes; /* for each, in this round */

	uint64_t count, dead_ends;
	const char *first; /* once there is a count */
	bool failed;       /* for want of memory */
};

/* Starts afresh. With the same network as before, the weight carries over. */
void sdk_pool_start(struct sdk_pool *pool, const struct sdk_network *network,
    const sdk_mask *masks);

/* Returns whether work is left: short of the limit, and with memory for it. */
bool sdk_pool_run(struct sdk_pool *pool, uint64_t nodes);

void sdk_pool_free(struct sdk_pool *pool);

#endif
