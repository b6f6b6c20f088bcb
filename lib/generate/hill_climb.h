/*
 * Few random puzzles are hard, and rating one costs far more than making it. So
 * when high ratings are asked for, each puzzle is first improved by hill
 * climbing, until a cheap test predicts that it is hard enough.
 */
#ifndef SDK_GENERATE_HILL_CLIMB_H
#define SDK_GENERATE_HILL_CLIMB_H

#include "base/random.h"
#include "generate/recipe.h"

bool sdk_recipe_climbs(const struct sdk_recipe *recipe);

/*
 * Puts back the givens of a blank cell's orbit, if the cell is the first of it.
 * Returns how many givens that added.
 */
int sdk_restore_orbit(
    const struct sdk_recipe *recipe, struct sdk_reduction *c, int cell);

/*
 * Replaces minimal 9x9 puzzles by harder ones with the same solutions. Each has
 * its own stream of random numbers. A puzzle that stays too easy becomes an
 * empty string. Returns false if memory fails.
 */
bool sdk_climb(const struct sdk_recipe *recipe, struct sdk_reduction *carvings,
    struct sdk_random *randoms, size_t count);

#endif
