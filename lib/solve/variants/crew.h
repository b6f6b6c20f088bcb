/*
 * A *crew* is a fixed number of searchers on one puzzle. They work in rounds of
 * so many nodes, and share work only between rounds, so what they find does not
 * depend on how many threads run them.
 */
#ifndef SDK_SOLVE_VARIANTS_CREW_H
#define SDK_SOLVE_VARIANTS_CREW_H

#include "solve/variants/search.h"

enum { SDK_CREW = 16 };

/* The caller sets the goal and the deadline, and leaves the rest zero. */
struct sdk_crew {
	const struct sdk_goal *goal;
	double deadline;

	struct sdk_searcher *searchers[SDK_CREW];
	int hired;
	uint64_t nodes; /* for each, in this round */

	uint64_t count, dead_ends;
	const char *first; /* once there is a count */
	bool failed;       /* for want of memory */
};

/* Starts afresh. With the same network as before, the blame carries over. */
void sdk_crew_start(struct sdk_crew *crew, const struct sdk_network *network,
    const sdk_mask *masks);

/* Returns whether work is left: short of the limit, and with memory for it. */
bool sdk_crew_round(struct sdk_crew *crew, uint64_t nodes);

void sdk_crew_dismiss(struct sdk_crew *crew);

#endif
