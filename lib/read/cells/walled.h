/*
 * The lines of a drawing that has walls round regions and cages. Its rules are
 * in a comment above it, and the walls and sums only show them.
 *
 *      +12=====+7==+
 *      | .   4 # . |
 */
#ifndef SDK_READ_CELLS_WALLED_H
#define SDK_READ_CELLS_WALLED_H

#include "read/cells/glyphs.h"

/* What has been read of one drawing. All zeros to begin with. */
struct sdk_walled {
	struct sdk_buffer sums;  /* each with a space after it */
	struct sdk_buffer lines; /* trimmed, each with a newline */
};

/* Whether a line is the walls between two rows. If so, it is kept. */
bool sdk_take_walls(struct sdk_walled *drawing, struct sdk_span line);

/* Whether a line is a whole row, within a frame. If so, it is kept. */
bool sdk_walled_cut(struct sdk_walled *drawing, struct sdk_row *row,
    struct sdk_span line, const struct sdk_grid *shape);

/* Whether its sums and walls, as far as it has any, are those of the rules. */
bool sdk_walled_agrees(const struct sdk_walled *drawing,
    const struct sdk_rules *rules, struct sdk_cause *cause);

#endif
