/*
 * Locked candidates, sets and fish are one idea: N things that between them
 * have only N options use those options up. The rungs take the first pattern
 * that does some good; dynamic chains take them all.
 */
#ifndef SDK_LOGIC_TECHNIQUES_PATTERNS_H
#define SDK_LOGIC_TECHNIQUES_PATTERNS_H

#include "logic/board.h"

/*
 * Within the base units, the digits lie only in the cover. So they go from the
 * rest of the cover units, or for a hidden set, other digits go from the cells.
 */
struct sdk_pattern {
	enum { SDK_LOCKED, SDK_NAKED_SET, SDK_HIDDEN_SET } kind;
	uint32_t digits;
	uint32_t bases,
	    covers; /* SDK_LOCKED, which includes fish: sets of units */
	int unit;   /* the sets: a unit, and places in it */
	uint32_t places;
};

/* Returns true to end the search, which then returns true too. */
typedef bool sdk_pattern_visitor(const struct sdk_board *board,
    const struct sdk_pattern *pattern, void *context);

/* Each visits its patterns in the order that the scale lays down. */
bool sdk_each_locking(
    const struct sdk_board *board, sdk_pattern_visitor *visit, void *context);
bool sdk_each_naked_set(const struct sdk_board *board, int size,
    sdk_pattern_visitor *visit, void *context);
bool sdk_each_hidden_set(const struct sdk_board *board, int size,
    int least_open, sdk_pattern_visitor *visit, void *context);
bool sdk_each_fish(const struct sdk_board *board, int size,
    sdk_pattern_visitor *visit, void *context);

/* The places in a unit that lie in any of a set of units. */
uint32_t sdk_places_within(int unit, uint32_t units);

/* A pattern's eliminations, as the digits to remove from places in a unit. */
struct sdk_sweep {
	int unit;
	uint32_t places, digits;
};

/* Fills up to four sweeps, and returns how many. */
int sdk_pattern_sweeps(
    const struct sdk_pattern *pattern, struct sdk_sweep sweeps[4]);

#endif
