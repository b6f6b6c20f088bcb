/*
 * The simplest unavoidable sets of a classic 9x9 solution. A *pair* is two
 * digits, or two lines of one band or stack. A *cycle* is a part of a pair's
 * cells in which the two can change places, and leave another solution. So a
 * given that is alone in some cycle is needed. That settles half of the givens
 * of a minimal puzzle, for the price of one question to the solver.
 */
#ifndef SDK_HUNT_CYCLES_H
#define SDK_HUNT_CYCLES_H

#include <stdbool.h>
#include <stdint.h>

#include "puzzle/rules.h"

/*
 * A word is a set of pairs. Each pair has nine *links* of two cells: for two
 * digits a link is a row, and for two lines it is a digit.
 */
struct sdk_cycles {
	uint64_t joined[SDK_CLASSIC][SDK_CLASSIC]; /* two links share a cycle */
	uint64_t given[SDK_CLASSIC], given_twice[SDK_CLASSIC]; /* in a link */
};

/* Starts with every cell given, or with none. */
void sdk_cycles_find(
    struct sdk_cycles *cycles, const char *solution, bool full);

/* Tells of a given that goes, or comes back. */
void sdk_cycles_toggle(
    struct sdk_cycles *cycles, int cell, char symbol, bool given);

/* Whether a given is alone in some cycle. */
bool sdk_cycles_need(const struct sdk_cycles *cycles, int cell, char symbol);

#endif
