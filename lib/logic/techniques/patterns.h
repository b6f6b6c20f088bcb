/*
 * Locked candidates, sets and fish are one idea: N things that between them
 * have only N options use those options up. The rungs take the first pattern
 * that does some good; dynamic chains take them all.
 */
#ifndef SDK_LOGIC_TECHNIQUES_PATTERNS_H
#define SDK_LOGIC_TECHNIQUES_PATTERNS_H

#include "logic/step.h"

/*
 * Within the base houses, the digits lie only in the cover. So they go from the
 * rest of the cover houses, or for a hidden set, other digits go from the
 * cells.
 */
struct sdk_pattern {
	enum { SDK_LOCKED, SDK_NAKED_SET, SDK_HIDDEN_SET } kind;
	uint32_t digits;
	uint32_t bases, covers; /* of SDK_LOCKED, which includes fish */

	/* Of the sets: a house, and places in it. */
	int house;
	uint32_t places;
};

/* Returns true to end the search, which then returns true too. */
typedef bool sdk_pattern_visitor(const struct sdk_board *board,
    const struct sdk_pattern *pattern, void *context);

/*
 * Each visits those of its patterns that remove something, in the order that
 * the scale lays down. A size is from 2 to 4.
 */
bool sdk_each_locking(
    const struct sdk_board *board, sdk_pattern_visitor *visit, void *context);
bool sdk_each_naked_set(const struct sdk_board *board, int size,
    sdk_pattern_visitor *visit, void *context);
bool sdk_each_hidden_set(const struct sdk_board *board, int size,
    int least_open, sdk_pattern_visitor *visit, void *context);
bool sdk_each_fish(const struct sdk_board *board, int size,
    sdk_pattern_visitor *visit, void *context);

/* For each house, its places with from two to `most` candidates. */
void sdk_find_small_cells(const struct sdk_board *board, int most,
    uint16_t places[SDK_CLASSIC_HOUSES]);

/* The places in a house that lie in any of a set of houses. */
uint32_t sdk_places_within(int house, uint32_t houses);

/*
 * A pattern's eliminations as *sweeps*: digits to remove from places in a
 * house. Returns how many there are.
 */
int sdk_pattern_sweeps(
    const struct sdk_pattern *pattern, struct sdk_cell_group sweeps[4]);

/* Makes it the step's pattern. */
void sdk_pattern_record(
    const struct sdk_pattern *pattern, struct sdk_step *step);

#endif
