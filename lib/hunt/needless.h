/* Taking clues from a variant for as long as it keeps its one solution. */
#ifndef SDK_HUNT_NEEDLESS_H
#define SDK_HUNT_NEEDLESS_H

#include "base/random.h"
#include "hunt/minimize.h"

/*
 * Tries each optional clue once, in the order of the rules if `random` is NULL.
 * Under a symmetry, clues on the same cells or their images go together.
 *
 * Returns the rules that are left: how->rules if no clue went, or else new ones
 * for the caller to free. Returns NULL if memory fails, or the deadline passes.
 */
const struct sdk_rules *sdk_drop_needless_clues(
    const struct sdk_minimizing *how, const struct sdk_carving *carving,
    struct sdk_random *random);

#endif
