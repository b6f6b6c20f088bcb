#include "print/paint/placement.h"

/* In cells: the gap between blocks, the room for a name, and a letter of it. */
static const double gap = 0.5, title = 0.8, letter = 0.33;

/* The main grid and then the blocks are set like words, in lines this wide. */
static struct sdk_extent
flow(const struct sdk_grid *grid, struct sdk_margins margins, double line,
    struct sdk_point *corners)
{
	double right = grid->width + margins.after;
	double bottom = grid->height + margins.after;
	struct sdk_point next = { right + gap, 0 };

	for (int i = 0; i < grid->block_count; i++) {
		const struct sdk_block *block = &grid->blocks[i];
		int rows = (block->count - 1) / block->columns + 1;
		double width =
		    sdk_larger(rows > 1 ? block->columns : block->count,
		        letter * (double)block->name.len);

		if (next.x + width > line)
			next = (struct sdk_point){ 0, bottom + title };
		if (corners != NULL)
			corners[i] = next;

		/* A name beside the grid's top row needs room above both. */
		if (next.y < title)
			margins.before = sdk_larger(margins.before, 0.6);
		right = sdk_larger(right, next.x + width);
		bottom = sdk_larger(bottom, next.y + rows);
		next.x += width + gap;
	}
	return (struct sdk_extent){ margins.before, margins.before + right,
		margins.before + bottom,
		margins.before + sdk_larger(right, bottom) };
}

/* Height costs a little more than width, since the legend needs some too. */
static double
cost_of(struct sdk_extent extent)
{
	return sdk_larger(extent.width, 1.1 * extent.height);
}

struct sdk_extent
sdk_place_blocks(const struct sdk_grid *grid, struct sdk_margins margins,
    struct sdk_point *corners)
{
	double least = cost_of(flow(grid, margins, grid->width, NULL));
	int best = grid->width;

	for (int line = best + 1; line <= least + 1; line++) {
		double cost = cost_of(flow(grid, margins, line, NULL));

		if (cost < least) {
			least = cost;
			best = line;
		}
	}
	return flow(grid, margins, best, corners);
}
