/*
 * Where a grid's cells lie in its picture. Lengths are in cells, from the main
 * grid's top left corner.
 */
#ifndef SDK_PRINT_PAINT_PLACEMENT_H
#define SDK_PRINT_PAINT_PLACEMENT_H

#include "print/canvas.h"
#include "puzzle/grid.h"

/* The room for clues outside the grid. */
struct sdk_margins {
	double before; /* above it, and to its left */
	double after;
};

/* The size of all that is drawn, which is fitted to a square of `side`. */
struct sdk_extent {
	double before, width, height, side;
};

/* The share of that square's height that the picture fills. */
static inline double
sdk_height_share(struct sdk_extent extent)
{
	return extent.height / extent.side;
}

/*
 * Puts the blocks of extra cells beside the main grid or under it, whichever
 * leaves the cells larger. Writes each one's top left corner, unless `corners`
 * is NULL.
 */
struct sdk_extent sdk_place_blocks(const struct sdk_grid *grid,
    struct sdk_margins margins, struct sdk_point *corners);

#endif
