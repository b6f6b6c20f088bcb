#ifndef SDK_EXPLAIN_JSON_STEP_H
#define SDK_EXPLAIN_JSON_STEP_H

#include "explain/coordinates.h"

/* Appends the fields `cells`, `links` and `pattern`, each after a comma. */
void sdk_json_put_pattern(
    const struct sdk_voice *v, const struct sdk_step *step);

#endif
