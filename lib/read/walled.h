/*
 * The lines of a drawing that has walls round regions and cages. Its rules are
 * in a comment above it, and the walls and sums only show them.
 *
 *      +12=====+7==+
 *      | .   4 # . |
 */
#ifndef SDK_READ_WALLED_H
#define SDK_READ_WALLED_H

#include "read/glyphs.h"

/* Whether a line is the walls between two rows. If so, appends their sums. */
bool sdk_take_walls(struct sdk_buffer *sums, struct sdk_span line);

/* Whether a line is a whole row, within a frame. */
bool sdk_walled_cut(
    struct sdk_row *row, struct sdk_span line, const struct sdk_grid *shape);

/* Whether the sums, if there are any, are those of the cages in their order. */
bool sdk_sums_agree(const struct sdk_rules *rules, struct sdk_span sums,
    struct sdk_cause *cause);

#endif
