/*
 * Sizes, units and symbols: the geometry that every other folder shares.
 *
 * A grid travels as text, one symbol a cell in row order: '.' for a blank,
 * then '1' to '9' and 'A' to 'P'. struct sdk_grid is the same thing decoded,
 * for code that does arithmetic on digits.
 */
#ifndef SDK_GRID_GRID_H
#define SDK_GRID_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
	SDK_MINI = 3, /* the mini game's board: a grid, but no Sudoku */
	SDK_CLASSIC = 9,
	SDK_CLASSIC_CELLS = 81,
	SDK_MAX_SIZE = 25,
	SDK_MAX_CELLS = 625
};

struct sdk_grid {
	int size;
	uint8_t cell[SDK_MAX_CELLS]; /* 0 is a blank */
};

enum sdk_unit { SDK_ROW, SDK_COLUMN, SDK_BOX, SDK_UNIT_KINDS };

/* True for 4, 6, 9, 12, 16 and 25. */
bool sdk_size_is_sudoku(int size);

/* True for those and for the mini board. */
bool sdk_size_is_grid(int size);

/* The size of the Sudoku that has this many cells, or 0. */
int sdk_size_of_cells(size_t cells);

/* A box is never taller than it is wide. The mini board is a single box. */
int sdk_box_height(int size);
int sdk_box_width(int size);

/* Which unit of this kind holds the cell. Everything counts from 0. */
int sdk_unit_of(int size, enum sdk_unit kind, int cell);

/* The cell at a place in a unit. A box is read row by row. */
int sdk_unit_cell(int size, enum sdk_unit kind, int unit, int place);

/* "row", "column" or "box". */
const char *sdk_unit_name(enum sdk_unit kind);

void sdk_grid_decode(struct sdk_grid *grid, int size, const char *symbols);

/* Writes size * size symbols and no terminator. */
void sdk_grid_encode(const struct sdk_grid *grid, char *symbols);

int sdk_count_blanks(int size, const char *symbols);

static inline size_t
sdk_cells(int size)
{
	return (size_t)size * (size_t)size;
}

static inline char
sdk_symbol(int digit)
{
	return ".123456789ABCDEFGHIJKLMNOP"[digit];
}

/* The inverse of sdk_symbol(). */
static inline int
sdk_digit(char symbol)
{
	if (symbol == '.')
		return 0;
	return symbol <= '9' ? symbol - '0' : symbol - 'A' + 10;
}

/* The set of just this digit, in which bit 0 is digit 1. Empty for a blank. */
static inline uint32_t
sdk_digit_set(int digit)
{
	return UINT32_C(1) << digit >> 1;
}

#endif
