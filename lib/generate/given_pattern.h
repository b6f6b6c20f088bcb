/* Puzzles whose givens are in the filled cells of a grid, the pattern. */
#ifndef SDK_GENERATE_GIVEN_PATTERN_H
#define SDK_GENERATE_GIVEN_PATTERN_H

#include "base/random.h"
#include "generate/recipe.h"

/* Whether a quick test proves that the pattern has no unique puzzle. */
bool sdk_pattern_is_hopeless(const struct sdk_grid *grid, const char *pattern);

/*
 * Makes a puzzle on the recipe's pattern from each reduction's solution, which
 * is then out of date. Each has its own stream of random numbers. A puzzle that
 * does not become unique is left as an empty string. Returns false if memory
 * fails or the deadline passes.
 */
bool sdk_fit_pattern(const struct sdk_recipe *recipe,
    struct sdk_reduction *carvings, struct sdk_random *randoms, size_t count);

#endif
