#ifndef SDK_MODEL_PROPAGATE_PROPAGATE_H
#define SDK_MODEL_PROPAGATE_PROPAGATE_H

#include "model/propagate/domains.h"
#include "model/propagate/network.h"

/* Draws every conclusion. Either way, nothing is left pending. */
bool sdk_propagate_network(
    struct sdk_domains *domains, const struct sdk_network *network);

/* Takes the digits of newly filled cells from their peers, and so on. */
bool sdk_propagate_peers(struct sdk_domains *domains);

/* Draws those of one constraint, on a domains whose peers are clear. */
bool sdk_propagate(
    struct sdk_domains *domains, const struct sdk_constraint *constraint);

/* Draws those of some constraints, with no network. */
bool sdk_propagate_branch(
    struct sdk_domains *domains, const struct sdk_branch *branch);

#endif
