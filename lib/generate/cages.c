#include "generate/cages.h"

#include <stdlib.h>

#include "puzzle/puzzle.h"
#include "puzzle/spell.h"

enum { LARGEST = 5 };

/* Times that a lone cell may take a neighbour from its cage, in one cover. */
enum { MOST_THEFTS = 20 };

/* At the grid's edge it may be the cell itself. */
static int
random_neighbour(const struct sdk_cages *cages, int cell)
{
	int side = sdk_random_below(cages->random, SDK_SIDES);

	return cages->patches.next[cell][side];
}

static bool
is_alone(const struct sdk_cages *cages, int cell)
{
	const struct sdk_patches *patches = &cages->patches;

	for (int side = 0; side < SDK_SIDES; side++) {
		int next = patches->next[cell][side];

		if (next != cell && patches->of[next] == patches->of[cell])
			return false;
	}
	return true;
}

/* Makes one cage of two, unless that has a digit twice or too many cells. */
static bool
unite(struct sdk_cages *cages, int a, int b, int most)
{
	struct sdk_patches *patches = &cages->patches;
	sdk_cell cells[2 * SDK_MAX_VARIANT_SIZE];
	sdk_digits digits = 0;

	if (patches->of[a] == patches->of[b])
		return true;

	int count = sdk_patch_list(patches, a, cells);

	count += sdk_patch_list(patches, b, cells + count);
	for (int i = 0; i < count; i++)
		digits |= sdk_symbol_set(cages->solution[cells[i]]);
	if (count > most || sdk_bits_count(digits) < count)
		return false;
	for (int i = 0; i < count; i++)
		patches->of[cells[i]] = (sdk_cell)a;
	return true;
}

/* Unites two neighbours' cages, and those of all their images; or none. */
static bool
join(struct sdk_cages *cages, int a, int b, int most)
{
	struct sdk_patches *patches = &cages->patches;
	const struct sdk_orbit *orbit = &cages->orbits[a];
	size_t bytes = (size_t)patches->grid->cells * sizeof *patches->of;
	sdk_cell before[SDK_MAX_CELLS];

	if (patches->of[a] == patches->of[b])
		return false;
	memcpy(before, patches->of, bytes);
	for (int i = 0; i < SDK_SIDES * orbit->count; i++) {
		int image = orbit->cell[i / SDK_SIDES];
		int next = patches->next[image][i % SDK_SIDES];

		if (cages->orbits[next].cell[0] == cages->orbits[b].cell[0] &&
		    !unite(cages, image, next, most)) {
			memcpy(patches->of, before, bytes);
			return false;
		}
	}
	return true;
}

/* Leaves each cell of a cage, and of its images, alone. */
static void
dissolve(struct sdk_cages *cages, int cell)
{
	sdk_cell cells[SDK_MAX_VARIANT_SIZE];

	for (int i = sdk_patch_list(&cages->patches, cell, cells); i-- > 0;) {
		const struct sdk_orbit *orbit = &cages->orbits[cells[i]];

		for (int j = 0; j < orbit->count; j++)
			cages->patches.of[orbit->cell[j]] = orbit->cell[j];
	}
}

/*
 * Pairs a lone cell with another, if their total is so far from the middle. The
 * further it is, the fewer digits make it.
 */
static void
pair_up(struct sdk_cages *cages, int cell, int distance)
{
	int turn = sdk_random_below(cages->random, SDK_SIDES);
	int rest =
	    cages->patches.grid->size + 1 - sdk_digit(cages->solution[cell]);

	for (int i = 0; i < SDK_SIDES; i++) {
		int next = cages->patches.next[cell][(i + turn) % SDK_SIDES];

		if (abs(sdk_digit(cages->solution[next]) - rest) >= distance &&
		    is_alone(cages, next) && join(cages, cell, next, LARGEST))
			return;
	}
}

/* Joins a cell's cage to the smallest beside it that will have it. */
static bool
grow(struct sdk_cages *cages, int cell)
{
	int turn = sdk_random_below(cages->random, SDK_SIDES);

	for (int most = 3; most <= LARGEST; most++)
		for (int i = 0; i < SDK_SIDES; i++)
			if (join(cages, cell,
			        cages->patches
			            .next[cell][(i + turn) % SDK_SIDES],
			        most))
				return true;
	return false;
}

static void
force_pair(struct sdk_cages *cages, int a, int b)
{
	dissolve(cages, a);
	dissolve(cages, b);
	join(cages, a, b, LARGEST);
}

/* Puts lone cells in cages. Returns one that none would have, if any. */
static int
gather(struct sdk_cages *cages)
{
	const struct sdk_grid *grid = cages->patches.grid;
	const uint16_t *order = cages->order;

	/* Each round takes totals that one more pair of digits can make. */
	for (int distance = grid->size - 3; distance > 1; distance -= 2)
		for (int i = 0; i < cages->choosy; i++)
			if (is_alone(cages, order[i]))
				pair_up(cages, order[i], distance);
	for (int i = 0; i < grid->cells; i++)
		if (is_alone(cages, order[i]))
			pair_up(cages, order[i], 0);
	for (int i = 0; i < grid->cells; i++)
		if (is_alone(cages, order[i]) && !grow(cages, order[i]))
			return order[i];
	return SDK_NO_CELL;
}

static bool
cover(struct sdk_cages *cages)
{
	for (int thefts = 0, cell; (cell = gather(cages)) != SDK_NO_CELL;) {
		if (thefts++ == MOST_THEFTS)
			return false;
		force_pair(cages, cell, random_neighbour(cages, cell));
	}
	return true;
}

/* Makes a large cage from lone cells. Returns about how many that took. */
static int
wander(struct sdk_cages *cages, int cell)
{
	static const int aims[] = { 3, 4, 4, LARGEST };
	int aim = aims[sdk_random_below(cages->random, SDK_LENGTH(aims))];
	int count = 1;

	for (int i = 0; i < 2 * aim && count < aim; i++) {
		int next = random_neighbour(cages, cell);

		count += is_alone(cages, next) && join(cages, cell, next, aim);
		if (cages->patches.of[next] == cages->patches.of[cell])
			cell = next;
	}
	return count * cages->orbits[cell].count;
}

bool
sdk_cages_draw(struct sdk_cages *cages, const struct sdk_grid *grid,
    enum sdk_symmetry symmetry, int in_large)
{
	sdk_patches_init(&cages->patches, grid);
	for (int cell = 0; cell < grid->cells; cell++) {
		struct sdk_orbit orbit;

		if (sdk_orbit_of(&orbit, symmetry, grid, cell))
			for (int i = 0; i < orbit.count; i++)
				cages->orbits[orbit.cell[i]] = orbit;
	}
	sdk_random_order(cages->random, cages->order, grid->cells);
	for (int i = grid->cells - 1; i >= 0 && in_large > 0; i--)
		if (is_alone(cages, cages->order[i]))
			in_large -= wander(cages, cages->order[i]);
	return cover(cages);
}

bool
sdk_cages_recut(struct sdk_cages *cages, int cell)
{
	const struct sdk_patches *patches = &cages->patches;
	int turn = sdk_random_below(cages->random, SDK_SIDES), next = cell;

	for (int i = 0; i < SDK_SIDES && patches->of[next] == patches->of[cell];
	     i++)
		next = patches->next[cell][(i + turn) % SDK_SIDES];
	force_pair(cages, cell, next);
	return cover(cages);
}

void
sdk_cages_put(struct sdk_buffer *out, const struct sdk_cages *cages)
{
	const struct sdk_grid *grid = cages->patches.grid;

	for (int cell = 0; cell < grid->cells; cell++) {
		sdk_cell cells[SDK_MAX_VARIANT_SIZE];
		struct sdk_clue cage = { .rule = SDK_CAGE, .cells = cells };

		if (cages->patches.of[cell] != cell)
			continue;
		cage.count = sdk_patch_list(&cages->patches, cell, cells);
		for (int i = 0; i < cage.count; i++)
			cage.value += sdk_value(
			    grid, sdk_digit(cages->solution[cells[i]]));
		sdk_spell_clues(out, grid, &cage, 1);
	}
}
