/*
 * Cutting a grid into *patches*: cages or jigsaw regions, whose cells are
 * joined by edges. A patch is named by a number below the count of cells,
 * and has no more cells than there are digits.
 */
#ifndef SDK_GENERATE_PARTITION_H
#define SDK_GENERATE_PARTITION_H

#include "base/random.h"
#include "puzzle/rules.h"

struct sdk_patches {
	const struct sdk_grid *grid;
	sdk_cell of[SDK_MAX_CELLS]; /* by cell */

	/* Above, below and beside each cell; off the grid, the cell itself. */
	sdk_cell next[SDK_MAX_CELLS][4];
};

/* Makes each cell a patch of its own. */
void sdk_patches_init(struct sdk_patches *patches, const struct sdk_grid *grid);

/* Lists the cells joined to one in its patch, from itself. Returns how many. */
int sdk_patch_list(
    const struct sdk_patches *patches, int cell, sdk_cell *cells);

/*
 * Random regions for a square grid. A *trade* swaps two cells between regions,
 * and more trades for each cell bend them more.
 */
void sdk_regions_draw(
    struct sdk_patches *regions, struct sdk_random *random, int trades);

void sdk_regions_put(struct sdk_buffer *out, const struct sdk_patches *regions);

#endif
