/* A step's pattern as a list of parts, for a picture or a program to use. */
#ifndef SDK_EXPLAIN_STEP_PARTS_H
#define SDK_EXPLAIN_STEP_PARTS_H

#include "logic/step.h"

/* Some cells, and the digits that matter in them, if any do. */
struct sdk_part_cells {
	const sdk_cell *cells;
	int count;
	sdk_digits digits;
};

/* The roles are those of sdk-explain(1). Only a link has cells in `to`. */
struct sdk_part {
	const char *role;
	struct sdk_part_cells at, to;
};

/* The part lasts only for the call. */
typedef void sdk_part_visitor(const struct sdk_part *part, void *context);

/* The board is the one before the step. */
void sdk_each_part(const struct sdk_step *step, const struct sdk_board *board,
    sdk_part_visitor *visit, void *context);

/* Appends the JSON fields cells, links and pattern, each after a comma. */
void sdk_json_put_pattern(struct sdk_buffer *out, const struct sdk_step *step,
    const struct sdk_board *board);

#endif
