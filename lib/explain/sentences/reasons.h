/* The sentence that justifies a step. */
#ifndef SDK_EXPLAIN_SENTENCES_REASONS_H
#define SDK_EXPLAIN_SENTENCES_REASONS_H

#include "explain/sentences/say.h"

/*
 * The step must have been found with a proof, for which memory did not fail.
 * The board is the one before the step.
 */
typedef void sdk_sentence(
    const struct sdk_wording *w, const struct sdk_step *step);

/* The entry point, for a step of any technique but the nested ones. */
sdk_sentence sdk_say_reason;

/* It calls on these, which other files of this folder define. */
sdk_sentence sdk_say_loop, sdk_say_hidden_rectangle, sdk_say_bug;
sdk_sentence sdk_say_common_peer, sdk_say_alternating;
sdk_sentence sdk_say_cycle, sdk_say_forcing, sdk_say_trial;
sdk_sentence sdk_say_condition, sdk_say_thermometer, sdk_say_required,
    sdk_say_cases;

/* "last place in row 4", for a link of a proof. */
void sdk_say_link_reason(const struct sdk_wording *w, int reason);

/* "the 17 cage at r1c1", or "r1c1+r1c2=7 from the total of row 1" */
void sdk_name_condition(
    const struct sdk_wording *w, const struct sdk_condition *condition);

/*
 * "the arrow at r1c1 totals the digit in its circle". Returns false if that is
 * only a name, as for a cage or a custom rule.
 */
bool sdk_state_condition(
    const struct sdk_wording *w, const struct sdk_condition *condition);

/* Whether the condition is just that its cells' values have some total. */
bool sdk_is_total(const struct sdk_topology *topology,
    const struct sdk_condition *condition, int *total);

#endif
