/* The sentence that justifies a step. */
#ifndef SDK_EXPLAIN_REASONS_H
#define SDK_EXPLAIN_REASONS_H

#include "explain/coordinates.h"

/*
 * The step must have been found with a proof, and that must be whole. The voice
 * has the board before the step.
 */
typedef void sdk_sentence(
    const struct sdk_voice *v, const struct sdk_step *step);

/* For a step of any technique but the nested ones. */
sdk_sentence sdk_say_reason;

/* It calls on these, which other files of this folder define. */
sdk_sentence sdk_say_loop, sdk_say_hidden_rectangle, sdk_say_bug;
sdk_sentence sdk_say_common_peer, sdk_say_alternating;
sdk_sentence sdk_say_cycle, sdk_say_forcing, sdk_say_trial;
sdk_sentence sdk_say_condition, sdk_say_thermometer, sdk_say_required,
    sdk_say_cases;

/* "last place in row 4", for a link of a proof. */
void sdk_say_ground(const struct sdk_voice *v, int ground);

#endif
