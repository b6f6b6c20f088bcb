/*
 * A pool of workers on one puzzle. They run in rounds of a fixed number of
 * nodes, and share work only between rounds. So their results do not depend on
 * how many threads run them.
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
	uint64_t nodes; /* for each worker, in this round */

	uint64_t count, dead_ends;
	const char *first; /* the first solution, once count > 0 */
	bool failed;       /* memory ran out */
};

/* Starts a search. If the network is the same, the weights carry over. */
void sdk_pool_start(struct sdk_pool *pool, const struct sdk_network *network,
    const sdk_mask *masks);

/* Runs one round. Returns false at the end, at the limit, or on failure. */
bool sdk_pool_run(struct sdk_pool *pool, uint64_t nodes);

void sdk_pool_free(struct sdk_pool *pool);

#endif
