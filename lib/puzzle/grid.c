#include "puzzle/grid.h"

#include <stdio.h>

const struct sdk_position sdk_sides[SDK_SIDES] = { { -1, 0 }, { 0, -1 },
	{ 0, 1 }, { 1, 0 } };

const struct sdk_block *
sdk_block_of(const struct sdk_grid *grid, int cell)
{
	const struct sdk_block *block = grid->blocks;

	if (cell < grid->main_cells)
		return NULL;
	while (cell >= block->first + block->count)
		block++;
	return block;
}

struct sdk_position
sdk_position_of(const struct sdk_grid *grid, int cell)
{
	const struct sdk_block *block = sdk_block_of(grid, cell);
	int place = block != NULL ? cell - block->first : cell;
	int width = block != NULL ? block->columns : grid->width;

	if (block == NULL && grid->positions != NULL)
		return grid->positions[cell];
	return (struct sdk_position){ place / width, place % width };
}

int
sdk_cell_at(const struct sdk_grid *grid, int row, int column)
{
	if (row < 0 || row >= grid->height || column < 0 ||
	    column >= grid->width)
		return SDK_NO_CELL;

	int place = row * grid->width + column;

	return grid->cell_at != NULL ? grid->cell_at[place] : place;
}

int
sdk_subgrid_cell(const struct sdk_grid *grid, int subgrid, int row, int column)
{
	if (grid->corners == NULL)
		return sdk_cell_at(grid, row, column);
	return sdk_cell_at(grid, grid->corners[subgrid].row + row,
	    grid->corners[subgrid].column + column);
}

int
sdk_cell_beside(const struct sdk_grid *grid, int cell, int down, int across)
{
	const struct sdk_block *block = sdk_block_of(grid, cell);
	struct sdk_position at = sdk_position_of(grid, cell);
	int row = at.row + down, column = at.column + across;

	if (block == NULL)
		return sdk_cell_at(grid, row, column);

	int place = row * block->columns + column;

	return row >= 0 && column >= 0 && column < block->columns &&
	        place < block->count
	    ? block->first + place
	    : SDK_NO_CELL;
}

bool
sdk_are_adjacent(const struct sdk_grid *grid, int a, int b)
{
	int first = a < b ? a : b, second = a + b - first;

	return sdk_cell_beside(grid, first, 1, 0) == second ||
	    (second == first + 1 &&
	        sdk_cell_beside(grid, first, 0, 1) == second);
}

struct sdk_cell_name
sdk_cell_name(const struct sdk_grid *grid, int cell)
{
	const struct sdk_block *block = sdk_block_of(grid, cell);
	struct sdk_position at = sdk_position_of(grid, cell);
	struct sdk_cell_name name;

	/* With a precision of 0, the number 0 prints as nothing. */
	if (block != NULL)
		snprintf(name.text, sizeof name.text, "%.*s%.0d",
		    (int)block->name.len, block->name.text,
		    block->count > 1 ? cell - block->first + 1 : 0);
	else
		snprintf(name.text, sizeof name.text, "r%dc%d",
		    (uint8_t)(at.row + 1), (uint8_t)(at.column + 1));
	return name;
}
