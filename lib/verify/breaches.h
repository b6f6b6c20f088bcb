/* A variant's clues, each checked as its rule is stated. */
#ifndef SDK_VERIFY_BREACHES_H
#define SDK_VERIFY_BREACHES_H

#include "verify/trial.h"

/*
 * Calls back with each breach. A blank may stand for any digit, so a clue with
 * blanks is reported only if no way to fill them could mend it.
 */
void sdk_each_breach(const struct sdk_rules *rules, const char *cells,
    sdk_breach_visitor *visit, void *context);

#endif
