#ifndef SDK_MODEL_PROPAGATE_PROPAGATE_H
#define SDK_MODEL_PROPAGATE_PROPAGATE_H

#include "model/propagate/domains.h"
#include "model/propagate/network.h"

/* Propagates to a fixed point. Nothing is left pending, even at a dead end. */
bool sdk_propagate_network(
    struct sdk_domains *domains, const struct sdk_network *network);

/* Removes the digits of filled cells from their peers, until none is new. */
bool sdk_propagate_peers(struct sdk_domains *domains);

/* Propagates one constraint once. The peers must have been propagated. */
bool sdk_propagate(
    struct sdk_domains *domains, const struct sdk_constraint *constraint);

/* Propagates a few constraints to a fixed point, without a network. */
bool sdk_propagate_branch(
    struct sdk_domains *domains, const struct sdk_branch *branch);

#endif
