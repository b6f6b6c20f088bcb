#include "generate/cages.h"

#include "base/number.h"
#include "puzzle/spell.h"

static sdk_digits
digits_in(const struct sdk_cages *cages, int cell)
{
	return cages->digits[cages->patches.of[cell]];
}

int
sdk_cage_size(const struct sdk_cages *cages, int cell)
{
	return sdk_bits_count(digits_in(cages, cell));
}

/* Makes a cage of some cells, named after the first. */
static void
enclose(struct sdk_cages *cages, const sdk_cell *cells, int count)
{
	sdk_digits digits = 0;

	for (int i = 0; i < count; i++) {
		cages->patches.of[cells[i]] = cells[0];
		digits |= sdk_symbol_set(cages->solution[cells[i]]);
	}
	cages->digits[cells[0]] = digits;
}

bool
sdk_cage_join(struct sdk_cages *cages, int cell, int most)
{
	struct sdk_patches *patches = &cages->patches;
	sdk_cell cells[SDK_MAX_VARIANT_SIZE], name[4 * SDK_MAX_VARIANT_SIZE];
	int count = sdk_patch_list(patches, cell, cells), choices = 0;
	sdk_digits own = digits_in(cages, cell);

	for (int i = 0; i < 4 * count; i++) {
		int next = patches->next[cells[i / 4]][i % 4];
		sdk_digits other = digits_in(cages, next);

		if ((own & other) == 0 && sdk_bits_count(own | other) <= most)
			name[choices++] = patches->of[next];
	}
	if (choices == 0)
		return false;

	sdk_cell chosen = name[sdk_random_below(cages->random, choices)];

	for (int i = 0; i < count; i++)
		patches->of[cells[i]] = chosen;
	cages->digits[chosen] |= own;
	return true;
}

void
sdk_cages_draw(struct sdk_cages *cages, const struct sdk_grid *grid, int most)
{
	uint16_t order[SDK_MAX_CELLS];
	int cells = grid->cells;

	sdk_patches_init(&cages->patches, grid);
	for (int cell = 0; cell < cells; cell++)
		cages->digits[cell] = sdk_symbol_set(cages->solution[cell]);
	sdk_random_order(cages->random, order, cells);
	for (int i = 0; i < cells; i++) {
		int aim = 2 + sdk_random_below(cages->random, most - 1);

		if (sdk_cage_size(cages, order[i]) > 1)
			continue;
		for (int step = 2; step <= aim; step++)
			sdk_cage_join(cages, order[i], step);
	}
	for (int i = 0; i < cells; i++)
		for (int step = 2; step <= SDK_LARGEST_CAGE &&
		     sdk_cage_size(cages, order[i]) == 1;
		     step++)
			sdk_cage_join(cages, order[i], step);
}

void
sdk_cage_split(struct sdk_cages *cages, int cell)
{
	struct sdk_patches *patches = &cages->patches;
	sdk_cell cells[SDK_MAX_VARIANT_SIZE];
	int count = sdk_patch_list(patches, cell, cells);
	int cut = count >= 4 ? 2 : 1;

	enclose(cages, cells, cut);
	if (count > cut)
		enclose(cages, cells + cut, count - cut);

	/* The rest may have come apart, so each piece gets a name. */
	for (int i = cut; i < count; i++) {
		sdk_cell piece[SDK_MAX_VARIANT_SIZE];

		enclose(cages, piece, sdk_patch_list(patches, cells[i], piece));
	}
}

void
sdk_cages_put(struct sdk_buffer *out, const struct sdk_cages *cages)
{
	const struct sdk_grid *grid = cages->patches.grid;

	for (int cell = 0; cell < grid->cells; cell++) {
		sdk_cell cells[SDK_MAX_VARIANT_SIZE];
		int total = 0;

		if (cages->patches.of[cell] != cell)
			continue;

		int count = sdk_patch_list(&cages->patches, cell, cells);

		for (int i = 0; i < count; i++)
			total += sdk_value(
			    grid, sdk_digit(cages->solution[cells[i]]));

		/* Cages are written for every trial, and printf is slow. */
		char figures[8], *end = figures + sizeof figures;

		sdk_buffer_puts(out, ".Cage~");
		sdk_buffer_add_span(out,
		    sdk_span_between(
		        sdk_number_before(end, (uint64_t)total), end));
		for (int i = 0; i < count; i++)
			sdk_spell_cell(out, grid, cells[i]);
	}
}
