#include "generate/patches.h"

void
sdk_patches_init(struct sdk_patches *patches, int size)
{
	patches->size = size;
	for (int cell = 0; cell < size * size; cell++) {
		int row = cell / size, column = cell % size;
		uint8_t *next = patches->next[cell];

		patches->of[cell] = (uint8_t)cell;
		next[0] = (uint8_t)(row > 0 ? cell - size : cell);
		next[1] = (uint8_t)(row < size - 1 ? cell + size : cell);
		next[2] = (uint8_t)(cell - (column > 0));
		next[3] = (uint8_t)(cell + (column < size - 1));
	}
}

int
sdk_patch_list(const struct sdk_patches *patches, int cell, uint8_t *cells)
{
	bool seen[SDK_MAX_CELLS] = { false };
	uint8_t found[SDK_MAX_VARIANT_SIZE + 1] = { (uint8_t)cell };
	int count = 1;

	/* To write each cell, and count only new ones, needs no branch. */
	seen[cell] = true;
	for (int i = 0; i < count; i++) {
		cells[i] = found[i];
		for (int side = 0; side < 4; side++) {
			uint8_t next = patches->next[cells[i]][side];

			found[count] = next;
			count += (patches->of[next] == patches->of[cell]) &
			    !seen[next];
			seen[next] = true;
		}
	}
	return count;
}

/* How many of a cell's neighbours are in a region. */
static int
contacts(const struct sdk_patches *regions, int cell, int region)
{
	int count = 0;

	for (int side = 0; side < 4; side++)
		count += (regions->next[cell][side] != cell) &
		    (regions->of[regions->next[cell][side]] == region);
	return count;
}

/* Swaps two cells between their regions, if both stay in one piece. */
static void
trade(struct sdk_patches *regions, struct sdk_random *random, int a, int b)
{
	uint8_t cells[SDK_MAX_VARIANT_SIZE];
	uint8_t of_a = regions->of[a], of_b = regions->of[b];
	int longer = contacts(regions, a, of_a) + contacts(regions, b, of_b) -
	    contacts(regions, a, of_b) - contacts(regions, b, of_a);

	/* Long borders make spidery regions, which are hard on the eye. */
	if (longer > 0 && sdk_random_below(random, 1 << longer / 2) != 0)
		return;
	regions->of[a] = of_b;
	regions->of[b] = of_a;
	if (sdk_patch_list(regions, a, cells) != regions->size ||
	    sdk_patch_list(regions, b, cells) != regions->size) {
		regions->of[a] = of_a;
		regions->of[b] = of_b;
	}
}

/* Offers so many trades for each cell, between regions that touch there. */
static void
stir(struct sdk_patches *regions, struct sdk_random *random, int trades)
{
	int size = regions->size;

	for (int i = 0; i < trades * size * size; i++) {
		uint8_t cells[SDK_MAX_VARIANT_SIZE];
		int a = sdk_random_below(random, size * size), count = 0;
		int over = regions->next[a][sdk_random_below(random, 4)];

		if (regions->of[over] == regions->of[a])
			continue;
		for (int j = 0, n = sdk_patch_list(regions, over, cells); j < n;
		     j++)
			if (contacts(regions, cells[j], regions->of[a]) > 0)
				cells[count++] = cells[j];
		if (count > 0)
			trade(regions, random, a,
			    cells[sdk_random_below(random, count)]);
	}
}

/* Equal lengths of a path that winds through bands of rows, or of columns. */
static void
wind(struct sdk_patches *regions, bool turned)
{
	int size = regions->size, height = size < 9 ? 2 : 3, step = 0;

	for (int top = 0; top < size; top += height) {
		int rows = size - top < height ? size - top : height;

		for (int along = 0; along < size; along++) {
			int column =
			    top / height % 2 ? size - 1 - along : along;

			for (int down = 0; down < rows; down++) {
				int row =
				    top + (along % 2 ? rows - 1 - down : down);

				regions->of[turned ? column * size + row
				                   : row * size + column] =
				    (uint8_t)(step++ / size);
			}
		}
	}
}

void
sdk_regions_draw(
    struct sdk_patches *regions, struct sdk_random *random, int trades)
{
	int size = regions->size;

	wind(regions, sdk_random_below(random, 2));

	const struct sdk_patches start = *regions;

	/* With few cells moved, it would pass for a grid of boxes. */
	for (int moved = 0; moved < size;) {
		stir(regions, random, trades);
		moved = 0;
		for (int cell = 0; cell < size * size; cell++)
			moved += regions->of[cell] != start.of[cell];
	}
}

void
sdk_regions_put(struct sdk_buffer *out, const struct sdk_patches *regions)
{
	sdk_buffer_puts(out, ".NoBoxes.Jigsaw~");
	for (int cell = 0; cell < regions->size * regions->size; cell++)
		sdk_buffer_putc(out, "0123456789abcdef"[regions->of[cell]]);
}
