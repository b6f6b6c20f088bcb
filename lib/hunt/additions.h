/*
 * A *key* of a puzzle is a digit in a cell that exactly one of its solutions
 * has. So the keys are the givens that would each make it unique.
 */
#ifndef SDK_HUNT_ADDITIONS_H
#define SDK_HUNT_ADDITIONS_H

#include "solve/goal.h"

/* Puzzles that share their rules and marks. Each array has a grid for each. */
struct sdk_locks {
	const struct sdk_rules *rules;
	const sdk_digits *marks; /* one grid for all, or NULL */
	size_t count;
	const char *cells;
	sdk_digits *keys; /* in: the digits to try; out: those that are keys */
};

/*
 * Some dozens of 9x9s at once are fastest. Returns false if memory fails, or
 * the deadline passes. The keys then mean nothing.
 */
bool sdk_find_keys(
    const struct sdk_locks *locks, enum sdk_simd_level level, double deadline);

#endif
