/*
 * A puzzle is a random solution that is minimised in a random order, or fitted
 * to a pattern, and then rated.
 */
#include "generate/generate.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "canon/shuffle.h"
#include "generate/by_logic.h"
#include "generate/given_pattern.h"
#include "generate/hill_climb.h"
#include "generate/judge.h"
#include "generate/restore.h"
#include "solve/solve.h"

/* No minimal puzzle is rated under this: it needs givens put back. */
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
	struct sdk_reduction *minimizing;
	struct sdk_task *task;
};

/* Fills each minimizing's puzzle with a solution of a random start. */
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
			char *start = b->minimizing[i].solution;

			b->task[i].puzzle.cells = NULL;
			if (b->task[i].count > 0)
				continue;
			sdk_random_diagonal_boxes(&b->random[i], houses, start);
			b->task[i] =
			    (struct sdk_task){ .puzzle = { rules, start, NULL },
				    .solution = b->minimizing[i].puzzle };
			unsolved++;
		}
		if (unsolved == 0)
			return true;
		if (!sdk_solve_batch(b->task, b->count, &goal))
			return false;
	}
}

static bool
carve_puzzles(const struct batch *b, uint64_t first)
{
	struct sdk_removal_options how = b->recipe->minimizing;
	int size = how.rules->grid.size;

	how.effort = size > SDK_CLASSIC ? EFFORT : 0;
	for (size_t i = 0; i < b->count; i++)
		b->random[i] = sdk_random_stream(b->recipe->seed, first + i);
	if (!find_solutions(b))
		return false;

	/* The solver prefers low digits, which a random disguise evens out. */
	for (size_t i = 0; i < b->count; i++) {
		struct sdk_reduction *c = &b->minimizing[i];

		sdk_random_isomorph(
		    &b->random[i], size, c->puzzle, c->solution);
		memcpy(c->puzzle, c->solution, sdk_cells(size));
		c->marks = NULL;
		c->held_back = false;
		sdk_random_order(&b->random[i], c->order, size * size);
	}
	if (sdk_recipe_has_pattern(b->recipe))
		return sdk_fit_pattern(
		    b->recipe, b->minimizing, b->random, b->count);
	return sdk_remove_givens(&how, b->minimizing, b->count) &&
	    (!sdk_recipe_climbs(b->recipe) ||
	        sdk_climb(b->recipe, b->minimizing, b->random, b->count));
}

/* Other puzzles are carved to their grade, but a pattern's must be sifted. */
static bool
has_grade(struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle,
    enum sdk_grade grade)
{
	struct sdk_board *board = &deducer->workspace->board;

	sdk_board_start(board, deducer->topology, puzzle);
	return sdk_deduce(deducer, board, grade, SDK_NO_CELL) == SDK_FILLED &&
	    !sdk_is_below_grade(deducer, puzzle, grade);
}

/* If it is, sets *tenths to its rating. */
static bool
is_as_asked(const struct sdk_recipe *recipe, struct sdk_deducer *deducer,
    struct sdk_reduction *c, int *tenths)
{
	const struct sdk_puzzle puzzle = { recipe->minimizing.rules, c->puzzle,
		NULL };
	bool on_pattern = sdk_recipe_has_pattern(recipe);
	int most = recipe->band.most;

	if (on_pattern && recipe->grade != SDK_NO_GRADE &&
	    !has_grade(deducer, &puzzle, recipe->grade))
		return false;
	for (int next = SDK_CLASSIC_CELLS;
	     !sdk_judge(recipe, deducer, &puzzle, tenths);) {
		if (on_pattern || most >= EASIEST_MINIMAL || *tenths <= most)
			return false;
		do {
			if (next == 0)
				return false;
		} while (sdk_put_back(recipe, c, c->order[--next]) == 0);
		c->held_back = false;
	}
	return true;
}

static void
judge(const struct sdk_recipe *recipe, struct sdk_deducer *deducer,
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
		malloc(count * sizeof *b.minimizing),
		calloc(count, sizeof *b.task) };
	struct sdk_deducer deducer = { .deadline =
		                           recipe->minimizing.deadline };
	bool carved = b.random != NULL && b.minimizing != NULL &&
	    b.task != NULL && carve_puzzles(&b, first) &&
	    (!sdk_recipe_has_difficulty(recipe) ||
	        sdk_deducer_set_rules(
	            &deducer, recipe->minimizing.rules, SDK_NO_GRADE));

	for (size_t i = 0; i < count && carved; i++) {
		if (wanted == 0 || b.minimizing[i].puzzle[0] == '\0') {
			attempts[i].outcome = sdk_recipe_has_pattern(recipe)
			    ? SDK_UNFILLED
			    : SDK_MISSED;
			attempts[i].rules = recipe->minimizing.rules;
			continue;
		}
		judge(recipe, &deducer, &b.minimizing[i], &attempts[i]);
		wanted -= attempts[i].outcome == SDK_ACCEPTED;
	}
	sdk_deducer_free(&deducer);
	free(b.random);
	free(b.minimizing);
	free(b.task);
	return carved && !deducer.failed &&
	    !sdk_deadline_passed(deducer.deadline);
}

static bool
generate_on_pattern(const struct sdk_recipe *recipe, uint64_t first,
    struct sdk_attempt *attempts, size_t count)
{
	const struct sdk_rules *rules = recipe->minimizing.rules;

	if (sdk_pattern_is_hopeless(&rules->grid, recipe->pattern)) {
		for (size_t i = 0; i < count; i++)
			attempts[i] = (struct sdk_attempt){ SDK_IMPOSSIBLE,
				.rules = rules };
		return true;
	}

	/* Any of them may turn out to be a repeat, so all are wanted. */
	return generate_plain(recipe, first, attempts, count, count);
}

bool
sdk_make_attempts(const struct sdk_recipe *recipe, uint64_t first,
    struct sdk_attempt *attempts, size_t count, uint64_t wanted)
{
	if (sdk_recipe_has_pattern(recipe))
		return generate_on_pattern(recipe, first, attempts, count);
	if (!recipe->deduced)
		return generate_plain(recipe, first, attempts, count, wanted);
	for (size_t i = 0; i < count; i++)
		if (!sdk_generate_variant(recipe, first + i, &attempts[i]))
			return false;
	return true;
}
