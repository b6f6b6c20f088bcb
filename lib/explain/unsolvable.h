/* Says which givens or clues leave a puzzle with no solution, even unmarked. */
#ifndef SDK_EXPLAIN_UNSOLVABLE_H
#define SDK_EXPLAIN_UNSOLVABLE_H

#include "base/buffer.h"
#include "solve/goal.h"

/*
 * Appends lines, the last without its newline. Unless `is_as_set`, some digits
 * may be a player's. A failure of memory shows in `out`.
 */
void sdk_say_why_unsolvable(struct sdk_buffer *out,
    const struct sdk_puzzle *puzzle, bool is_as_set, enum sdk_simd_level level,
    double deadline);

#endif
