/*
 * A neighbour of a puzzle, the seed, is another puzzle with exactly one
 * solution that results from removing some givens and then adding some. It has
 * the seed's rules and marks. The seed may have any number of solutions.
 */
#ifndef SDK_HUNT_NEAR_H
#define SDK_HUNT_NEAR_H

#include "hunt/hunt.h"

struct sdk_near_options {
	int removed, added;
	bool in_place; /* add only in cells that were emptied */

	double seconds; /* 0 is no limit */
	enum sdk_simd_level level;
	const struct sdk_thread_pool *pool;
};

/*
 * Visits each neighbour once, in bounded memory, and in an order that depends
 * only on the seed and the change. If it stops early, it has visited the first.
 */
enum sdk_status sdk_visit_neighbours(const struct sdk_puzzle *seed,
    const struct sdk_near_options *how, const struct sdk_visitor *visitor);

#endif
