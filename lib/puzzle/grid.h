/*
 * A *grid* is a puzzle's digits and cells, and where each cell lies.
 *
 * Most grids are a rectangle. A samurai is several equal rectangles, its
 * *subgrids*, that overlap on a *board* with holes. *Extra cells* lie in blocks
 * of their own, off the board, and are in no row, column or box.
 *
 * Cells count from 0: those of the board in reading order, then the extra ones.
 * In memory a digit is always from 1 to the size. Its *value*, which is what
 * people see and what rules add up, may be shifted, as under a range from 0.
 */
#ifndef SDK_PUZZLE_GRID_H
#define SDK_PUZZLE_GRID_H

#include "base/span.h"
#include "puzzle/digits.h"

#define SDK_VALUES "0123456789ABCDEFGHIJKLMNOP"

typedef uint16_t sdk_cell;

enum {
	SDK_MINI = 3, /* the mini game's board: a grid, but no Sudoku */
	SDK_CLASSIC = 9,
	SDK_CLASSIC_CELLS = 81,
	SDK_MAX_SIZE = 25,         /* and the greatest value */
	SDK_MAX_VARIANT_SIZE = 16, /* and a subgrid's longest side */
	SDK_MAX_SIDE = 35,         /* as far as one character counts */
	SDK_MAX_CELLS = 1000,      /* as in ISS */
	SDK_NO_CELL = -1
};

/* Both count from 0. */
struct sdk_position {
	int row, column;
};

/* The moves to the cells that share an edge with one, in reading order. */
enum { SDK_SIDES = 4 };
extern const struct sdk_position sdk_sides[SDK_SIDES];

/* Some extra cells, in rows of which the last may be short. */
struct sdk_block {
	struct sdk_span name;  /* "VA" */
	struct sdk_span label; /* percent-encoded; may be empty */
	int first, count, columns;
};

struct sdk_grid {
	int size;   /* how many digits there are */
	int offset; /* a digit's value, less the digit */
	int cells, main_cells;
	int height, width; /* of the board */
	int rows, columns; /* of a subgrid */

	/* Cells in a box or a jigsaw region. The mini board is one box. */
	int region_size;
	int box_height, box_width; /* 0 if no such box fits */
	bool has_boxes;            /* a variant may do without them */

	/* The tables are NULL unless there are several subgrids. */
	int subgrids;
	const struct sdk_position *corners;   /* by subgrid */
	const struct sdk_position *positions; /* by cell of the board */
	const int16_t *cell_at;               /* by row and column */

	int block_count;
	const struct sdk_block *blocks;
};

/* The block of an extra cell, or NULL. */
const struct sdk_block *sdk_block_of(const struct sdk_grid *grid, int cell);

/* On the board, or for an extra cell within its block. */
struct sdk_position sdk_position_of(const struct sdk_grid *grid, int cell);

/* SDK_NO_CELL in a hole, or off the board. */
int sdk_cell_at(const struct sdk_grid *grid, int row, int column);

/* The same within one subgrid, counted from its top left cell. */
int sdk_subgrid_cell(
    const struct sdk_grid *grid, int subgrid, int row, int column);

/* The cell that is this move away, on the same board or block; or none. */
int sdk_cell_beside(
    const struct sdk_grid *grid, int cell, int down, int across);

/* Whether two cells share an edge. */
bool sdk_are_adjacent(const struct sdk_grid *grid, int a, int b);

/* For people: "r4c12", or "VA3". */
struct sdk_cell_name {
	char text[24];
};

struct sdk_cell_name sdk_cell_name(const struct sdk_grid *grid, int cell);

/* Whether it is N by N cells with N digits, and has no other cell. */
static inline bool
sdk_grid_is_square(const struct sdk_grid *grid)
{
	return grid->rows == grid->size && grid->columns == grid->size &&
	    grid->cells == grid->size * grid->size;
}

static inline int
sdk_value(const struct sdk_grid *grid, int digit)
{
	return digit + grid->offset;
}

/* The digit that has a value, or 0 if the grid has none. */
static inline int
sdk_digit_of_value(const struct sdk_grid *grid, int value)
{
	int digit = value - grid->offset;

	return digit >= 1 && digit <= grid->size ? digit : 0;
}

/* How a digit is written: its value in base 36, or '.' for a blank. */
static inline char
sdk_spelling(const struct sdk_grid *grid, int digit)
{
	if (digit == 0)
		return '.';
	return SDK_VALUES[sdk_value(grid, digit)];
}

#endif
