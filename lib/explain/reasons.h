/* Each technique's name, and the sentence that justifies a step of it. */
#ifndef SDK_LOGIC_WORDS_REASONS_H
#define SDK_LOGIC_WORDS_REASONS_H

#include "base/buffer.h"
#include "logic/step.h"

/* One word, such as "hidden-single". */
const char *sdk_technique_name(enum sdk_technique technique);

/* The step must have been found with a proof, and that must be whole. */
void sdk_say_reason(struct sdk_buffer *out, const struct sdk_step *step);

#endif
