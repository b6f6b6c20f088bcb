/* Rating a finished puzzle, and holding it against the difficulty asked for. */
#ifndef SDK_GENERATE_JUDGE_H
#define SDK_GENERATE_JUDGE_H

#include "generate/recipe.h"

/*
 * Whether the puzzle has the recipe's band and technique, if any. If so,
 * *tenths is its rating; if not, it passes the band only if the puzzle is too
 * hard. The deducer has the puzzle's rules, for no one grade.
 */
bool sdk_judge(const struct sdk_recipe *recipe, struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, int *tenths);

#endif
