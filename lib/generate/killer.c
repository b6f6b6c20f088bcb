/*
 * A killer has no givens. Its cages are cut anew where the deducer sticks, and
 * a change is kept unless the deducer then gets less far.
 */
#include "generate/killer.h"

#include <limits.h>
#include <stdlib.h>

#include "generate/cages.h"

/* Longer rings of swaps are rare, and are left to the deducer. */
enum { MOST_SWAPPED = 6 };

/* Above this size, totals alone hardly ever give singles a start. */
enum { LARGEST_BARE_EASY = 12 };

/*
 * In percent of the cells: those that seek a telling total, and those in large
 * cages. They give each grade about the cages of published killers.
 */
static const struct style {
	int choosy, in_large;
} styles[] = { [SDK_NO_GRADE] = { 25, 15 },
	[SDK_EASY] = { 100, 0 },
	[SDK_MEDIUM] = { 25, 15 },
	[SDK_HARD] = { 0, 55 } };

struct killer {
	struct sdk_cages cages;

	/* The best cages so far, and the cells that they leave open. */
	sdk_cell of[SDK_MAX_CELLS], open[SDK_MAX_CELLS];
	int open_count;
};

/* The grade whose cages suit the recipe best. */
static enum sdk_grade
nearest_grade(const struct sdk_recipe *recipe)
{
	if (!recipe->rated)
		return recipe->grade;
	if (recipe->band.most < sdk_least_rating(SDK_RULE_OF_45))
		return SDK_EASY;
	return recipe->band.most < sdk_least_rating(SDK_WIDE_RULE_OF_45)
	    ? SDK_MEDIUM
	    : SDK_HARD;
}

/* Among other clues the cages should say less, lest those be needless. */
static bool
has_other_clues(const struct sdk_recipe *recipe)
{
	return recipe->fresh & ~(unsigned)(SDK_FRESH_CAGES | SDK_FRESH_REGIONS);
}

static const struct style *
style_for(const struct sdk_recipe *recipe)
{
	static const struct style vague = { 0, 100 };
	enum sdk_grade grade = nearest_grade(recipe);

	if (!has_other_clues(recipe))
		return &styles[grade];
	return grade == SDK_EASY ? &styles[SDK_MEDIUM] : &vague;
}

static bool
is_too_large(const struct sdk_recipe *recipe)
{
	return nearest_grade(recipe) == SDK_EASY &&
	    recipe->minimizing.rules->grid.size > LARGEST_BARE_EASY;
}

/* The cell of a cage with a symbol; failing that, the other of a pair. */
static int
mate_of(const struct sdk_cages *cages, int cell, char symbol)
{
	sdk_cell cells[SDK_MAX_VARIANT_SIZE];
	int count = sdk_patch_list(&cages->patches, cell, cells);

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

/* Most cages fail by such swaps, and the deducer takes far longer to show it.
 */
static bool
prevent_swaps(struct sdk_design *d, struct sdk_cages *cages)
{
	const struct sdk_patches *patches = &cages->patches;

	for (int i = 0; i < SDK_SIDES * d->cells; i++) {
		int cell = i / SDK_SIDES;
		int mate = patches->next[cell][i % SDK_SIDES];

		if (mate > cell && patches->of[mate] == patches->of[cell] &&
		    may_swap(d->deducer.topology, cages, cell, mate) &&
		    !sdk_cages_recut(cages, cell))
			return false;
	}
	return true;
}

/* How many candidates the deducer leaves; INT_MAX if the cages will not do. */
static int
try_cages(struct sdk_design *d, struct sdk_cages *cages)
{
	struct sdk_skill skill = d->skill;
	size_t len = d->text.len;
	int left = 0;

	/* Only the givens, which come later, can make a killer easier. */
	if (skill.ceiling < sdk_least_rating(SDK_CAGE_SUM))
		skill.ceiling = sdk_least_rating(SDK_CAGE_SUM);
	if (!has_other_clues(d->recipe) && !prevent_swaps(d, cages))
		return INT_MAX;
	sdk_cages_put(&d->text, cages);

	bool read = sdk_design_read(d, skill.grade);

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
keep_as_best(const struct sdk_design *d, struct killer *k)
{
	memcpy(k->of, k->cages.patches.of, (size_t)d->cells * sizeof *k->of);
	k->open_count = 0;
	for (int cell = 0; cell < d->cells; cell++)
		if (d->board.cells[cell] == '.')
			k->open[k->open_count++] = (sdk_cell)cell;
}

/* Changes the best cages at an open cell. */
static bool
vary_best(struct sdk_design *d, struct killer *k)
{
	memcpy(k->cages.patches.of, k->of, (size_t)d->cells * sizeof *k->of);
	return sdk_cages_recut(
	    &k->cages, k->open[sdk_random_below(&d->random, k->open_count)]);
}

static bool
fit_cages(struct sdk_design *d, struct killer *k)
{
	/* A new solution is a good remedy at 9x9, and a poor one at 16x16. */
	int patience = 2 + d->cells * d->cells / 2000;
	int best = try_cages(d, &k->cages);

	/* Up to 9x9, starting again is quicker than working for a digit. */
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
sdk_draw_killer(struct sdk_design *d)
{
	const struct style *style = style_for(d->recipe);
	struct killer *k = malloc(sizeof *k);

	d->failed |= k == NULL;
	if (k == NULL)
		return false;
	k->cages.solution = d->minimizing.solution;
	k->cages.random = &d->random;
	k->cages.choosy = d->cells * style->choosy / 100;

	bool fits =
	    sdk_cages_draw(&k->cages, d->grid, d->recipe->minimizing.symmetry,
	        d->cells * style->in_large / 100) &&
	    (is_too_large(d->recipe) || fit_cages(d, k));

	if (fits)
		sdk_cages_put(&d->text, &k->cages);
	free(k);
	return fits;
}
