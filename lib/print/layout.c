#include "print/layout.h"

/* In cells: the space between blocks, and a letter of a block's name. */
static const double gap = 0.5, letter = 0.33;

/* The board and then the blocks are set like words, in lines of this width. */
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
			next = (struct sdk_point){ 0, bottom + SDK_TITLE_ROOM };
		if (corners != NULL)
			corners[i] = next;

		/* A name beside the board's top row needs room above both. */
		if (next.y < SDK_TITLE_ROOM)
			margins.before = sdk_larger(margins.before, 0.6);
		right = sdk_larger(right, next.x + width);
		bottom = sdk_larger(bottom, next.y + rows);
		next.x += width + gap;
	}
	return (struct sdk_extent){ margins.before, margins.before + right,
		margins.before + bottom,
		margins.before + sdk_larger(right, bottom) };
}

struct sdk_extent
sdk_lay_out(const struct sdk_grid *grid, struct sdk_margins margins,
    struct sdk_point *corners)
{
	double least = flow(grid, margins, grid->width, NULL).side;
	int best = grid->width;

	for (int line = best + 1; line < least; line++) {
		double side = flow(grid, margins, line, NULL).side;

		if (side < least) {
			least = side;
			best = line;
		}
	}
	return flow(grid, margins, best, corners);
}
