/*
 * A verb is all that the tool of its name does, apart from input and output. It
 * reads its options, sets up a filter, has the caller run that, and returns the
 * exit status. Each is in a file of its own name, beside its installed
 * function.
 */
#ifndef SDK_API_VERBS_H
#define SDK_API_VERBS_H

#include "api/filter.h"
#include "api/options.h"

typedef int sdk_verb(struct sdk_options *options, struct sdk_caller *caller);

sdk_verb sdk_canon_verb, sdk_count_verb, sdk_explain_verb, sdk_marks_verb,
    sdk_minimize_verb, sdk_near_verb, sdk_parse_verb, sdk_rate_verb,
    sdk_shuffle_verb, sdk_solve_verb, sdk_verify_verb;

#endif
