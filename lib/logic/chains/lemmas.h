/* What a net that has stalled can learn from the board as it now stands. */
#ifndef SDK_LOGIC_CHAINS_LEMMAS_H
#define SDK_LOGIC_CHAINS_LEMMAS_H

#include "logic/chains/grow.h"
#include "logic/chains/harvest.h"

/* Each uses only what the assumption caused, and says if it added any. */

/* The first kind of pattern that adds anything. */
bool sdk_apply_patterns(struct sdk_growth *g, const struct sdk_board *now);

/* The moves of an inner search, best first. */
bool sdk_apply_harvest(struct sdk_growth *g,
    const struct sdk_implications *inner, const struct sdk_harvest *harvest);

#endif
