/*
 * The simplest unavoidable sets of a classic 9x9 solution. Take a pair of
 * digits, or a pair of lines in one band or stack. Its 18 cells fall into
 * cycles, in each of which the two can be swapped to leave another solution. So
 * a given that is the only one in some cycle is needed. This settles half the
 * givens of a minimal puzzle, and costs about one query to the solver.
 */
#ifndef SDK_HUNT_CYCLES_H
#define SDK_HUNT_CYCLES_H

#include <stdbool.h>
#include <stdint.h>

#include "puzzle/rules.h"

/*
 * Each word has a bit for each of the 54 pairs. The cells of a pair form nine
 * edges of two cells: for two digits an edge lies in a row, and for two lines
 * it holds one digit. The arrays are indexed by edge.
 */
struct sdk_cycles {
	uint64_t joined[SDK_CLASSIC][SDK_CLASSIC]; /* two edges share a cycle */
	uint64_t given[SDK_CLASSIC], given_twice[SDK_CLASSIC]; /* in an edge */
};

/* Starts with every cell given, or with none. */
void sdk_cycles_find(
    struct sdk_cycles *cycles, const char *solution, bool full);

/* Records that a given has been removed, or put back. */
void sdk_cycles_toggle(
    struct sdk_cycles *cycles, int cell, char symbol, bool given);

/* Whether a given is alone in some cycle. */
bool sdk_cycles_need(const struct sdk_cycles *cycles, int cell, char symbol);

#endif
