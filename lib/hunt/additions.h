/*
 * Finding each given that, if added, would make a puzzle unique. That is a
 * digit in a cell which exactly one of its solutions has.
 */
#ifndef SDK_HUNT_ADDITIONS_H
#define SDK_HUNT_ADDITIONS_H

#include "hunt/hunt.h"

/* Puzzles that share their rules and marks. Each array has a grid for each. */
struct sdk_addition_search {
	const struct sdk_rules *rules;
	const sdk_digits *marks; /* one grid for all, or NULL */
	size_t count;
	const char *cells;
	sdk_digits *additions; /* in: the digits to try; out: those that work */
};

/* Some dozens of 9x9s at once are fastest. A failure leaves no result. */
enum sdk_status sdk_find_additions(const struct sdk_addition_search *puzzles,
    enum sdk_simd_level level, double deadline);

#endif
