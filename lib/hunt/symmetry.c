#include "hunt/symmetry.h"

#include <string.h>

#include "puzzle/cell_set.h"

/*
 * Each of the eight moves of a square is a set of these steps, in this order.
 */
enum { SWAP = 1, FLIP_ROW = 2, FLIP_COLUMN = 4, FLIP = FLIP_ROW | FLIP_COLUMN };

static const struct {
	const char *name;
	unsigned char moves[8]; /* ends with 0, the move that changes nothing */
} symmetries[SDK_SYMMETRIES] = {
	[SDK_NO_SYMMETRY] = { "none", { 0 } },
	[SDK_ROTATE] = { "rotate", { FLIP } },
	[SDK_QUARTER] = { "quarter",
	    { SWAP | FLIP_COLUMN, FLIP, SWAP | FLIP_ROW } },
	[SDK_MIRROR] = { "mirror", { FLIP_COLUMN } },
	[SDK_TRANSPOSE] = { "diagonal", { SWAP } },
	[SDK_ANTI_TRANSPOSE] = { "anti-diagonal", { SWAP | FLIP } },
	[SDK_FULL_SYMMETRY] = { "full", { 1, 2, 3, 4, 5, 6, 7 } },
};

enum sdk_symmetry
sdk_symmetry_named(const char *name)
{
	enum sdk_symmetry each = SDK_NO_SYMMETRY;

	while (each < SDK_SYMMETRIES &&
	    !sdk_same_word(name, symmetries[each].name))
		each++;
	return each;
}

/* Returns SDK_NO_CELL if the grid has no cell there. */
static int
image_of(int move, const struct sdk_grid *grid, struct sdk_position at)
{
	int row = move & SWAP ? at.column : at.row;
	int column = move & SWAP ? at.row : at.column;

	return sdk_cell_at(grid, move & FLIP_ROW ? grid->height - 1 - row : row,
	    move & FLIP_COLUMN ? grid->width - 1 - column : column);
}

bool
sdk_has_symmetry(const struct sdk_grid *grid, enum sdk_symmetry symmetry)
{
	for (const unsigned char *move = symmetries[symmetry].moves; *move != 0;
	     move++)
		for (int cell = 0; cell < grid->main_cells; cell++)
			if (image_of(*move, grid,
			        sdk_position_of(grid, cell)) == SDK_NO_CELL)
				return false;
	return true;
}

static void
add_once(struct sdk_orbit *orbit, int cell)
{
	for (int i = 0; i < orbit->count; i++)
		if (orbit->cell[i] == cell)
			return;
	orbit->cell[orbit->count++] = (sdk_cell)cell;
}

bool
sdk_orbit_of(struct sdk_orbit *orbit, enum sdk_symmetry symmetry,
    const struct sdk_grid *grid, int cell)
{
	orbit->count = 1;
	orbit->cell[0] = (sdk_cell)cell;
	if (symmetry == SDK_NO_SYMMETRY || cell >= grid->main_cells)
		return true;

	struct sdk_position at = sdk_position_of(grid, cell);

	for (const unsigned char *move = symmetries[symmetry].moves; *move != 0;
	     move++) {
		int image = image_of(*move, grid, at);

		if (image < cell)
			return false;
		add_once(orbit, image);
	}
	return true;
}

bool
sdk_are_images(enum sdk_symmetry symmetry, const struct sdk_grid *grid,
    const struct sdk_clue *a, const struct sdk_clue *b)
{
	struct sdk_cell_set moved, target = { 0 };

	sdk_set_fill(&target, grid, b->cells, b->count);
	for (const unsigned char *move = symmetries[symmetry].moves;; move++) {
		sdk_set_clear(&moved, grid);
		for (const sdk_cell *cell = a->cells;
		     cell < a->cells + a->count; cell++)
			sdk_set_add(&moved,
			    *cell < grid->main_cells
			        ? image_of(
			              *move, grid, sdk_position_of(grid, *cell))
			        : *cell);
		if (sdk_set_is_within(&moved, &target) &&
		    sdk_set_is_within(&target, &moved))
			return true;
		if (*move == 0)
			return false;
	}
}
