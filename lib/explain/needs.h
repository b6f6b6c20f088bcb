/* What a step rests on, so that a hint can leave out the steps it can spare. */
#ifndef SDK_LOGIC_NEEDS_H
#define SDK_LOGIC_NEEDS_H

#include "logic/step.h"

/*
 * Adds each candidate that has to be gone for the step, which was found
 * with a proof, to hold. In doubt it adds too many, never too few.
 */
void sdk_step_needs(
    const struct sdk_step *step, uint16_t gone[SDK_CLASSIC_CELLS]);

#endif
