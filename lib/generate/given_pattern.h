/* A *pattern* is a grid whose filled cells are to be a puzzle's givens. */
#ifndef SDK_GENERATE_GIVEN_PATTERN_H
#define SDK_GENERATE_GIVEN_PATTERN_H

#include "base/random.h"
#include "generate/recipe.h"

/* Whether a glance shows that no puzzle on it has just one solution. */
bool sdk_pattern_is_hopeless(const struct sdk_grid *grid, const char *pattern);

/*
 * Makes each minimizing's puzzle one on the recipe's pattern, starting from its
 * solution, which is then out of date. Each has its own stream of random
 * numbers. One that falls short is left as an empty string. Returns false if
 * memory fails, or the deadline passes.
 */
bool sdk_fit_pattern(const struct sdk_recipe *recipe,
    struct sdk_reduction *carvings, struct sdk_random *randoms, size_t count);

#endif
