/*
 * The grid of the current puzzle, and the digits on it. Here a digit is the
 * number that people see, and a set of them has bit d for digit d.
 *
 * Every cell lies on one plane. Each block of extra cells is a *band* of its
 * own, far enough below the last that no move leads from one to another.
 */
#ifndef TESTS_PROGRAMS_VARIANT_BOARD_H
#define TESTS_PROGRAMS_VARIANT_BOARD_H

#include "programs/plain.h"

enum { MOST_SIZE = 16, MOST_CELLS = 280, MOST_GRIDS = 3, MOST_BLOCKS = 2 };
enum { BAND = 40, BLANK = 31, NONE = -1 };

static struct {
	int rows, columns; /* of one grid */
	int low, high, digits;
	int region_size, box_rows, box_columns; /* no box fits if those are 0 */
	bool boxes, jigsaw;
	int grids, top[MOST_GRIDS], left[MOST_GRIDS];
	int blocks, block_cells[MOST_BLOCKS], block_columns[MOST_BLOCKS];

	int cells, own_cells; /* with the extra ones, and without */
	int row[MOST_CELLS], column[MOST_CELLS];
	int piece[MOST_CELLS]; /* of the jigsaw, or NONE */
	int digit[MOST_CELLS];
	unsigned marks[MOST_CELLS];
} b;

static uint64_t dice;

static int
below(int limit)
{
	if (limit < 1)
		abort();
	return random_below(&dice, limit);
}

static int
from_to(int least, int most)
{
	return least + below(most - least + 1);
}

static bool
one_in(int chances)
{
	return below(chances) == 0;
}

static int
greater(int x, int y)
{
	return x > y ? x : y;
}

static int
lesser(int x, int y)
{
	return x < y ? x : y;
}

static unsigned
all_digits(void)
{
	return (2U << b.high) - (1U << b.low);
}

/* The cells are in reading order, so a search can halve them. */
static int
cell_at(int row, int column)
{
	for (int first = 0, end = b.cells; first < end;) {
		int cell = (first + end) / 2;

		if (b.row[cell] == row && b.column[cell] == column)
			return cell;
		if (b.row[cell] < row ||
		    (b.row[cell] == row && b.column[cell] < column))
			first = cell + 1;
		else
			end = cell;
	}
	return NONE;
}

static int
beside(int cell, int down, int across)
{
	if (down == 0 && across == 0)
		return cell;
	return cell_at(b.row[cell] + down, b.column[cell] + across);
}

/* 0 on the board, 1 in the first block, and so on. */
static int
band_of(int cell)
{
	return b.row[cell] / BAND;
}

static bool
is_in_grid(int grid, int row, int column)
{
	return row >= b.top[grid] && row < b.top[grid] + b.rows &&
	    column >= b.left[grid] && column < b.left[grid] + b.columns;
}

/* The top left cell of a cell's box, as one grid sees it. */
static int
box_in(int grid, int cell)
{
	return beside(cell, -((b.row[cell] - b.top[grid]) % b.box_rows),
	    -((b.column[cell] - b.left[grid]) % b.box_columns));
}

/* What a region sum line goes by. */
static int
region_of(int cell)
{
	for (int grid = 0; grid < b.grids && b.boxes; grid++)
		if (is_in_grid(grid, b.row[cell], b.column[cell]))
			return box_in(grid, cell);
	return b.jigsaw && !b.boxes ? b.piece[cell] : NONE;
}

static void
fit_boxes(void)
{
	for (int height = 2; height * height <= b.region_size; height++) {
		int width = b.region_size / height;

		if (height * width != b.region_size)
			continue;
		if (b.rows % height == 0 && b.columns % width == 0) {
			b.box_rows = height;
			b.box_columns = width;
		} else if (b.rows % width == 0 && b.columns % height == 0) {
			b.box_rows = width;
			b.box_columns = height;
		}
	}
}

static void
add_cell(int row, int column)
{
	b.row[b.cells] = row;
	b.column[b.cells] = column;
	b.piece[b.cells] = NONE;
	b.digit[b.cells] = BLANK;
	b.marks[b.cells++] = all_digits();
}

static void
lay_cells(void)
{
	for (int place = 0; place < BAND * BAND; place++) {
		bool exists = false;

		for (int grid = 0; grid < b.grids; grid++)
			exists |= is_in_grid(grid, place / BAND, place % BAND);
		if (exists)
			add_cell(place / BAND, place % BAND);
	}
	b.own_cells = b.cells;
	for (int block = 0; block < b.blocks; block++)
		for (int i = 0; i < b.block_cells[block]; i++)
			add_cell(
			    (block + 1) * BAND + i / b.block_columns[block],
			    i % b.block_columns[block]);
}

/* Each grid starts lower than the last, and most share whole boxes. */
static void
draw_grids(void)
{
	bool by_boxes = b.boxes && !one_in(4);
	int down = by_boxes ? b.box_rows : 1;
	int across = by_boxes ? b.box_columns : 1;

	b.grids = from_to(2, MOST_GRIDS);
	for (int grid = 1; grid < b.grids; grid++) {
		b.top[grid] =
		    b.top[grid - 1] + down * from_to(1, b.rows / down);
		b.left[grid] = across * below(b.columns / across + 1);
	}
	if (one_in(2)) {
		b.left[0] = b.left[1];
		b.left[1] = 0;
	}
}

static void
draw_blocks(void)
{
	b.blocks = from_to(1, MOST_BLOCKS);
	for (int block = 0; block < b.blocks; block++) {
		bool is_count = one_in(2);

		b.block_columns[block] = is_count ? b.columns : from_to(1, 3);
		b.block_cells[block] = is_count
		    ? from_to(1, 5)
		    : from_to(1, 2) * b.block_columns[block];
	}
}

/* How far a board may be from the square one with the digits 1 to `side`. */
enum freedom { SQUARE, ANY_SHAPE, ONE_TO_NINE };

static void
draw_shape(int side, enum freedom freedom)
{
	if (one_in(3))
		*(one_in(2) ? &b.rows : &b.columns) = from_to(1, side);
	if (one_in(4))
		b.digits = lesser(side + (one_in(4) ? 6 : below(4)), MOST_SIZE);
	if (one_in(3))
		b.low = one_in(3) ? from_to(2, 3) : 0;
	if (side <= 9 && (freedom == ONE_TO_NINE || one_in(10))) {
		b.digits = 9;
		b.low = freedom == ONE_TO_NINE || !one_in(6);
	}
	if (one_in(5))
		b.region_size = from_to(2, b.digits);
}

static void
draw_board(int side, enum freedom freedom)
{
	memset(&b, 0, sizeof b);
	b.rows = b.columns = b.digits = b.region_size = side;
	b.low = b.grids = 1;
	if (freedom != SQUARE)
		draw_shape(side, freedom);
	b.high = b.low + b.digits - 1;
	fit_boxes();
	b.boxes = b.box_rows > 0 && !one_in(4);
	if (freedom != SQUARE && side <= 6 && one_in(7))
		draw_grids();
	if (freedom != SQUARE && one_in(5))
		draw_blocks();
	lay_cells();
}

/* Fills pieces greedily from a full grid. What is left over is in none. */
static bool
cut_pieces(void)
{
	enum { LETTERS = 26 };
	unsigned held[MOST_CELLS] = { 0 };
	int left_over = 0;

	for (int cell = 0; cell < b.own_cells; cell++) {
		int piece = 0;

		while ((held[piece] >> b.digit[cell] & 1) ||
		    __builtin_popcount(held[piece]) == b.region_size)
			piece++;
		held[piece] |= 1U << b.digit[cell];
		b.piece[cell] = piece;
	}
	for (int cell = 0; cell < b.own_cells; cell++) {
		if (b.piece[cell] >= LETTERS ||
		    __builtin_popcount(held[b.piece[cell]]) < b.region_size) {
			b.piece[cell] = NONE;
			left_over++;
		}
	}
	return left_over != b.region_size && left_over < b.own_cells;
}

/* The pieces then trade cells that hold the same digit. */
static void
draw_jigsaw(void)
{
	b.jigsaw = b.grids == 1 && one_in(b.boxes ? 8 : 2) && cut_pieces();
	for (int trades = below(b.cells * b.digits); trades > 0; trades--) {
		int x = below(b.own_cells), y = below(b.own_cells);
		int piece = b.piece[x];

		if (b.digit[x] == b.digit[y]) {
			b.piece[x] = b.piece[y];
			b.piece[y] = piece;
		}
	}
}

#endif
