/*
 * A recipe's *scope* decides which techniques its puzzles could need, so that a
 * request for another is refused without a search. In doubt, it allows one.
 */
#ifndef SDK_GENERATE_FEASIBILITY_H
#define SDK_GENERATE_FEASIBILITY_H

#include "generate/difficulty.h"

struct sdk_scope {
	int size;
	bool is_classic, is_variant;
	bool starts_with_cage; /* a killer with no givens */
	bool has_clues, has_sums;
	bool has_condition[SDK_TECHNIQUES];
};

/* Why a technique cannot be the hardest, to follow its name; or NULL. */
const char *sdk_scope_obstacle(
    const struct sdk_scope *scope, enum sdk_technique technique);

/* Whether some technique that can be the hardest has a rating in the band. */
bool sdk_scope_has_rating(const struct sdk_scope *scope, struct sdk_band band);

#endif
