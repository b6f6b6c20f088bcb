/*
 * The depth of trial and error, after Denis Berthier. Depth 0 is singles, and
 * what each clue rules out by itself. Depth n also removes each candidate
 * which, if assumed, leads to a contradiction at depth n - 1. The order of
 * removals does not affect the result.
 */
#ifndef SDK_LOGIC_DEPTH_DEPTH_H
#define SDK_LOGIC_DEPTH_DEPTH_H

#include "logic/depth/classic_depth.h"

/* The least depth that solves a puzzle, which has just this solution. */
struct sdk_depth sdk_depth_of(const struct sdk_puzzle *puzzle,
    const char *solution, enum sdk_simd_level level, double deadline);

#endif
