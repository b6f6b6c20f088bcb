/* What a net that has stalled can learn from the board as it now stands. */
#ifndef SDK_LOGIC_CHAINS_INNER_STEPS_H
#define SDK_LOGIC_CHAINS_INNER_STEPS_H

#include "logic/chains/net_builder.h"
#include "logic/chains/ranking.h"

/* Each uses only what the assumption caused, and says if it added any. */

/* The first kind of pattern that adds anything. */
bool sdk_apply_patterns(struct sdk_net_builder *b, const struct sdk_board *now,
    const sdk_digits *changed);

/* The moves of an inner search, best first. */
bool sdk_apply_inner_chains(struct sdk_net_builder *b,
    const struct sdk_implications *inner, const struct sdk_ranking *ranking);

#endif
