/*
 * A killer has no givens, so its cages alone must let logic solve it. A local
 * search recuts the cages at a cell where logic is stuck, and keeps the change
 * unless more candidates are then left.
 */
#include <limits.h>
#include <stdlib.h>

#include "generate/cages.h"
#include "generate/draft.h"

/* may_swap() follows this many cells. Longer cycles are rare. */
enum { MOST_SWAPPED = 6 };

/* Above this size, totals alone hardly ever give singles a start. */
enum { LARGEST_BARE_EASY = 12 };

/*
 * Percentages of the cells: those that seek a very high or low pair, and those
 * in large cages. They give each grade about the cages of published killers.
 */
static const struct cage_mix {
	int extreme_cells, in_large;
} mixes[] = { [SDK_NO_GRADE] = { 25, 15 },
	[SDK_EASY] = { 100, 0 },
	[SDK_MEDIUM] = { 25, 15 },
	[SDK_HARD] = { 0, 55 } };

struct killer {
	struct sdk_cages cages;

	/* The best cages so far, and the cells that logic leaves blank. */
	sdk_cell of[SDK_MAX_CELLS], open[SDK_MAX_CELLS];
	int open_count;
};

/* The grade whose cages suit the recipe best. */
static enum sdk_grade
nearest_grade(const struct sdk_recipe *recipe)
{
	if (!recipe->rated)
		return recipe->grade;
	if (recipe->range.most < sdk_least_rating(SDK_RULE_OF_45))
		return SDK_EASY;
	return recipe->range.most < sdk_least_rating(SDK_WIDE_RULE_OF_45)
	    ? SDK_MEDIUM
	    : SDK_HARD;
}

/* Beside other clues the cages should tell less, or those are needless. */
static bool
has_other_clues(const struct sdk_recipe *recipe)
{
	return recipe->random_clues &
	    ~(unsigned)(SDK_RANDOM_CAGES | SDK_RANDOM_REGIONS);
}

static const struct cage_mix *
mix_for(const struct sdk_recipe *recipe)
{
	static const struct cage_mix vague = { 0, 100 };
	enum sdk_grade grade = nearest_grade(recipe);

	if (!has_other_clues(recipe))
		return &mixes[grade];
	return grade == SDK_EASY ? &mixes[SDK_MEDIUM] : &vague;
}

static bool
is_too_large(const struct sdk_recipe *recipe)
{
	return nearest_grade(recipe) == SDK_EASY &&
	    recipe->minimizing.rules->grid.size > LARGEST_BARE_EASY;
}

/*
 * Returns the cell with a symbol in another's cage, or in a pair the other cell
 * whatever it holds; or SDK_NO_CELL.
 */
static int
mate_of(const struct sdk_cages *cages, int cell, char symbol)
{
	sdk_cell cells[SDK_MAX_VARIANT_SIZE];
	int count = sdk_partition_list(&cages->partition, cell, cells);

	for (int i = 1; i < count; i++)
		if (count == 2 || cages->solution[cells[i]] == symbol)
			return cells[i];
	return SDK_NO_CELL;
}

/*
 * Whether two cells of a cage seem free to swap their digits: each cell that
 * they would then clash with can swap within its own cage, and so on.
 */
static bool
may_swap(const struct sdk_topology *topology, const struct sdk_cages *cages,
    int a, int b)
{
	const char *solution = cages->solution;
	int moved[MOST_SWAPPED] = { a, b }, count = 2; /* in pairs */

	for (int i = 0; i < count; i++) {
		const struct sdk_membership *membership =
		    &topology->membership[moved[i]];

		for (int j = 0; j < membership->count; j++) {
			const sdk_cell *rival =
			    topology->group[membership->house[j]].cells;
			int at = 0;

			while (solution[*rival] != solution[moved[i ^ 1]])
				rival++;
			while (at < count && moved[at] != *rival)
				at++;
			if (at < count)
				continue;

			int mate = mate_of(cages, *rival, solution[moved[i]]);

			if (mate == SDK_NO_CELL || count == MOST_SWAPPED)
				return false;
			moved[count++] = *rival;
			moved[count++] = mate;
		}
	}
	return true;
}

/* Most cages fail through such swaps, which logic takes far longer to show. */
static bool
prevent_swaps(struct sdk_draft *d, struct sdk_cages *cages)
{
	const struct sdk_partition *partition = &cages->partition;

	for (int i = 0; i < SDK_SIDES * d->cells; i++) {
		int cell = i / SDK_SIDES;
		int mate = partition->next[cell][i % SDK_SIDES];

		if (mate > cell && partition->of[mate] == partition->of[cell] &&
		    may_swap(d->deducer.topology, cages, cell, mate) &&
		    !sdk_cages_recut(cages, cell))
			return false;
	}
	return true;
}

/* Returns how many candidates logic leaves, or INT_MAX for unusable cages. */
static int
try_cages(struct sdk_draft *d, struct sdk_cages *cages)
{
	struct sdk_skill skill = d->skill;
	size_t len = d->text.len;
	int left = 0;

	/* There are no givens yet, so even the least skill needs cage sums. */
	if (skill.ceiling < sdk_least_rating(SDK_CAGE_SUM))
		skill.ceiling = sdk_least_rating(SDK_CAGE_SUM);
	if (!has_other_clues(d->recipe) && !prevent_swaps(d, cages))
		return INT_MAX;
	sdk_cages_put(&d->text, cages);

	bool read = sdk_draft_read(d, skill.grade);

	d->text.len = len;
	if (!read)
		return INT_MAX;
	sdk_board_start(&d->board, d->deducer.topology,
	    &(struct sdk_puzzle){ d->rules, d->fixed, NULL });
	sdk_skill_fills(&d->deducer, &d->board, skill, SDK_NO_CELL);
	for (int cell = 0; cell < d->cells; cell++)
		left += sdk_size_of(d->board.candidates[cell]);
	return left;
}

static void
keep_as_best(const struct sdk_draft *d, struct killer *k)
{
	memcpy(k->of, k->cages.partition.of, (size_t)d->cells * sizeof *k->of);
	k->open_count = 0;
	for (int cell = 0; cell < d->cells; cell++)
		if (d->board.cells[cell] == '.')
			k->open[k->open_count++] = (sdk_cell)cell;
}

/* Recuts the best cages at a cell that logic left blank. */
static bool
vary_best(struct sdk_draft *d, struct killer *k)
{
	memcpy(k->cages.partition.of, k->of, (size_t)d->cells * sizeof *k->of);
	return sdk_cages_recut(
	    &k->cages, k->open[sdk_random_below(&d->random, k->open_count)]);
}

static bool
fit_cages(struct sdk_draft *d, struct killer *k)
{
	/* Starting again pays at 9x9 but not at 16x16, so patience grows. */
	int patience = 2 + d->cells * d->cells / 2000;
	int best = try_cages(d, &k->cages);

	/* Up to 9x9, if no digit follows, it is quicker to start again. */
	if (best == INT_MAX ||
	    (d->grid->size <= SDK_CLASSIC && d->board.unfilled == d->cells))
		return false;
	keep_as_best(d, k);
	for (int idle = 0; best > 0 && idle < patience && !d->failed; idle++) {
		int left = vary_best(d, k) ? try_cages(d, &k->cages) : INT_MAX;

		if (left > best)
			continue;
		if (left < best)
			idle = 0;
		best = left;
		keep_as_best(d, k);
	}
	return best == 0;
}

bool
sdk_killer_has_givens(const struct sdk_recipe *recipe)
{
	return recipe->minimizing.least_givens > 0 || is_too_large(recipe);
}

bool
sdk_add_killer_cages(struct sdk_draft *d)
{
	const struct cage_mix *mix = mix_for(d->recipe);
	struct killer *k = malloc(sizeof *k);

	d->failed |= k == NULL;
	if (k == NULL)
		return false;
	k->cages.solution = d->reduction.solution;
	k->cages.random = &d->random;
	k->cages.extreme_cells = d->cells * mix->extreme_cells / 100;

	bool fits =
	    sdk_cages_make(&k->cages, d->grid, d->recipe->minimizing.symmetry,
	        d->cells * mix->in_large / 100) &&
	    (is_too_large(d->recipe) || fit_cages(d, k));

	if (fits)
		sdk_cages_put(&d->text, &k->cages);
	free(k);
	return fits;
}
