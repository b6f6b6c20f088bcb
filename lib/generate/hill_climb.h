/*
 * Few random puzzles are hard, and rating them all costs far more than making
 * them. So for a hard band each puzzle first *climbs*, by small changes to its
 * givens, until a cheap test says that it looks the part.
 */
#ifndef SDK_GENERATE_HILL_CLIMB_H
#define SDK_GENERATE_HILL_CLIMB_H

#include "base/random.h"
#include "generate/recipe.h"

bool sdk_recipe_climbs(const struct sdk_recipe *recipe);

/*
 * Changes minimal 9x9s into others, each with its own solution and its own
 * stream of random numbers. One that falls short is left as an empty string.
 * Returns false if memory fails.
 */
bool sdk_climb(const struct sdk_recipe *recipe, struct sdk_reduction *carvings,
    struct sdk_random *randoms, size_t count);

#endif
