/*
 * The strings that the installed functions take as grids: each is one record of
 * the stream. Bare cells are read here. Rules and notes go to the one reader,
 * so that they mean just what they mean to the tools.
 */
#ifndef SDK_API_GRIDS_H
#define SDK_API_GRIDS_H

#include "read/read.h"

/* All zeros to begin with. The batch's flag says if memory has failed. */
struct sdk_grids {
	struct sdk_batch batch;    /* owns what the records point to */
	struct sdk_reader *reader; /* made when first needed */
};

/*
 * Makes a record of a string; a failure if that is malformed or NULL. It points
 * into `cells` and the batch. Bare cells take no memory. They are under the
 * `assumed` rules, if there are any that they fit, and else a plain Sudoku.
 */
struct sdk_record sdk_grids_read(struct sdk_grids *grids, const char *text,
    const struct sdk_rules *assumed, char cells[SDK_MAX_CELLS]);

void sdk_grids_free(struct sdk_grids *grids);

/* Writes cells over those of a string that was read, and leaves the rest. */
void sdk_grid_overwrite(
    char *text, const struct sdk_grid *grid, const char *cells);

#endif
