/*
 * Locked candidates, sets and fish are one idea: N things that between them
 * have only N options use those options up. Finders offer them as steps,
 * and dynamic chains take them as lemmas.
 */
#ifndef SDK_LOGIC_TECHNIQUES_LOCKED_H
#define SDK_LOGIC_TECHNIQUES_LOCKED_H

#include "logic/finder.h"

/*
 * Within the base houses, the digits lie only in the cover. So they go from the
 * rest of the cover houses, or for a hidden set, other digits go from the
 * cells.
 */
struct sdk_locked_set {
	enum { SDK_LOCKED_DIGIT, SDK_NAKED_SET, SDK_HIDDEN_SET } kind;
	uint32_t digits;

	/* Of SDK_LOCKED_DIGIT, which includes fish. */
	struct sdk_house_set bases, covers;
	uint32_t in_base, in_cover; /* the places at which those cross */

	/* Of the sets: a group, and places in it. */
	int house;
	uint32_t places;
};

/* Returns true to end the search, which then returns true too. */
typedef bool sdk_locked_visitor(
    struct sdk_query *query, const struct sdk_locked_set *set);

/*
 * Each visits those of its patterns that remove something, in the order that
 * the scale lays down. A size is from 2 to 4. A locking's base is a region, or
 * else a line.
 */
bool sdk_each_locking(
    struct sdk_query *query, bool of_regions, sdk_locked_visitor *visit);
bool sdk_each_naked_set(struct sdk_query *query, sdk_locked_visitor *visit);
bool sdk_each_hidden_set(
    struct sdk_query *query, int least_open, sdk_locked_visitor *visit);
bool sdk_each_fish(struct sdk_query *query, sdk_locked_visitor *visit);

/*
 * A pattern's eliminations as *removals*: digits to remove from places in a
 * house. Returns how many there are.
 */
int sdk_locked_removals(
    const struct sdk_locked_set *set, struct sdk_cell_group removals[4]);

#endif
