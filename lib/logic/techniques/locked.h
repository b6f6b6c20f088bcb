/*
 * Locked candidates, naked and hidden sets, and fish are one idea, the *locked
 * set*: N things that between them have only N options use those options up.
 * Finders offer them as steps, and dynamic chains use them as inner steps.
 */
#ifndef SDK_LOGIC_TECHNIQUES_LOCKED_H
#define SDK_LOGIC_TECHNIQUES_LOCKED_H

#include "logic/finder.h"

struct sdk_locked_set {
	enum { SDK_LOCKED_DIGIT, SDK_NAKED_SET, SDK_HIDDEN_SET } kind;
	uint32_t digits;

	/*
	 * For SDK_LOCKED_DIGIT, which includes fish. Within the base houses the
	 * digit lies only in the covers, so it goes from the rest of those.
	 */
	struct sdk_house_set bases, covers;
	uint32_t in_base, in_cover; /* the places at which those cross */

	/* For the other two: a group, and the set's places in it. */
	int house;
	uint32_t places;
};

/* Returns true to end the search, which then returns true too. */
typedef bool sdk_locked_visitor(
    struct sdk_query *query, const struct sdk_locked_set *set);

/*
 * Each visits the locked sets of its kind that remove something, in the scale's
 * order. The query's size is from 2 to 4. Locking is pointing if `of_regions`,
 * and otherwise claiming. `least_open` is how many blanks a house must have.
 */
bool sdk_each_locking(
    struct sdk_query *query, bool of_regions, sdk_locked_visitor *visit);
bool sdk_each_naked_set(struct sdk_query *query, sdk_locked_visitor *visit);
bool sdk_each_hidden_set(
    struct sdk_query *query, int least_open, sdk_locked_visitor *visit);
bool sdk_each_fish(struct sdk_query *query, sdk_locked_visitor *visit);

/* Lists what it removes, and returns the count. Sets may have spare bits. */
int sdk_locked_removals(
    const struct sdk_locked_set *set, struct sdk_cell_group removals[4]);

#endif
