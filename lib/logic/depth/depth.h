/*
 * The depth of trial and error, after Denis Berthier. Depth 0 is singles, and
 * what each clue rules out by itself. Depth n also removes each candidate
 * which, if assumed, leads to a contradiction at depth n - 1. The order of
 * removals does not affect the result.
 */
#ifndef SDK_LOGIC_DEPTH_DEPTH_H
#define SDK_LOGIC_DEPTH_DEPTH_H

#include "puzzle/puzzle.h"
#include "simd/level.h"

struct sdk_depth {
	int depth;
	bool gave_up; /* at the deadline; the depth is a lower bound */
	bool failed;  /* for want of memory */
};

/* The least depth that solves a puzzle, which has just this solution. */
struct sdk_depth sdk_depth_of(const struct sdk_puzzle *puzzle,
    const char *solution, enum sdk_simd_level level, double deadline);

/* It calls this for a classic 9x9, where many trials can run at once. */
struct sdk_depth sdk_classic_depth(const struct sdk_puzzle *puzzle,
    const char *solution, enum sdk_simd_level level, double deadline);

#endif
