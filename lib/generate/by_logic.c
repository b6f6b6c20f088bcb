/*
 * An attempt picks a random solution, and adds random clues that are true of
 * it. It then removes givens for as long as logic still solves the puzzle.
 * Logic never guesses, so that also proves the solution unique.
 */
#include "generate/by_logic.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "generate/draft.h"
#include "puzzle/notation.h"

static void
choose_givens(struct sdk_draft *d)
{
	struct sdk_removal_options how = d->recipe->minimizing;
	struct sdk_reduction *c = &d->reduction;

	if ((d->recipe->random_clues & SDK_RANDOM_CAGES) &&
	    !sdk_killer_has_givens(d->recipe)) {
		memcpy(c->puzzle, d->fixed, (size_t)d->cells);
		return;
	}
	how.rules = d->rules;
	how.skill = d->skill;
	if (d->skill.grade != SDK_NO_GRADE || !sdk_rules_are_classic(d->rules))
		how.deducer = &d->deducer;
	memcpy(c->puzzle, c->solution, (size_t)d->cells);
	sdk_random_order(&d->random, c->order, d->cells);
	d->failed |= !sdk_remove_givens(&how, c, 1);
}

/* Checks the draft's difficulty, and sets its rating. */
static bool
is_as_asked(struct sdk_draft *d)
{
	const struct sdk_recipe *recipe = d->recipe;
	const struct sdk_puzzle puzzle = { d->rules, d->reduction.puzzle,
		NULL };

	if (!sdk_recipe_has_difficulty(recipe))
		return true;
	if (d->failed ||
	    sdk_is_below_grade(&d->deducer, &puzzle, recipe->grade))
		return false;
	if (recipe->rated)
		return sdk_recipe_accepts(
		    recipe, &d->deducer, &puzzle, &d->rating);
	d->rating = sdk_rate_graded(&d->deducer, &puzzle, recipe->grade);
	d->failed |= d->deducer.gave_up;
	return true;
}

static enum sdk_outcome
compose(struct sdk_draft *d)
{
	enum sdk_outcome filled = sdk_draft_fill(d);

	if (filled != SDK_ACCEPTED)
		return filled;
	if (!sdk_add_random_clues(d) ||
	    ((d->recipe->random_clues & SDK_RANDOM_CAGES) &&
	        !sdk_add_killer_cages(d)) ||
	    !sdk_draft_read(d, d->skill.grade))
		return SDK_MISSED;
	choose_givens(d);
	return is_as_asked(d) ? SDK_ACCEPTED : SDK_MISSED;
}

/*
 * Returns the hardest logic that a puzzle may need. Trials are slow, so they
 * are left out if chains can reach the ratings that are asked for.
 */
static struct sdk_skill
skill_for(const struct sdk_recipe *recipe)
{
	if (!recipe->rated)
		return (struct sdk_skill){
			.grade = recipe->grade != SDK_NO_GRADE ? recipe->grade
			                                       : SDK_HARD
		};
	if (recipe->range.least <= sdk_least_rating(SDK_CLUE_CHAIN) &&
	    recipe->range.most >= sdk_least_rating(SDK_TRIAL))
		return (struct sdk_skill){
			.ceiling = sdk_least_rating(SDK_TRIAL) - 1
		};
	return (struct sdk_skill){ .ceiling = recipe->range.most };
}

bool
sdk_generate_by_logic(const struct sdk_recipe *recipe, uint64_t number,
    struct sdk_attempt *attempt)
{
	struct sdk_draft *d = calloc(1, sizeof *d);

	if (d == NULL)
		return false;
	d->recipe = recipe;
	d->grid = &recipe->minimizing.rules->grid;
	d->cells = d->grid->cells;
	d->skill = skill_for(recipe);
	d->deducer.deadline = recipe->minimizing.deadline;
	d->random = sdk_random_stream(recipe->seed, number);
	memset(d->fixed, '.', (size_t)d->cells);
	if (recipe->minimizing.fixed != NULL)
		memcpy(d->fixed, recipe->minimizing.fixed, (size_t)d->cells);
	sdk_buffer_add_span(&d->text, recipe->minimizing.rules->text);

	*attempt = (struct sdk_attempt){ .outcome = compose(d) };
	attempt->rules = d->rules;
	attempt->rating = d->rating;
	attempt->held_back = d->reduction.held_back;
	attempt->givens =
	    d->cells - sdk_count_blanks(d->grid, d->reduction.puzzle);
	memcpy(attempt->puzzle, d->reduction.puzzle, (size_t)d->cells);

	bool failed = d->failed || d->deducer.failed ||
	    sdk_deadline_passed(d->deducer.deadline);

	if (failed)
		sdk_rules_free(d->rules);
	sdk_buffer_free(&d->text);
	sdk_buffer_free(&d->read);
	sdk_deducer_free(&d->deducer);
	free(d);
	return !failed;
}
