/*
 * A solution comes first, and then cages, dots and lines that are true of it.
 * Givens go for as long as the ladder still solves the puzzle, which proves it
 * unique. A killer has none to begin with, and its cages are cut until it does.
 */
#include "generate/variant.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "generate/cages.h"
#include "generate/judge.h"
#include "generate/lines.h"
#include "puzzle/notation.h"
#include "solve/solve.h"

enum {
	/* Dead ends: a search that starts well needs few, so start again. */
	BRIEF_EFFORT = 100,
	FULL_EFFORT = 20000,

	/* Tight rules need milder regions, so the trades halve now and then. */
	LAYOUTS = 100,
	TRADES = 16,
	LAYOUTS_PER_HALVING = 12,

	/* One cut seldom opens up more cells, so more get several at once. */
	OPEN_PER_CUT = 48
};

/* The most cells that a cage aims at. Larger ones say less, so are harder. */
static const int cage_aim[] = {
	[SDK_NO_GRADE] = 3, [SDK_EASY] = 3, [SDK_MEDIUM] = 4, [SDK_HARD] = 5
};

/* One attempt, as far as it has got. */
struct draft {
	const struct sdk_recipe *recipe;
	const struct sdk_grid *grid;
	int cells;
	struct sdk_skill skill; /* the most that it may need */
	struct sdk_random random;
	struct sdk_buffer text;        /* the rules so far */
	const struct sdk_rules *rules; /* as last read from that */
	struct sdk_buffer read;        /* the text as it was then */
	enum sdk_grade read_for;
	char fixed[SDK_MAX_CELLS]; /* the givens that must stay */
	struct sdk_carving carving;
	struct sdk_ladder ladder;
	struct sdk_board board;
	struct sdk_cages cages, joined; /* and those with a join on trial */
	int rating;
	bool failed; /* for want of memory or time */
};

/* Takes up the rules as the text now has them, for work at a grade. */
static bool
read_rules(struct draft *d, enum sdk_grade grade)
{
	struct sdk_variant variant = { .rules = d->recipe->carving.rules };

	/* A plain grid has no text to state its size. */
	int side = sdk_rules_are_variant(variant.rules) ? 0 : d->grid->size;

	d->failed |=
	    d->text.failed || sdk_deadline_passed(d->recipe->carving.deadline);
	if (d->failed)
		return false;
	if (d->rules != NULL && grade == d->read_for &&
	    d->text.len == d->read.len &&
	    (d->text.len == 0 ||
	        memcmp(d->text.data, d->read.data, d->text.len) == 0))
		return true;
	if (d->text.len > 0 &&
	    !sdk_variant_read(&variant, sdk_buffer_span(&d->text), side)) {
		d->failed |= variant.fault[0] == '\0';
		return false;
	}
	sdk_rules_free(d->rules);
	d->rules = variant.rules;
	d->read_for = grade;
	d->read.len = 0;
	sdk_buffer_add_span(&d->read, sdk_buffer_span(&d->text));
	d->failed |= d->read.failed ||
	    !sdk_ladder_set_rules(&d->ladder, d->rules, grade);
	return !d->failed;
}

/* Adds *seeds* to the fixed givens: random digits, none plainly wrong. */
static void
sow(struct draft *d, int seeds, char *start)
{
	struct sdk_board *board = &d->board;

	memcpy(start, d->fixed, (size_t)d->cells);
	sdk_board_start(board, d->ladder.layout,
	    &(struct sdk_puzzle){ d->rules, start, NULL });
	if (sdk_deduce(&d->ladder, board, SDK_EASY, SDK_NO_CELL) ==
	    SDK_CONTRADICTED)
		return;
	for (int i = 0; i < seeds; i++) {
		int cell = sdk_random_below(&d->random, d->cells);
		sdk_digits set = sdk_board_allows(board, cell);

		for (int n = sdk_random_below(&d->random, sdk_bits_count(set));
		     n > 0; n--)
			set &= set - 1;
		if (board->cells[cell] == '.')
			sdk_board_fill(board, cell, sdk_bits_first(set));
		if (sdk_deduce(&d->ladder, board, SDK_EASY, SDK_NO_CELL) ==
		    SDK_CONTRADICTED)
			return;
		start[cell] = board->cells[cell];
	}
}

static enum sdk_outcome
solve_from_seeds(struct draft *d, int seeds, uint64_t effort)
{
	double deadline = d->recipe->carving.deadline;
	char start[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = { d->rules, start, NULL },
		.solution = d->carving.solution };
	const struct sdk_goal goal = { .limit = 1,
		.level = d->recipe->carving.level,
		.repeatable = true,
		.seconds = sdk_seconds_until(deadline),
		.effort = effort };

	sow(d, seeds, start);
	d->failed |=
	    !sdk_solve_batch(&task, 1, &goal) || sdk_deadline_passed(deadline);
	if (task.count > 0 && !d->failed)
		return SDK_ACCEPTED;
	return seeds > 0 || task.gave_up ? SDK_UNFILLED : SDK_IMPOSSIBLE;
}

/* Finds a solution. The tighter the rules, the fewer seeds they can take. */
static enum sdk_outcome
fill(struct draft *d)
{
	if (!read_rules(d, SDK_EASY))
		return SDK_UNFILLED;
	for (int seeds = 2 * d->grid->size * d->grid->subgrids;
	     seeds > 0 && !d->failed; seeds--) {
		int effort = BRIEF_EFFORT + FULL_EFFORT / seeds / seeds;

		if (solve_from_seeds(d, seeds, (uint64_t)effort) ==
		    SDK_ACCEPTED)
			return SDK_ACCEPTED;
	}
	return solve_from_seeds(d, 0, FULL_EFFORT);
}

/* Many layouts have no solution, so each gets only a brief search. */
static enum sdk_outcome
fill_jigsaw(struct draft *d)
{
	struct sdk_patches regions;
	size_t len = d->text.len;

	sdk_patches_init(&regions, d->grid);
	for (int i = 0; i < LAYOUTS && !d->failed; i++) {
		sdk_regions_draw(&regions, &d->random,
		    1 + (TRADES >> i / LAYOUTS_PER_HALVING));
		sdk_regions_put(&d->text, &regions);
		if (read_rules(d, SDK_EASY) &&
		    solve_from_seeds(d, d->grid->size / 2, BRIEF_EFFORT) ==
		        SDK_ACCEPTED)
			return SDK_ACCEPTED;
		d->text.len = len;
	}
	return SDK_UNFILLED;
}

/* Whether the ladder solves the cages: afresh, or from where it last stuck. */
static bool
cages_suffice(struct draft *d, const struct sdk_cages *cages, bool afresh)
{
	struct sdk_skill skill = d->skill;
	char cells[SDK_MAX_CELLS];
	sdk_digits marks[SDK_MAX_CELLS];
	size_t len = d->text.len;

	/* Only the givens, which come later, can make a killer easier. */
	if (skill.ceiling < sdk_least_rating(SDK_CAGE_SUM))
		skill.ceiling = sdk_least_rating(SDK_CAGE_SUM);
	memcpy(cells, afresh ? d->fixed : d->board.cells, (size_t)d->cells);
	memcpy(marks, d->board.candidates, (size_t)d->cells * sizeof *marks);
	sdk_cages_put(&d->text, cages);

	bool read = read_rules(d, skill.grade);

	d->text.len = len;
	if (d->failed)
		return false;
	sdk_board_start(&d->board, d->ladder.layout,
	    &(struct sdk_puzzle){ d->rules, cells, afresh ? NULL : marks });
	return read &&
	    sdk_skill_fills(&d->ladder, &d->board, skill, SDK_NO_CELL);
}

/* A cell that the ladder left open, from the largest cage among a few. */
static int
pick_open_cell(struct draft *d, const struct sdk_cages *cages)
{
	int best = -1;

	for (int seen = 0; seen < 3;) {
		int cell = sdk_random_below(&d->random, d->cells);

		if (d->board.cells[cell] != '.')
			continue;
		if (seen++ == 0 ||
		    sdk_cage_size(cages, cell) > sdk_cage_size(cages, best))
			best = cell;
	}
	return best;
}

/* A cut may undo an earlier deduction, so only a fresh start is proof. */
static bool
cut_cages(struct draft *d, struct sdk_cages *cages)
{
	for (int cuts = 0; !cages_suffice(d, cages, true);) {
		do {
			if (cuts++ == d->cells || d->failed ||
			    d->board.unfilled == 0)
				return false;
			for (int n = 1 + d->board.unfilled / OPEN_PER_CUT;
			     n > 0; n--)
				sdk_cage_split(cages, pick_open_cell(d, cages));
		} while (!cages_suffice(d, cages, false));
	}
	return true;
}

static int
count_lone_cells(const struct draft *d, const struct sdk_cages *cages)
{
	int lone = 0;

	for (int cell = 0; cell < d->cells; cell++)
		lone += sdk_cage_size(cages, cell) == 1;
	return lone;
}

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

/* A cage of one cell is a given in disguise, so few may remain. */
static bool
draw_cages(struct draft *d)
{
	struct sdk_cages *cages = &d->cages;
	enum sdk_grade grade = nearest_grade(d->recipe);
	int most_lone = 1 + d->cells / (grade == SDK_EASY ? 12 : 24);

	cages->solution = d->carving.solution;
	cages->random = &d->random;
	sdk_cages_draw(cages, d->grid, cage_aim[grade]);
	if (!cut_cages(d, cages))
		return false;

	int lone = count_lone_cells(d, cages);

	for (int cell = 0; cell < d->cells && lone > most_lone; cell++) {
		if (sdk_cage_size(cages, cell) > 1)
			continue;
		d->joined = *cages;
		if (sdk_cage_join(&d->joined, cell, SDK_LARGEST_CAGE) &&
		    cages_suffice(d, &d->joined, true)) {
			*cages = d->joined;
			lone = count_lone_cells(d, cages);
		}
	}
	sdk_cages_put(&d->text, cages);
	return lone <= most_lone;
}

static bool
draw_clues(struct draft *d)
{
	unsigned fresh = d->recipe->fresh;

	if (fresh & SDK_FRESH_DOTS)
		sdk_dots_put(
		    &d->text, &d->random, d->grid, d->carving.solution);
	return sdk_lines_put(&d->text, &d->random, d->grid, d->carving.solution,
	           fresh & SDK_FRESH_THERMOS, fresh & SDK_FRESH_ARROWS) &&
	    (!(fresh & SDK_FRESH_CAGES) || draw_cages(d)) &&
	    read_rules(d, d->skill.grade);
}

static void
choose_givens(struct draft *d)
{
	struct sdk_minimizing how = d->recipe->carving;
	struct sdk_carving *c = &d->carving;

	if ((d->recipe->fresh & SDK_FRESH_CAGES) && how.least_givens == 0) {
		memcpy(c->puzzle, d->fixed, (size_t)d->cells);
		return;
	}
	how.rules = d->rules;
	how.skill = d->skill;
	if (d->skill.grade != SDK_NO_GRADE || !sdk_rules_are_classic(d->rules))
		how.ladder = &d->ladder;
	memcpy(c->puzzle, c->solution, (size_t)d->cells);
	sdk_random_order(&d->random, c->order, d->cells);
	d->failed |= !sdk_minimize(&how, c, 1);
}

static bool
is_as_asked(struct draft *d)
{
	const struct sdk_recipe *recipe = d->recipe;
	const struct sdk_puzzle puzzle = { d->rules, d->carving.puzzle, NULL };

	if (!sdk_recipe_has_difficulty(recipe))
		return true;
	if (d->failed || sdk_is_below_grade(&d->ladder, &puzzle, recipe->grade))
		return false;
	if (recipe->rated)
		return sdk_judge(recipe, &d->ladder, &puzzle, &d->rating);
	d->rating = sdk_rate_graded(&d->ladder, &puzzle, recipe->grade);
	d->failed |= d->ladder.gave_up;
	return true;
}

static enum sdk_outcome
compose(struct draft *d)
{
	const struct sdk_recipe *recipe = d->recipe;
	enum sdk_outcome filled =
	    recipe->fresh & SDK_FRESH_REGIONS ? fill_jigsaw(d) : fill(d);

	if (filled != SDK_ACCEPTED)
		return filled;
	if (!draw_clues(d))
		return SDK_MISSED;
	choose_givens(d);
	return is_as_asked(d) ? SDK_ACCEPTED : SDK_MISSED;
}

/* Trials are slow, so they are left out if chains can reach the band. */
static struct sdk_skill
skill_for(const struct sdk_recipe *recipe)
{
	if (!recipe->rated)
		return (struct sdk_skill){
			.grade = recipe->grade != SDK_NO_GRADE ? recipe->grade
			                                       : SDK_HARD
		};
	if (recipe->band.least <= sdk_least_rating(SDK_CLUE_CHAIN) &&
	    recipe->band.most >= sdk_least_rating(SDK_TRIAL))
		return (struct sdk_skill){
			.ceiling = sdk_least_rating(SDK_TRIAL) - 1
		};
	return (struct sdk_skill){ .ceiling = recipe->band.most };
}

bool
sdk_generate_variant(const struct sdk_recipe *recipe, uint64_t number,
    struct sdk_attempt *attempt)
{
	struct draft *d = calloc(1, sizeof *d);

	if (d == NULL)
		return false;
	d->recipe = recipe;
	d->grid = &recipe->carving.rules->grid;
	d->cells = d->grid->cells;
	d->skill = skill_for(recipe);
	d->ladder.deadline = recipe->carving.deadline;
	d->random = sdk_random_stream(recipe->seed, number);
	memset(d->fixed, '.', (size_t)d->cells);
	if (recipe->carving.fixed != NULL)
		memcpy(d->fixed, recipe->carving.fixed, (size_t)d->cells);
	sdk_buffer_add_span(&d->text, recipe->carving.rules->text);

	*attempt = (struct sdk_attempt){ .outcome = compose(d) };
	attempt->rules = d->rules;
	attempt->rating = d->rating;
	attempt->held_back = d->carving.held_back;
	attempt->givens =
	    d->cells - sdk_count_blanks(d->grid, d->carving.puzzle);
	memcpy(attempt->puzzle, d->carving.puzzle, (size_t)d->cells);

	bool failed = d->failed || d->ladder.failed ||
	    sdk_deadline_passed(d->ladder.deadline);

	if (failed)
		sdk_rules_free(d->rules);
	sdk_buffer_free(&d->text);
	sdk_buffer_free(&d->read);
	sdk_ladder_free(&d->ladder);
	free(d);
	return !failed;
}
