/* The search for a mistyped digit in a puzzle that has no solution. */
#ifndef SDK_EXPLAIN_SUSPECTS_H
#define SDK_EXPLAIN_SUSPECTS_H

#include "solve/goal.h"

struct sdk_suspects {
	/* Solutions without each given and its marks: 0, 1, or 2 for more. */
	uint8_t without[SDK_MAX_CELLS];
	bool gave_up; /* at the deadline, so that some may be missing */
};

/* Returns false if memory fails. */
bool sdk_find_suspects(struct sdk_suspects *suspects,
    const struct sdk_puzzle *puzzle, enum sdk_simd_level level,
    double deadline);

#endif
