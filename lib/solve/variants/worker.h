/* A depth-first search that can pause, and can give some of its work away. */
#ifndef SDK_SOLVE_VARIANTS_WORKER_H
#define SDK_SOLVE_VARIANTS_WORKER_H

#include "solve/goal.h"
#include "solve/variants/guess.h"

/*
 * A node, apart from its domains. Digits are symmetric while nothing tells them
 * apart. A guess at one of them then stands for all, so each solution below it
 * counts `multiplier` times.
 */
struct sdk_search_node {
	int changed; /* the cell that has yet to be propagated */
	sdk_mask symmetric;
	uint64_t multiplier;
	double portion; /* of the whole tree, if each guess halves it */
};

struct sdk_worker {
	const struct sdk_network *network;
	struct sdk_domains domains;

	/* The stack of nodes to search is from `bottom` to `top` - 1. */
	struct sdk_search_node nodes[SDK_MAX_CELLS + 1];
	sdk_mask *masks;
	int bottom, top;

	struct sdk_guesser guesser;
	double progress; /* the portions of the nodes that are done */
	uint64_t count, dead_ends;
	char first[SDK_MAX_CELLS];
};

/* Makes an idle worker, for free() to free. Returns NULL if memory runs out. */
struct sdk_worker *sdk_worker_new(
    const struct sdk_network *network, double deadline);

/* Drops its work and counts, but not its weights, and starts on these masks. */
void sdk_worker_start(struct sdk_worker *worker, const sdk_mask *masks,
    const struct sdk_goal *goal);

/* Runs until it is idle or late, or has `limit` solutions, or for `nodes`. */
void sdk_worker_run(struct sdk_worker *worker, const struct sdk_goal *goal,
    uint64_t limit, uint64_t nodes);

/* Hands its oldest node, which is probably the largest, to an idle worker. */
void sdk_worker_share(struct sdk_worker *donor, struct sdk_worker *receiver);

/* Adds counts, and saturates instead of overflowing. */
static inline uint64_t
sdk_count_plus(uint64_t count, uint64_t more)
{
	return more < UINT64_MAX - count ? count + more : UINT64_MAX;
}

static inline int
sdk_worker_load(const struct sdk_worker *worker)
{
	return worker->top - worker->bottom;
}

#endif
