/*
 * A plain puzzle starts as a random solution. Its givens are removed in a
 * random order, or fitted to a pattern, and it is then rated. Each stage works
 * on a batch of attempts, so that the solver can use SIMD. Variants go to
 * by_logic.c instead.
 */
#include "generate/generate.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "canon/shuffle.h"
#include "generate/by_logic.h"
#include "generate/given_pattern.h"
#include "generate/hill_climb.h"
#include "solve/solve.h"

/* No minimal puzzle is rated under 1.2, so easier ones get givens back. */
enum { EASIEST_MINIMAL = 12 };

/*
 * Above 9x9, a given stays if it takes more dead ends than this to prove it
 * needless. That bounds the time, and the puzzle's difficulty.
 */
enum { EFFORT = 30 };

struct batch {
	const struct sdk_recipe *recipe;
	size_t count;
	struct sdk_random *random;
	struct sdk_reduction *reduction;
	struct sdk_task *task;
};

/* Solves a random start for each attempt, and leaves that in its `puzzle`. */
static bool
find_solutions(const struct batch *b)
{
	const struct sdk_rules *rules = b->recipe->minimizing.rules;
	const struct sdk_goal goal = { .limit = 1,
		.level = b->recipe->minimizing.level,
		.repeatable = true };
	struct sdk_houses room;
	const struct sdk_houses *houses = sdk_houses_for(rules, &room);

	for (;;) {
		size_t unsolved = 0;

		for (size_t i = 0; i < b->count; i++) {
			char *start = b->reduction[i].solution;

			b->task[i].puzzle.cells = NULL;
			if (b->task[i].count > 0)
				continue;
			sdk_random_diagonal_boxes(&b->random[i], houses, start);
			b->task[i] =
			    (struct sdk_task){ .puzzle = { rules, start, NULL },
				    .solution = b->reduction[i].puzzle };
			unsolved++;
		}
		if (unsolved == 0)
			return true;
		if (!sdk_solve_batch(b->task, b->count, &goal))
			return false;
	}
}

static bool
make_puzzles(const struct batch *b, uint64_t first)
{
	struct sdk_removal_options how = b->recipe->minimizing;
	int size = how.rules->grid.size;

	how.effort = size > SDK_CLASSIC ? EFFORT : 0;
	for (size_t i = 0; i < b->count; i++)
		b->random[i] = sdk_random_stream(b->recipe->seed, first + i);
	if (!find_solutions(b))
		return false;

	/* The solver prefers low digits, which a random isomorph evens out. */
	for (size_t i = 0; i < b->count; i++) {
		struct sdk_reduction *c = &b->reduction[i];

		sdk_random_isomorph(
		    &b->random[i], size, c->puzzle, c->solution);
		memcpy(c->puzzle, c->solution, sdk_cells(size));
		c->marks = NULL;
		c->held_back = false;
		sdk_random_order(&b->random[i], c->order, size * size);
	}
	if (sdk_recipe_has_pattern(b->recipe))
		return sdk_fit_pattern(
		    b->recipe, b->reduction, b->random, b->count);
	return sdk_remove_givens(&how, b->reduction, b->count) &&
	    (!sdk_recipe_climbs(b->recipe) ||
	        sdk_climb(b->recipe, b->reduction, b->random, b->count));
}

/*
 * Checks a puzzle's difficulty, and sets *tenths to its rating. If only the
 * very lowest ratings will do, it puts givens back until one is reached.
 */
static bool
is_as_asked(const struct sdk_recipe *recipe, struct sdk_deducer *deducer,
    struct sdk_reduction *c, int *tenths)
{
	const struct sdk_puzzle puzzle = { recipe->minimizing.rules, c->puzzle,
		NULL };
	bool on_pattern = sdk_recipe_has_pattern(recipe);
	int most = recipe->range.most;

	/* Removing givens keeps to the grade; fitting a pattern does not. */
	if (on_pattern && recipe->grade != SDK_NO_GRADE &&
	    (!sdk_grade_solves(deducer, &puzzle, recipe->grade) ||
	        sdk_is_below_grade(deducer, &puzzle, recipe->grade)))
		return false;
	for (int next = SDK_CLASSIC_CELLS;
	     !sdk_recipe_accepts(recipe, deducer, &puzzle, tenths);) {
		if (on_pattern || most >= EASIEST_MINIMAL || *tenths <= most)
			return false;
		do {
			if (next == 0)
				return false;
		} while (sdk_restore_orbit(recipe, c, c->order[--next]) == 0);
		c->held_back = false;
	}
	return true;
}

static void
record_attempt(const struct sdk_recipe *recipe, struct sdk_deducer *deducer,
    struct sdk_reduction *c, struct sdk_attempt *attempt)
{
	const struct sdk_grid *grid = &recipe->minimizing.rules->grid;

	attempt->rating = 0;
	attempt->outcome = !sdk_recipe_has_difficulty(recipe) ||
	        is_as_asked(recipe, deducer, c, &attempt->rating)
	    ? SDK_ACCEPTED
	    : SDK_MISSED;
	attempt->rules = recipe->minimizing.rules;
	attempt->held_back = c->held_back;
	attempt->givens = grid->cells - sdk_count_blanks(grid, c->puzzle);
	memcpy(attempt->puzzle, c->puzzle, (size_t)grid->cells);
}

static bool
generate_plain(const struct sdk_recipe *recipe, uint64_t first,
    struct sdk_attempt *attempts, size_t count, uint64_t wanted)
{
	struct batch b = { recipe, count, malloc(count * sizeof *b.random),
		malloc(count * sizeof *b.reduction),
		calloc(count, sizeof *b.task) };
	struct sdk_deducer deducer = { .deadline =
		                           recipe->minimizing.deadline };
	bool is_made = b.random != NULL && b.reduction != NULL &&
	    b.task != NULL && make_puzzles(&b, first) &&
	    (!sdk_recipe_has_difficulty(recipe) ||
	        sdk_deducer_set_rules(
	            &deducer, recipe->minimizing.rules, SDK_NO_GRADE));

	for (size_t i = 0; i < count && is_made; i++) {
		if (wanted == 0 || b.reduction[i].puzzle[0] == '\0') {
			attempts[i].outcome = sdk_recipe_has_pattern(recipe)
			    ? SDK_UNFILLED
			    : SDK_MISSED;
			attempts[i].rules = recipe->minimizing.rules;
			continue;
		}
		record_attempt(recipe, &deducer, &b.reduction[i], &attempts[i]);
		wanted -= attempts[i].outcome == SDK_ACCEPTED;
	}
	sdk_deducer_free(&deducer);
	free(b.random);
	free(b.reduction);
	free(b.task);
	return is_made && !deducer.failed &&
	    !sdk_deadline_passed(deducer.deadline);
}

bool
sdk_make_attempts(const struct sdk_recipe *recipe, uint64_t first,
    struct sdk_attempt *attempts, size_t count, uint64_t wanted)
{
	const struct sdk_rules *rules = recipe->minimizing.rules;
	bool on_pattern = sdk_recipe_has_pattern(recipe);

	if (on_pattern &&
	    sdk_pattern_is_hopeless(&rules->grid, recipe->pattern)) {
		for (size_t i = 0; i < count; i++)
			attempts[i] = (struct sdk_attempt){ SDK_IMPOSSIBLE,
				.rules = rules };
		return true;
	}

	/* On a pattern, any puzzle may turn out a repeat, so all are wanted. */
	if (on_pattern)
		return generate_plain(recipe, first, attempts, count, count);
	if (!recipe->by_logic)
		return generate_plain(recipe, first, attempts, count, wanted);
	for (size_t i = 0; i < count; i++)
		if (!sdk_generate_by_logic(recipe, first + i, &attempts[i]))
			return false;
	return true;
}
