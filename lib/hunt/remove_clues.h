/* Taking clues from a variant for as long as it keeps its one solution. */
#ifndef SDK_HUNT_REMOVE_CLUES_H
#define SDK_HUNT_REMOVE_CLUES_H

#include "base/random.h"
#include "hunt/hunt.h"
#include "hunt/remove_givens.h"

/*
 * Tries each optional clue once, in the order of the rules if `random` is NULL.
 * Under a symmetry, clues on the same cells or their images go together.
 *
 * If any clue went, sets *fewer to the rules that are left, for the caller to
 * free. Otherwise leaves it alone.
 */
enum sdk_status sdk_remove_clues(const struct sdk_removal_options *how,
    const struct sdk_reduction *reduction, struct sdk_random *random,
    const struct sdk_rules **fewer);

#endif
