#include "generate/cages.h"

#include <stdlib.h>

#include "puzzle/puzzle.h"
#include "puzzle/spell.h"

/* Published killers seldom have cages of more cells than this. */
enum { LARGEST = 5 };

/* One call of cover() may break up cages for a lone cell this many times. */
enum { MOST_BREAKUPS = 20 };

/* At the grid's edge, the result may be the cell itself. */
static int
random_neighbour(const struct sdk_cages *cages, int cell)
{
	int side = sdk_random_below(cages->random, SDK_SIDES);

	return cages->partition.next[cell][side];
}

static bool
is_alone(const struct sdk_cages *cages, int cell)
{
	const struct sdk_partition *partition = &cages->partition;

	for (int side = 0; side < SDK_SIDES; side++) {
		int next = partition->next[cell][side];

		if (next != cell && partition->of[next] == partition->of[cell])
			return false;
	}
	return true;
}

/* Merges two cages, unless that repeats a digit or passes `most` cells. */
static bool
unite(struct sdk_cages *cages, int a, int b, int most)
{
	struct sdk_partition *partition = &cages->partition;
	sdk_cell cells[2 * SDK_MAX_VARIANT_SIZE];
	sdk_digits digits = 0;

	if (partition->of[a] == partition->of[b])
		return true;

	int count = sdk_partition_list(partition, a, cells);

	count += sdk_partition_list(partition, b, cells + count);
	for (int i = 0; i < count; i++)
		digits |= sdk_symbol_set(cages->solution[cells[i]]);
	if (count > most || sdk_bits_count(digits) < count)
		return false;
	for (int i = 0; i < count; i++)
		partition->of[cells[i]] = (sdk_cell)a;
	return true;
}

/* Merges the cages of two neighbours and of all their images, or else none. */
static bool
join(struct sdk_cages *cages, int a, int b, int most)
{
	struct sdk_partition *partition = &cages->partition;
	const struct sdk_orbit *orbit = &cages->orbits[a];
	size_t bytes = (size_t)partition->grid->cells * sizeof *partition->of;
	sdk_cell before[SDK_MAX_CELLS];

	if (partition->of[a] == partition->of[b])
		return false;
	memcpy(before, partition->of, bytes);
	for (int i = 0; i < SDK_SIDES * orbit->count; i++) {
		int image = orbit->cell[i / SDK_SIDES];
		int next = partition->next[image][i % SDK_SIDES];

		if (cages->orbits[next].cell[0] == cages->orbits[b].cell[0] &&
		    !unite(cages, image, next, most)) {
			memcpy(partition->of, before, bytes);
			return false;
		}
	}
	return true;
}

/* Breaks a cage and its images into lone cells. */
static void
dissolve(struct sdk_cages *cages, int cell)
{
	sdk_cell cells[SDK_MAX_VARIANT_SIZE];

	for (int i = sdk_partition_list(&cages->partition, cell, cells);
	     i-- > 0;) {
		const struct sdk_orbit *orbit = &cages->orbits[cells[i]];

		for (int j = 0; j < orbit->count; j++)
			cages->partition.of[orbit->cell[j]] = orbit->cell[j];
	}
}

/*
 * Pairs a lone cell with a lone neighbour, if their total is at least
 * `distance` from the average total. The further it is, the fewer pairs of
 * digits make it, and so the more it tells the player.
 */
static void
pair_up(struct sdk_cages *cages, int cell, int distance)
{
	int turn = sdk_random_below(cages->random, SDK_SIDES);
	int rest =
	    cages->partition.grid->size + 1 - sdk_digit(cages->solution[cell]);

	for (int i = 0; i < SDK_SIDES; i++) {
		int next = cages->partition.next[cell][(i + turn) % SDK_SIDES];

		if (abs(sdk_digit(cages->solution[next]) - rest) >= distance &&
		    is_alone(cages, next) && join(cages, cell, next, LARGEST))
			return;
	}
}

/* Joins a cell's cage to the smallest adjacent cage that can take it. */
static bool
grow(struct sdk_cages *cages, int cell)
{
	const sdk_cell *next = cages->partition.next[cell];
	int turn = sdk_random_below(cages->random, SDK_SIDES);

	for (int most = 3; most <= LARGEST; most++)
		for (int i = 0; i < SDK_SIDES; i++)
			if (join(cages, cell, next[(i + turn) % SDK_SIDES],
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

/* Puts lone cells in cages. Returns one that fits none, or SDK_NO_CELL. */
static int
cage_lone_cells(struct sdk_cages *cages)
{
	const struct sdk_grid *grid = cages->partition.grid;
	const uint16_t *order = cages->order;

	/* Each round allows totals that one more pair of digits makes. */
	for (int distance = grid->size - 3; distance > 1; distance -= 2)
		for (int i = 0; i < cages->extreme_cells; i++)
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
	for (int breakups = 0, cell;
	     (cell = cage_lone_cells(cages)) != SDK_NO_CELL;) {
		if (breakups++ == MOST_BREAKUPS)
			return false;
		force_pair(cages, cell, random_neighbour(cages, cell));
	}
	return true;
}

/*
 * Grows a large cage by a random walk over lone cells. Returns roughly how many
 * cells it and its images took.
 */
static int
grow_large_cage(struct sdk_cages *cages, int cell)
{
	static const int aims[] = { 3, 4, 4, LARGEST };
	int aim = aims[sdk_random_below(cages->random, SDK_LENGTH(aims))];
	int count = 1;

	for (int i = 0; i < 2 * aim && count < aim; i++) {
		int next = random_neighbour(cages, cell);

		count += is_alone(cages, next) && join(cages, cell, next, aim);
		if (cages->partition.of[next] == cages->partition.of[cell])
			cell = next;
	}
	return count * cages->orbits[cell].count;
}

bool
sdk_cages_make(struct sdk_cages *cages, const struct sdk_grid *grid,
    enum sdk_symmetry symmetry, int in_large)
{
	sdk_partition_init(&cages->partition, grid);
	for (int cell = 0; cell < grid->cells; cell++) {
		struct sdk_orbit orbit;

		if (sdk_orbit_of(&orbit, symmetry, grid, cell))
			for (int i = 0; i < orbit.count; i++)
				cages->orbits[orbit.cell[i]] = orbit;
	}
	sdk_random_order(cages->random, cages->order, grid->cells);
	for (int i = grid->cells - 1; i >= 0 && in_large > 0; i--)
		if (is_alone(cages, cages->order[i]))
			in_large -= grow_large_cage(cages, cages->order[i]);
	return cover(cages);
}

bool
sdk_cages_recut(struct sdk_cages *cages, int cell)
{
	const struct sdk_partition *partition = &cages->partition;
	int turn = sdk_random_below(cages->random, SDK_SIDES), next = cell;

	for (int i = 0;
	     i < SDK_SIDES && partition->of[next] == partition->of[cell]; i++)
		next = partition->next[cell][(i + turn) % SDK_SIDES];
	force_pair(cages, cell, next);
	return cover(cages);
}

void
sdk_cages_put(struct sdk_buffer *out, const struct sdk_cages *cages)
{
	const struct sdk_grid *grid = cages->partition.grid;

	for (int cell = 0; cell < grid->cells; cell++) {
		sdk_cell cells[SDK_MAX_VARIANT_SIZE];
		struct sdk_clue cage = { .rule = SDK_CAGE, .cells = cells };

		if (cages->partition.of[cell] != cell)
			continue;
		cage.count = sdk_partition_list(&cages->partition, cell, cells);
		for (int i = 0; i < cage.count; i++)
			cage.value += sdk_value(
			    grid, sdk_digit(cages->solution[cells[i]]));
		sdk_spell_clues(out, grid, &cage, 1);
	}
}
