/* What a step rests on, so that a hint can leave out the steps it can spare. */
#ifndef SDK_EXPLAIN_NEEDS_H
#define SDK_EXPLAIN_NEEDS_H

#include "logic/step.h"

/*
 * Adds to each cell's digits in `gone` the candidates that have to be gone for
 * the step, which was found with a proof, to hold. In doubt it adds too many,
 * never too few.
 */
void sdk_step_needs(const struct sdk_step *step,
    const struct sdk_topology *topology, sdk_digits *gone);

#endif
