/* Taking clues from a variant for as long as it keeps its one solution. */
#ifndef SDK_HUNT_REMOVE_CLUES_H
#define SDK_HUNT_REMOVE_CLUES_H

#include "base/random.h"
#include "hunt/remove_givens.h"

/*
 * Tries each optional clue once, in the order of the rules if `random` is NULL.
 * Under a symmetry, clues on the same cells or their images go together.
 *
 * Returns the rules that are left: how->rules if no clue went, or else new ones
 * for the caller to free. Returns NULL if memory fails, or the deadline passes.
 */
const struct sdk_rules *sdk_drop_needless_clues(
    const struct sdk_removal_options *how,
    const struct sdk_reduction *reduction, struct sdk_random *random);

#endif
