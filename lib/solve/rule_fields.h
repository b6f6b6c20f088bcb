/*
 * Whether a source's rule fields are its whole puzzle. Unread rules (see
 * record/prose.h) mostly restate the fields, but may add to them or redefine
 * them. If the fields alone give just one solution, and the source knows no
 * other, then they are taken to be all.
 */
#ifndef SDK_SOLVE_RULE_FIELDS_H
#define SDK_SOLVE_RULE_FIELDS_H

#include "record/batch.h"
#include "simd/level.h"

/* Hand-set puzzles take well under a second; a few take minutes. */
enum { SDK_RULE_FIELDS_SECONDS = 10 };

/*
 * Turns each record with unread rules into a '?', unless its fields are all.
 * Each has so many seconds, or SDK_RULE_FIELDS_SECONDS for 0, and is then given
 * up. If memory fails, so does the batch.
 */
void sdk_check_rule_fields(
    struct sdk_batch *batch, enum sdk_simd_level level, double seconds);

#endif
