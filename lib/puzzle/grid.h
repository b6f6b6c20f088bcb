/*
 * A *grid* is a puzzle's geometry: its digits, its cells and where they lie.
 *
 * The *main grid* is usually one rectangle. In a samurai it is several equal
 * rectangles, the *subgrids*, which overlap and leave holes. *Extra cells* lie
 * outside it in blocks of their own, and are in no row, column or box.
 *
 * Cells count from 0: those of the main grid in reading order, then the extra
 * ones. In memory a digit always runs from 1 to the size. Its *value*, which
 * people see and rules add up, may be shifted, as in a puzzle with 0 to 8.
 */
#ifndef SDK_PUZZLE_GRID_H
#define SDK_PUZZLE_GRID_H

#include "base/span.h"
#include "puzzle/digits.h"

#define SDK_VALUES "0123456789ABCDEFGHIJKLMNOP"

typedef uint16_t sdk_cell;

enum {
	SDK_MINI = 3, /* the mini game's size, which is no Sudoku */
	SDK_CLASSIC = 9,
	SDK_CLASSIC_CELLS = 81,
	SDK_MAX_SIZE = 25,         /* also the greatest value */
	SDK_MAX_VARIANT_SIZE = 16, /* also a subgrid's longest side */
	SDK_MAX_SIDE = 35,         /* of the main grid: one base 36 digit */
	SDK_MAX_CELLS = 1000,      /* as in ISS */
	SDK_NO_CELL = -1
};

/* Rows and columns count from 0. */
struct sdk_position {
	int row, column;
};

/* The moves to a cell's orthogonal neighbours, in reading order. */
enum { SDK_SIDES = 4 };
extern const struct sdk_position sdk_sides[SDK_SIDES];

/* A block of extra cells. They lie in rows, of which the last may be short. */
struct sdk_block {
	struct sdk_span name;  /* "VA" */
	struct sdk_span label; /* percent-encoded; may be empty */
	int first, count, columns;
};

struct sdk_grid {
	int size;   /* how many digits there are */
	int offset; /* a digit's value, minus the digit */
	int cells, main_cells;
	int height, width; /* of the main grid */
	int rows, columns; /* of a subgrid */

	/* The cells in a box or jigsaw region. The mini game has one box. */
	int region_size;
	int box_height, box_width; /* 0 if no such box fits */
	bool has_boxes;            /* a variant may do without them */

	/* The three tables are NULL unless there are several subgrids. */
	int subgrids;
	const struct sdk_position *corners;   /* by subgrid */
	const struct sdk_position *positions; /* by cell of the main grid */
	const int16_t *cell_at;               /* by row and column */

	int block_count;
	const struct sdk_block *blocks;
};

/* The block of an extra cell, or NULL. */
const struct sdk_block *sdk_block_of(const struct sdk_grid *grid, int cell);

/* A cell's position on the main grid, or an extra cell's within its block. */
struct sdk_position sdk_position_of(const struct sdk_grid *grid, int cell);

/* Returns SDK_NO_CELL for a hole, or for a position off the main grid. */
int sdk_cell_at(const struct sdk_grid *grid, int row, int column);

/* The same, for a position that is relative to a subgrid's top left cell. */
int sdk_subgrid_cell(
    const struct sdk_grid *grid, int subgrid, int row, int column);

/* The cell at this offset in the same main grid or block, or SDK_NO_CELL. */
int sdk_cell_beside(
    const struct sdk_grid *grid, int cell, int down, int across);

/* Whether two cells share an edge. */
bool sdk_are_adjacent(const struct sdk_grid *grid, int a, int b);

/* A cell's name in messages: "r4c12", or "VA3". */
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
