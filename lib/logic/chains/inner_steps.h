/*
 * Inner steps restart a net that has stalled. They are found on the board as it
 * stands under the assumption, and count only if the assumption brought them
 * about. Each function returns whether it added any.
 */
#ifndef SDK_LOGIC_CHAINS_INNER_STEPS_H
#define SDK_LOGIC_CHAINS_INNER_STEPS_H

#include "logic/chains/net_builder.h"
#include "logic/chains/ranking.h"

/* Adds the first kind of locked set that helps. `changed` is as in a query. */
bool sdk_apply_patterns(struct sdk_net_builder *b, const struct sdk_board *now,
    const sdk_digits *changed);

/* Adds the moves of an inner search, best first. */
bool sdk_apply_inner_chains(struct sdk_net_builder *b,
    const struct sdk_implications *inner, const struct sdk_ranking *ranking);

#endif
