/* A set of the puzzles made so far, so that none is written twice. */
#ifndef SDK_GENERATE_PUZZLE_SET_H
#define SDK_GENERATE_PUZZLE_SET_H

#include "base/span.h"

/* All zeros is an empty set. */
struct sdk_puzzle_set {
	uint64_t *hashes; /* 0 in a free slot */
	size_t count, capacity;
	bool failed; /* memory ran out */
};

/*
 * Adds a puzzle, and returns whether it was new. Only hashes are kept, so two
 * puzzles are taken for one with a chance of about 1 in 2^63.
 */
bool sdk_puzzle_set_add(struct sdk_puzzle_set *set, struct sdk_span cells);

void sdk_puzzle_set_free(struct sdk_puzzle_set *set);

#endif
