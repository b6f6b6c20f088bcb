#include "generate/partition.h"

#include <string.h>

void
sdk_partition_init(struct sdk_partition *partition, const struct sdk_grid *grid)
{
	static const int moves[4][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 },
		{ 0, 1 } };

	partition->grid = grid;
	for (int cell = 0; cell < grid->cells; cell++) {
		partition->of[cell] = (sdk_cell)cell;
		for (int side = 0; side < 4; side++) {
			int next = sdk_cell_beside(
			    grid, cell, moves[side][0], moves[side][1]);

			partition->next[cell][side] =
			    (sdk_cell)(next != SDK_NO_CELL ? next : cell);
		}
	}
}

int
sdk_partition_list(
    const struct sdk_partition *partition, int cell, sdk_cell *cells)
{
	bool seen[SDK_MAX_CELLS];
	sdk_cell found[SDK_MAX_VARIANT_SIZE + 1] = { (sdk_cell)cell };
	int count = 1;

	memset(seen, 0, (size_t)partition->grid->cells * sizeof *seen);

	/* Writing every cell but counting only new ones avoids a branch. */
	seen[cell] = true;
	for (int i = 0; i < count; i++) {
		cells[i] = found[i];
		for (int side = 0; side < 4; side++) {
			sdk_cell next = partition->next[cells[i]][side];

			found[count] = next;
			count += (partition->of[next] == partition->of[cell]) &
			    !seen[next];
			seen[next] = true;
		}
	}
	return count;
}

/* How many of a cell's neighbours are in a region. */
static int
contacts(const struct sdk_partition *regions, int cell, int region)
{
	int count = 0;

	for (int side = 0; side < 4; side++)
		count += (regions->next[cell][side] != cell) &
		    (regions->of[regions->next[cell][side]] == region);
	return count;
}

/* Swaps two cells between their regions, if both stay in one piece. */
static void
try_swap(struct sdk_partition *regions, struct sdk_random *random, int a, int b)
{
	sdk_cell cells[SDK_MAX_VARIANT_SIZE];
	sdk_cell of_a = regions->of[a], of_b = regions->of[b];
	int longer = contacts(regions, a, of_a) + contacts(regions, b, of_b) -
	    contacts(regions, a, of_b) - contacts(regions, b, of_a);

	/* Long borders make spidery regions, which are hard on the eye. */
	if (longer > 0 && sdk_random_below(random, 1 << longer / 2) != 0)
		return;
	regions->of[a] = of_b;
	regions->of[b] = of_a;
	if (sdk_partition_list(regions, a, cells) != regions->grid->size ||
	    sdk_partition_list(regions, b, cells) != regions->grid->size) {
		regions->of[a] = of_a;
		regions->of[b] = of_b;
	}
}

/* Tries so many swaps per cell, each between two regions that touch. */
static void
try_swaps(struct sdk_partition *regions, struct sdk_random *random, int swaps)
{
	int all = regions->grid->cells;

	for (int i = 0; i < swaps * all; i++) {
		sdk_cell cells[SDK_MAX_VARIANT_SIZE];
		int a = sdk_random_below(random, all), count = 0;
		int over = regions->next[a][sdk_random_below(random, 4)];

		if (regions->of[over] == regions->of[a])
			continue;
		for (int j = 0, n = sdk_partition_list(regions, over, cells);
		     j < n; j++)
			if (contacts(regions, cells[j], regions->of[a]) > 0)
				cells[count++] = cells[j];
		if (count > 0)
			try_swap(regions, random, a,
			    cells[sdk_random_below(random, count)]);
	}
}

/* Cuts a path that winds through bands of rows, or columns, in equal parts. */
static void
cut_winding_path(struct sdk_partition *regions, bool turned)
{
	const struct sdk_grid *grid = regions->grid;
	int size = grid->size, height = size < 9 ? 2 : 3, step = 0;

	for (int top = 0; top < size; top += height) {
		int rows = size - top < height ? size - top : height;

		for (int along = 0; along < size; along++) {
			int column =
			    top / height % 2 ? size - 1 - along : along;

			for (int down = 0; down < rows; down++) {
				int row =
				    top + (along % 2 ? rows - 1 - down : down);

				regions->of[sdk_cell_at(grid,
				    turned ? column : row,
				    turned ? row : column)] =
				    (sdk_cell)(step++ / size);
			}
		}
	}
}

void
sdk_regions_make(
    struct sdk_partition *regions, struct sdk_random *random, int swaps)
{
	const struct sdk_grid *grid = regions->grid;
	sdk_cell start[SDK_MAX_CELLS];

	cut_winding_path(regions, sdk_random_below(random, 2));
	memcpy(start, regions->of, (size_t)grid->cells * sizeof *start);

	/* With few cells moved, it would pass for a grid of boxes. */
	for (int moved = 0; moved < grid->size;) {
		try_swaps(regions, random, swaps);
		moved = 0;
		for (int cell = 0; cell < grid->cells; cell++)
			moved += regions->of[cell] != start[cell];
	}
}

void
sdk_regions_put(struct sdk_buffer *out, const struct sdk_partition *regions)
{
	sdk_buffer_puts(out, ".NoBoxes.Jigsaw~");
	for (int cell = 0; cell < regions->grid->cells; cell++)
		sdk_buffer_putc(out, "0123456789abcdef"[regions->of[cell]]);
}
