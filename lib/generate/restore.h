/* Undoing part of a minimizing, so that the puzzle keeps its symmetry. */
#ifndef SDK_GENERATE_RESTORE_H
#define SDK_GENERATE_RESTORE_H

#include "generate/recipe.h"

/* Gives a 9x9's blank cell and its orbit their digits. Returns how many. */
int sdk_put_back(const struct sdk_recipe *recipe,
    struct sdk_reduction *minimizing, int cell);

#endif
