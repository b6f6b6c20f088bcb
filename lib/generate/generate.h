/*
 * Making puzzles with exactly one solution. Each attempt has a number, and what
 * it yields depends on that and on the recipe alone.
 */
#ifndef SDK_GENERATE_GENERATE_H
#define SDK_GENERATE_GENERATE_H

#include "generate/recipe.h"

/*
 * Makes the attempts that are numbered from `first`. At 9x9, some hundreds at
 * once are fastest. After `wanted` are accepted, the rest may be left as
 * misses. Returns false if memory fails, or the minimizing's deadline passes.
 */
bool sdk_make_attempts(const struct sdk_recipe *recipe, uint64_t first,
    struct sdk_attempt *attempts, size_t count, uint64_t wanted);

#endif
