/*
 * A partition of a grid into connected parts: cages or jigsaw regions. A part
 * is named by a number below the count of cells, and has no more cells than
 * there are digits.
 */
#ifndef SDK_GENERATE_PARTITION_H
#define SDK_GENERATE_PARTITION_H

#include "base/random.h"
#include "puzzle/rules.h"

struct sdk_partition {
	const struct sdk_grid *grid;
	sdk_cell of[SDK_MAX_CELLS]; /* each cell's part */

	/* Each cell's neighbours. Off the grid, a cell is its own. */
	sdk_cell next[SDK_MAX_CELLS][SDK_SIDES];
};

/* Makes each cell a part of its own. */
void sdk_partition_init(
    struct sdk_partition *partition, const struct sdk_grid *grid);

/* Lists a cell and those connected to it in its part. Returns how many. */
int sdk_partition_list(
    const struct sdk_partition *partition, int cell, sdk_cell *cells);

/*
 * Makes random regions for a square grid, by swapping cells between them. More
 * swaps per cell bend them more.
 */
void sdk_regions_make(
    struct sdk_partition *regions, struct sdk_random *random, int swaps);

/* Appends the regions in the notation of rules. */
void sdk_regions_put(
    struct sdk_buffer *out, const struct sdk_partition *regions);

#endif
