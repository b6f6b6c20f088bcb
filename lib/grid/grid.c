#include "grid/grid.h"

static const uint8_t box_heights[SDK_MAX_SIZE + 1] = {
	[SDK_MINI] = 3, [4] = 2, [6] = 2, [9] = 3, [12] = 3, [16] = 4, [25] = 5
};

bool
sdk_size_is_grid(int size)
{
	return size > 0 && size <= SDK_MAX_SIZE && box_heights[size] != 0;
}

bool
sdk_size_is_sudoku(int size)
{
	return size != SDK_MINI && sdk_size_is_grid(size);
}

int
sdk_size_of_cells(size_t cells)
{
	for (int size = 4; size <= SDK_MAX_SIZE && sdk_cells(size) <= cells;
	     size++)
		if (sdk_cells(size) == cells && sdk_size_is_sudoku(size))
			return size;
	return 0;
}

int
sdk_box_height(int size)
{
	return box_heights[size];
}

int
sdk_box_width(int size)
{
	return size == SDK_MINI ? SDK_MINI : size / box_heights[size];
}

int
sdk_unit_of(int size, enum sdk_unit kind, int cell)
{
	int row = cell / size, column = cell % size;
	int height = sdk_box_height(size);

	if (kind == SDK_BOX)
		return row / height * height + column / sdk_box_width(size);
	return kind == SDK_ROW ? row : column;
}

int
sdk_unit_cell(int size, enum sdk_unit kind, int unit, int place)
{
	if (kind == SDK_ROW)
		return unit * size + place;
	if (kind == SDK_COLUMN)
		return place * size + unit;

	/* A band has as many boxes as a box has rows. */
	int height = sdk_box_height(size), width = sdk_box_width(size);
	int row = unit / height * height + place / width;
	int column = unit % height * width + place % width;

	return row * size + column;
}

const char *
sdk_unit_name(enum sdk_unit kind)
{
	static const char *const names[] = { "row", "column", "box" };

	return names[kind];
}

void
sdk_grid_decode(struct sdk_grid *grid, int size, const char *symbols)
{
	grid->size = size;
	for (int i = 0; i < size * size; i++)
		grid->cell[i] = (uint8_t)sdk_digit(symbols[i]);
}

void
sdk_grid_encode(const struct sdk_grid *grid, char *symbols)
{
	for (int i = 0; i < grid->size * grid->size; i++)
		symbols[i] = sdk_symbol(grid->cell[i]);
}

int
sdk_count_blanks(int size, const char *symbols)
{
	int blanks = 0;

	for (int i = 0; i < size * size; i++)
		blanks += symbols[i] == '.';
	return blanks;
}
