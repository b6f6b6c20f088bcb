/* Puzzles that human techniques solve, under any rules. */
#ifndef SDK_GENERATE_BY_LOGIC_H
#define SDK_GENERATE_BY_LOGIC_H

#include "generate/recipe.h"

/* Makes one attempt. Returns false if memory or time runs out. */
bool sdk_generate_by_logic(const struct sdk_recipe *recipe, uint64_t number,
    struct sdk_attempt *attempt);

#endif
