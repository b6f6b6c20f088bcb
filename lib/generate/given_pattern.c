/*
 * A pattern laid on a random solution nearly always has many more. So each such
 * start *walks*: it relabels one given at a time, and keeps any change that
 * leaves it solvable with no more solutions, until it has just one.
 *
 * Long counts would cost more than they tell, so they stop at CROWD. Until it
 * is below that, a walk is steered by *slack*: how many candidates the blanks
 * have. That needs no solver, and the less slack, the fewer solutions.
 */
#include "generate/given_pattern.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "solve/solve.h"

/* These were tuned by trial, on patterns of 20 to 25 cells. */
enum {
	CROWD = 8,
	LEEWAY = 1, /* slack that a step may gain, to get out of a dip */

	/* What a walk may spend since its best. To draw a change costs 1. */
	PATIENCE = 3000,
	TRIAL_COST = 16
};

enum {
	LEAST_CLASSIC_GIVENS = 17, /* McGuire, Tugemann and Civario's proof */
	EFFORT = 100 /* dead ends, above 9x9, before a change is dropped */
};

struct ground {
	const struct sdk_rules *rules;
	struct sdk_houses houses;
	uint16_t cell[SDK_MAX_CELLS]; /* the givens, and then the blanks */
	int givens, cells;
};

/* The lower, the nearer to a puzzle. */
struct standing {
	int solutions, slack;
};

struct walk {
	char *cells;
	struct sdk_random *random;
	sdk_digits used[SDK_MAX_HOUSES];
	struct standing now, best;
	int patience;

	/* The change on trial. */
	int cell, slack;
	char old;
};

/* Two empty lines in one band or stack could be swapped in any solution. */
struct twin_search {
	const struct sdk_grid *grid;
	const char *pattern;
	int last_empty; /* the band or stack that had one, or -1 */
	bool found;
};

static void
look_for_twin(const struct sdk_group *line, void *context)
{
	struct twin_search *search = context;
	int band = line->index /
	    (line->kind == SDK_ROW ? search->grid->box_height
	                           : search->grid->box_width);

	for (int i = 0; i < line->count; i++)
		if (search->pattern[line->cells[i]] != '.')
			return;
	search->found |= band == search->last_empty;
	search->last_empty = band;
}

static bool
has_twin_lines(
    const struct sdk_grid *grid, const char *pattern, enum sdk_house_kind kind)
{
	struct twin_search search = { grid, pattern, -1, false };

	sdk_each_of_kind(grid, kind, look_for_twin, &search);
	return search.found;
}

bool
sdk_pattern_is_hopeless(const struct sdk_grid *grid, const char *pattern)
{
	int givens = grid->cells - sdk_count_blanks(grid, pattern);

	return givens < (grid->size == SDK_CLASSIC ? LEAST_CLASSIC_GIVENS
	                                           : grid->size - 1) ||
	    has_twin_lines(grid, pattern, SDK_ROW) ||
	    has_twin_lines(grid, pattern, SDK_COLUMN);
}

static void
survey(struct ground *g, const struct sdk_recipe *recipe)
{
	g->rules = recipe->minimizing.rules;
	g->cells = g->rules->grid.cells;
	g->givens = 0;
	sdk_houses_init(&g->houses, g->rules);
	for (int cell = 0, end = g->cells; cell < g->cells; cell++)
		g->cell[recipe->pattern[cell] != '.' ? g->givens++ : --end] =
		    (uint16_t)cell;
}

static sdk_digits
unused_at(const struct ground *g, const struct walk *w, int cell)
{
	return sdk_all_digits(g->houses.size) &
	    ~sdk_digits_around(&g->houses, w->used, cell);
}

static void
relabel(const struct ground *g, struct walk *w, int cell, char symbol)
{
	sdk_digits change =
	    sdk_symbol_set(w->cells[cell]) ^ sdk_symbol_set(symbol);

	w->cells[cell] = symbol;
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
		w->used[g->houses.home[cell].house[kind]] ^= change;
}

static int
slack_of(const struct ground *g, const struct walk *w)
{
	int slack = 0;

	for (int i = g->givens; i < g->cells; i++)
		slack += sdk_bits_count(unused_at(g, w, g->cell[i]));
	return slack;
}

/* The first trial is of the start itself. */
static void
begin(const struct ground *g, struct walk *w, const char *solution)
{
	memset(w->cells, '.', (size_t)g->cells);
	for (int i = 0; i < g->givens; i++)
		relabel(g, w, g->cell[i], solution[g->cell[i]]);
	w->cell = g->cell[0];
	w->old = solution[w->cell];
	w->slack = slack_of(g, w);
	w->now = w->best = (struct standing){ CROWD, w->slack };
	w->patience = PATIENCE;
}

static char
random_symbol(struct sdk_random *random, sdk_digits digits)
{
	for (int i = sdk_random_below(random, sdk_bits_count(digits)); i > 0;
	     i--)
		sdk_digits_pop(&digits);
	return sdk_symbol(sdk_digits_first(digits));
}

/* Makes a change that is worth a trial, unless patience runs out. */
static bool
draw_change(const struct ground *g, struct walk *w)
{
	while (w->patience-- > 0) {
		int cell = g->cell[sdk_random_below(w->random, g->givens)];
		sdk_digits others = unused_at(g, w, cell);

		if (others == 0)
			continue;
		w->cell = cell;
		w->old = w->cells[cell];
		relabel(g, w, cell, random_symbol(w->random, others));
		w->slack = slack_of(g, w);
		if (w->now.solutions < CROWD ||
		    w->slack <= w->now.slack + LEEWAY)
			return true;
		relabel(g, w, cell, w->old);
	}
	return false;
}

static bool
is_better(struct standing a, struct standing b)
{
	return a.solutions != b.solutions ? a.solutions < b.solutions
	                                  : a.slack < b.slack;
}

/* Keeps or undoes the change on trial. Returns whether another follows. */
static bool
step(const struct ground *g, struct walk *w, const struct sdk_task *trial)
{
	int solutions = trial->gave_up ? 0 : (int)trial->count;

	w->patience -= TRIAL_COST;
	if (solutions == 0 || solutions > w->now.solutions)
		relabel(g, w, w->cell, w->old);
	else
		w->now = (struct standing){ solutions, w->slack };
	if (is_better(w->now, w->best)) {
		w->best = w->now;
		w->patience = PATIENCE;
	}
	if (w->now.solutions == 1)
		return false;
	if (draw_change(g, w))
		return true;
	w->cells[0] = '\0';
	return false;
}

bool
sdk_fit_pattern(const struct sdk_recipe *recipe, struct sdk_reduction *carvings,
    struct sdk_random *randoms, size_t count)
{
	const struct sdk_removal_options *how = &recipe->minimizing;
	const struct sdk_goal goal = { .limit = CROWD,
		.level = how->level,
		.effort = how->rules->grid.size > SDK_CLASSIC ? EFFORT : 0 };
	struct walk *walks = calloc(count, sizeof *walks);
	struct sdk_task *trials = malloc(count * sizeof *trials);
	bool going = walks != NULL && trials != NULL;
	struct ground g;

	survey(&g, recipe);
	for (size_t i = 0; i < count && going; i++) {
		walks[i].cells = carvings[i].puzzle;
		walks[i].random = &randoms[i];
		begin(&g, &walks[i], carvings[i].solution);
		trials[i] = (struct sdk_task){ .puzzle = { g.rules,
			                           walks[i].cells, NULL } };
	}

	/* They move in step, so that their trials fill the lanes. */
	for (size_t left = count; left > 0 && going;) {
		going = !sdk_deadline_passed(how->deadline) &&
		    sdk_solve_batch(trials, count, &goal);
		for (size_t i = 0; i < count && going; i++) {
			if (trials[i].puzzle.cells == NULL ||
			    step(&g, &walks[i], &trials[i]))
				continue;
			trials[i].puzzle.cells = NULL;
			left--;
		}
	}
	free(walks);
	free(trials);
	return going;
}
