/* What a step rests on, so that a hint can leave out needless earlier steps. */
#ifndef SDK_EXPLAIN_NEEDS_H
#define SDK_EXPLAIN_NEEDS_H

#include "logic/step.h"

/*
 * Adds to `gone`, by cell, the candidates that must be gone for the step to
 * hold. The step was found with a proof. In doubt it adds too many, never too
 * few.
 */
void sdk_step_needs(const struct sdk_step *step,
    const struct sdk_topology *topology, sdk_digits *gone);

#endif
