/*
 * The strings that the installed functions take as grids. Each is one record of
 * the stream, without its newline. A string of nothing but cells is read here,
 * for speed. One with rules or notes goes to the reader that the tools use.
 */
#ifndef SDK_API_GRIDS_H
#define SDK_API_GRIDS_H

#include "read/read.h"

/*
 * Makes a record of a string, or a '?' if that is malformed or NULL. The record
 * points into `cells` and the batch. Bare cells get the `assumed` rules if
 * there are any and they fit, and are otherwise a plain Sudoku.
 *
 * *reader starts as NULL and is made when first needed; the caller frees it.
 */
struct sdk_record sdk_grid_string_read(struct sdk_batch *batch,
    struct sdk_reader **reader, const char *text,
    const struct sdk_rules *assumed, char cells[SDK_MAX_CELLS]);

/* Writes cells over those of a string that was read, and leaves the rest. */
void sdk_grid_string_overwrite(
    char *text, const struct sdk_grid *grid, const char *cells);

#endif
