/*
 * Locked candidates, sets and fish are one idea: N things that between them
 * have only N options use those options up. Finders offer them as steps,
 * and dynamic chains take them as lemmas.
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
	struct sdk_house_set bases,
	    covers; /* of SDK_LOCKED, which includes fish */

	/* Of the sets: a group, and places in it. */
	int house;
	uint32_t places;
};

/* Returns true to end the search, which then returns true too. */
typedef bool sdk_pattern_visitor(const struct sdk_board *board,
    const struct sdk_pattern *pattern, void *context);

/*
 * Each visits those of its patterns that remove something, in the order that
 * the scale lays down. A size is from 2 to 4. A locking's base is a region, or
 * else a line.
 */
bool sdk_each_locking(const struct sdk_board *board, bool of_regions,
    sdk_pattern_visitor *visit, void *context);
bool sdk_each_naked_set(const struct sdk_board *board, int size,
    bool is_on_scale, sdk_pattern_visitor *visit, void *context);
bool sdk_each_hidden_set(const struct sdk_board *board, int size,
    int least_open, sdk_pattern_visitor *visit, void *context);
bool sdk_each_fish(const struct sdk_board *board, int size,
    sdk_pattern_visitor *visit, void *context);

/* The places in a house that lie in any of a set of houses. */
uint32_t sdk_places_within(const struct sdk_topology *topology, int house,
    struct sdk_house_set houses);

/*
 * A pattern's eliminations as *sweeps*: digits to remove from places in a
 * house. Returns how many there are.
 */
int sdk_pattern_sweeps(const struct sdk_topology *topology,
    const struct sdk_pattern *pattern, struct sdk_cell_group sweeps[4]);

/* Makes it the step's pattern. */
void sdk_pattern_record(
    const struct sdk_pattern *pattern, struct sdk_step *step);

#endif
