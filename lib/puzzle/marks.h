/*
 * Marks as text. Each cell takes as many characters as the grid's size, of
 * which place d holds d's spelling if d may go there, and else a dot:
 *
 *      1.3.  .2..  1234  ...       for a 4x4, without the spaces
 */
#ifndef SDK_PUZZLE_MARKS_H
#define SDK_PUZZLE_MARKS_H

#include "base/span.h"
#include "puzzle/puzzle.h"

/* Reads the marks, or only checks them if `marks` is NULL. False if bad. */
bool sdk_marks_read(
    sdk_digits *marks, const struct sdk_grid *grid, struct sdk_span text);

void sdk_marks_write(struct sdk_buffer *out, const struct sdk_grid *grid,
    const sdk_digits *marks);

static inline size_t
sdk_marks_length(const struct sdk_grid *grid)
{
	return (size_t)grid->cells * (size_t)grid->size;
}

#endif
