/*
 * Deciding whether a source's rule fields are its whole puzzle. Rules in prose
 * or drawings (see record/prose.h) mostly restate the fields, but may add to
 * them. The fields are accepted if they alone give exactly one solution, and
 * the source states no other.
 */
#ifndef SDK_SOLVE_RULE_FIELDS_H
#define SDK_SOLVE_RULE_FIELDS_H

#include "record/batch.h"
#include "simd/level.h"

/* Hand-set puzzles take well under a second; a few take minutes. */
enum { SDK_RULE_FIELDS_SECONDS = 10 };

/*
 * Turns each record with unread rules into a '?', unless its fields pass that
 * test within `seconds` (the default for 0). If memory runs out, the batch
 * fails.
 */
void sdk_check_rule_fields(
    struct sdk_batch *batch, enum sdk_simd_level level, double seconds);

#endif
