/*
 * Making puzzles with exactly one solution. Each attempt has a number, and its
 * result depends only on that number and the recipe.
 */
#ifndef SDK_GENERATE_GENERATE_H
#define SDK_GENERATE_GENERATE_H

#include "generate/recipe.h"

/*
 * Makes `count` attempts, numbered from `first`. At 9x9, some hundreds at once
 * are fastest. Once `wanted` are accepted, the rest may be left as misses.
 * Returns false if memory fails or the recipe's deadline passes.
 */
bool sdk_make_attempts(const struct sdk_recipe *recipe, uint64_t first,
    struct sdk_attempt *attempts, size_t count, uint64_t wanted);

#endif
