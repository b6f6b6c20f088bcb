/*
 * A propagator removes candidates that its constraint rules out. It may miss
 * some, but once all its cells are filled it must fail if they break the
 * constraint. It may assume that no cell still has a filled peer's digit.
 */
#ifndef SDK_MODEL_PROPAGATE_PROPAGATORS_H
#define SDK_MODEL_PROPAGATE_PROPAGATORS_H

#include "model/propagate/domains.h"

typedef bool sdk_propagator(
    struct sdk_domains *domains, const struct sdk_constraint *constraint);

sdk_propagator sdk_propagate_sets, sdk_propagate_sum, sdk_propagate_between,
    sdk_propagate_count, sdk_propagate_same, sdk_propagate_distinct,
    sdk_propagate_sandwich, sdk_propagate_regular, sdk_propagate_connected;

#endif
