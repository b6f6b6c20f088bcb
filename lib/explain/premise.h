/* What a condition says, and for one that is derived, why. */
#ifndef SDK_EXPLAIN_PREMISE_H
#define SDK_EXPLAIN_PREMISE_H

#include "explain/coordinates.h"

/* "the 17 cage at r1c1", or "r1c1+r1c2=7 from the total of row 1" */
void sdk_name_condition(
    const struct sdk_voice *v, const struct sdk_condition *condition);

/*
 * "the arrow at r1c1 totals the digit in its circle". Returns false if that is
 * only a name, as for a cage or a custom rule.
 */
bool sdk_say_premise(
    const struct sdk_voice *v, const struct sdk_condition *condition);

/* Whether all it says is that its cells have some total, in values. */
bool sdk_is_total(const struct sdk_topology *topology,
    const struct sdk_condition *condition, int *total);

#endif
