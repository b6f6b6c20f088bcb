/*
 * A puzzle is a random solution that is minimised in a random order, or fitted
 * to a pattern, and then rated.
 */
#include "generate/generate.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "generate/climb.h"
#include "generate/pattern.h"
#include "generate/restore.h"
#include "generate/variant.h"
#include "logic/general/deduce.h"
#include "logic/players/players.h"
#include "solve/solve.h"
#include "transform/shuffle.h"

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
	struct sdk_carving *carving;
	struct sdk_task *task;
};

/* Fills each carving's puzzle with a solution of a random start. */
static bool
find_solutions(const struct batch *b)
{
	const struct sdk_rules *rules = b->recipe->carving.rules;
	const struct sdk_goal goal = { .limit = 1,
		.level = b->recipe->carving.level,
		.repeatable = true };
	struct sdk_houses room;
	const struct sdk_houses *houses = sdk_houses_for(rules, &room);

	for (;;) {
		size_t unsolved = 0;

		for (size_t i = 0; i < b->count; i++) {
			char *start = b->carving[i].solution;

			b->task[i].puzzle.cells = NULL;
			if (b->task[i].count > 0)
				continue;
			sdk_random_start(&b->random[i], houses, start);
			b->task[i] =
			    (struct sdk_task){ .puzzle = { rules, start, NULL },
				    .solution = b->carving[i].puzzle };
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
	struct sdk_minimizing how = b->recipe->carving;
	int size = how.rules->grid.size;

	how.effort = size > SDK_CLASSIC ? EFFORT : 0;
	for (size_t i = 0; i < b->count; i++)
		b->random[i] = sdk_random_stream(b->recipe->seed, first + i);
	if (!find_solutions(b))
		return false;

	/* The solver prefers low digits, which a random disguise evens out. */
	for (size_t i = 0; i < b->count; i++) {
		struct sdk_carving *c = &b->carving[i];

		sdk_random_isomorph(
		    &b->random[i], size, c->puzzle, c->solution);
		memcpy(c->puzzle, c->solution, sdk_cells(size));
		c->marks = NULL;
		c->held_back = false;
		sdk_random_order(&b->random[i], c->order, size * size);
	}
	if (sdk_recipe_has_pattern(b->recipe))
		return sdk_fit_pattern(
		    b->recipe, b->carving, b->random, b->count);
	return sdk_minimize(&how, b->carving, b->count) &&
	    (!sdk_recipe_climbs(b->recipe) ||
	        sdk_climb(b->recipe, b->carving, b->random, b->count));
}

static struct sdk_rating
rate(const struct sdk_recipe *recipe, struct sdk_ladder *ladder,
    struct sdk_carving *c)
{
	const struct sdk_puzzle puzzle = { recipe->carving.rules, c->puzzle,
		NULL };
	int most = recipe->band.most;
	int next = sdk_recipe_has_pattern(recipe) ? 0 : SDK_CLASSIC_CELLS;
	int ceiling = most < SDK_BEYOND ? most : SDK_NO_CEILING;
	struct sdk_rating rating = sdk_ladder_rate(ladder, &puzzle, ceiling);

	while (rating.tenths > most && most < EASIEST_MINIMAL && next > 0) {
		if (sdk_put_back(recipe, c, c->order[--next]) == 0)
			continue;
		c->held_back = false;
		rating = sdk_ladder_rate(ladder, &puzzle, ceiling);
	}
	return rating;
}

/* If it is, sets *tenths to its rating. */
static bool
is_as_asked(const struct sdk_recipe *recipe, struct sdk_ladder *ladder,
    struct sdk_carving *c, int *tenths)
{
	const struct sdk_puzzle puzzle = { recipe->carving.rules, c->puzzle,
		NULL };
	enum sdk_technique wanted = recipe->technique;
	bool is_players = wanted != SDK_NO_TECHNIQUE && !sdk_is_rated(wanted);

	if (is_players &&
	    sdk_players_hardest(ladder, &puzzle, wanted) != wanted)
		return false;

	struct sdk_rating rating = rate(recipe, ladder, c);

	*tenths = rating.tenths;
	return rating.tenths >= recipe->band.least &&
	    rating.tenths <= recipe->band.most &&
	    (!sdk_is_rated(wanted) || rating.technique == wanted);
}

static void
judge(const struct sdk_recipe *recipe, struct sdk_ladder *ladder,
    struct sdk_carving *c, struct sdk_attempt *attempt)
{
	const struct sdk_grid *grid = &recipe->carving.rules->grid;

	attempt->rating = 0;
	attempt->outcome =
	    !recipe->rated || is_as_asked(recipe, ladder, c, &attempt->rating)
	    ? SDK_ACCEPTED
	    : SDK_MISSED;
	attempt->rules = recipe->carving.rules;
	attempt->held_back = c->held_back;
	attempt->givens = grid->cells - sdk_count_blanks(grid, c->puzzle);
	memcpy(attempt->puzzle, c->puzzle, (size_t)grid->cells);
}

/* Other puzzles are carved to their grade, but a pattern's must be sifted. */
static bool
check_grade(const struct sdk_recipe *recipe, struct sdk_attempt *attempt)
{
	const struct sdk_puzzle puzzle = { attempt->rules, attempt->puzzle,
		NULL };
	struct sdk_sheet *sheet = calloc(1, sizeof *sheet);

	if (sheet == NULL)
		return false;

	bool ready = sdk_sheet_set_rules(sheet, puzzle.rules, recipe->grade);

	if (ready) {
		sdk_sheet_start(sheet, &puzzle);
		if (!sdk_deduce(sheet, recipe->grade, SDK_EVERY_CELL) ||
		    sdk_is_below_grade(sheet, &puzzle, recipe->grade))
			attempt->outcome = SDK_MISSED;
	}
	sdk_sheet_free(sheet);
	free(sheet);
	return ready;
}

static bool
generate_plain(const struct sdk_recipe *recipe, uint64_t first,
    struct sdk_attempt *attempts, size_t count, uint64_t wanted)
{
	struct batch b = { recipe, count, malloc(count * sizeof *b.random),
		malloc(count * sizeof *b.carving),
		calloc(count, sizeof *b.task) };
	struct sdk_ladder ladder = { .deadline = recipe->carving.deadline };
	bool carved = b.random != NULL && b.carving != NULL && b.task != NULL &&
	    carve_puzzles(&b, first);

	for (size_t i = 0; i < count && carved; i++) {
		if (wanted == 0 || b.carving[i].puzzle[0] == '\0') {
			attempts[i].outcome = sdk_recipe_has_pattern(recipe)
			    ? SDK_UNFILLED
			    : SDK_MISSED;
			attempts[i].rules = recipe->carving.rules;
			continue;
		}
		judge(recipe, &ladder, &b.carving[i], &attempts[i]);
		wanted -= attempts[i].outcome == SDK_ACCEPTED;
	}
	sdk_ladder_free(&ladder);
	free(b.random);
	free(b.carving);
	free(b.task);
	return carved && !ladder.failed &&
	    !sdk_deadline_passed(ladder.deadline);
}

static bool
generate_on_pattern(const struct sdk_recipe *recipe, uint64_t first,
    struct sdk_attempt *attempts, size_t count)
{
	const struct sdk_rules *rules = recipe->carving.rules;

	if (sdk_pattern_is_hopeless(&rules->grid, recipe->pattern)) {
		for (size_t i = 0; i < count; i++)
			attempts[i] = (struct sdk_attempt){ SDK_IMPOSSIBLE,
				.rules = rules };
		return true;
	}

	/* Any of them may turn out to be a repeat, so all are wanted. */
	if (!generate_plain(recipe, first, attempts, count, count))
		return false;
	for (size_t i = 0; i < count && recipe->grade != SDK_NO_GRADE; i++)
		if (attempts[i].outcome == SDK_ACCEPTED &&
		    !check_grade(recipe, &attempts[i]))
			return false;
	return true;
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
