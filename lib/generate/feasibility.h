/*
 * Which techniques a recipe's puzzles could need, so that a request for any
 * other is refused without a search. A doubtful request is allowed.
 */
#ifndef SDK_GENERATE_FEASIBILITY_H
#define SDK_GENERATE_FEASIBILITY_H

#include "generate/difficulty.h"

/* What all the puzzles of a recipe will have. */
struct sdk_features {
	int size;
	bool is_classic, is_variant;
	bool starts_with_cage; /* a killer with no givens */
	bool has_clues, has_sums;
	bool has_condition[SDK_TECHNIQUES]; /* clues for it to work on */
};

/* Says why a technique cannot be the hardest, to follow its name; or NULL. */
const char *sdk_technique_obstacle(
    const struct sdk_features *features, enum sdk_technique technique);

/* Whether any technique that can be the hardest is rated in the range. */
bool sdk_range_is_feasible(
    const struct sdk_features *features, struct sdk_rating_range range);

#endif
