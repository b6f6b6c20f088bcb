/*
 * A pattern laid on a random solution nearly always has many more solutions. A
 * random walk therefore changes one given at a time, and keeps each change that
 * leaves the puzzle solvable with no more solutions, until it has one.
 *
 * Long counts would cost more than they tell, so they stop at COUNT_LIMIT.
 * While a puzzle has that many solutions, the walk seeks fewer candidates in
 * the blanks instead. That needs no solver, and tends to mean fewer solutions.
 */
#include "generate/given_pattern.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "solve/solve.h"

/* These were tuned by experiment, on patterns of 20 to 25 cells. */
enum {
	COUNT_LIMIT = 8,

	/* Candidates that a step may gain, to leave a local minimum. */
	LEEWAY = 1,

	/*
	 * What a walk may spend after its best score. Picking a change costs 1,
	 * and counting its solutions costs COUNT_COST.
	 */
	PATIENCE = 3000,
	COUNT_COST = 16
};

enum {
	LEAST_CLASSIC_GIVENS = 17, /* McGuire, Tugemann and Civario's proof */
	EFFORT = 100 /* dead ends, above 9x9, before a change is dropped */
};

struct pattern_cells {
	const struct sdk_rules *rules;
	struct sdk_houses houses;
	uint16_t cell[SDK_MAX_CELLS]; /* the givens, and then the blanks */
	int givens, cells;
};

/* Lower is better, and the solutions matter first. */
struct score {
	int solutions, candidates;
};

struct walk {
	char *cells;
	struct sdk_random *random;
	sdk_digits used[SDK_MAX_HOUSES];
	struct score now, best;
	int patience;

	/* The change that is being tested. */
	int cell, candidates;
	char old;
};

/* Two empty lines in one band or stack could be swapped in any solution. */
static bool
has_twin_lines(const struct sdk_grid *grid, const char *pattern, bool columns)
{
	int size = grid->size, last_band = -1; /* that had an empty line */
	int per_band = columns ? grid->box_width : grid->box_height;

	for (int line = 0; line < size; line++) {
		bool is_empty = true;

		for (int i = 0; i < size; i++)
			is_empty &= pattern[columns ? i * size + line
			                            : line * size + i] == '.';
		if (is_empty && line / per_band == last_band)
			return true;
		if (is_empty)
			last_band = line / per_band;
	}
	return false;
}

bool
sdk_pattern_is_hopeless(const struct sdk_grid *grid, const char *pattern)
{
	int givens = grid->cells - sdk_count_blanks(grid, pattern);

	return givens < (grid->size == SDK_CLASSIC ? LEAST_CLASSIC_GIVENS
	                                           : grid->size - 1) ||
	    has_twin_lines(grid, pattern, false) ||
	    has_twin_lines(grid, pattern, true);
}

static void
list_cells(struct pattern_cells *p, const struct sdk_recipe *recipe)
{
	p->rules = recipe->minimizing.rules;
	p->cells = p->rules->grid.cells;
	p->givens = 0;
	sdk_houses_init(&p->houses, p->rules);
	for (int cell = 0, end = p->cells; cell < p->cells; cell++)
		p->cell[recipe->pattern[cell] != '.' ? p->givens++ : --end] =
		    (uint16_t)cell;
}

static sdk_digits
unused_at(const struct pattern_cells *p, const struct walk *w, int cell)
{
	return sdk_all_digits(p->houses.size) &
	    ~sdk_digits_around(&p->houses, w->used, cell);
}

static void
relabel(const struct pattern_cells *p, struct walk *w, int cell, char symbol)
{
	sdk_digits change =
	    sdk_symbol_set(w->cells[cell]) ^ sdk_symbol_set(symbol);

	w->cells[cell] = symbol;
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
		w->used[p->houses.home[cell].house[kind]] ^= change;
}

static int
count_candidates(const struct pattern_cells *p, const struct walk *w)
{
	int candidates = 0;

	for (int i = p->givens; i < p->cells; i++)
		candidates += sdk_bits_count(unused_at(p, w, p->cell[i]));
	return candidates;
}

/* The first count is of the start itself, so its change is a dummy. */
static void
begin(const struct pattern_cells *p, struct walk *w, const char *solution)
{
	memset(w->cells, '.', (size_t)p->cells);
	for (int i = 0; i < p->givens; i++)
		relabel(p, w, p->cell[i], solution[p->cell[i]]);
	w->cell = p->cell[0];
	w->old = solution[w->cell];
	w->candidates = count_candidates(p, w);
	w->now = w->best = (struct score){ COUNT_LIMIT, w->candidates };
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

/* Makes a change that is worth a count, unless patience runs out. */
static bool
pick_change(const struct pattern_cells *p, struct walk *w)
{
	while (w->patience-- > 0) {
		int cell = p->cell[sdk_random_below(w->random, p->givens)];
		sdk_digits others = unused_at(p, w, cell);

		if (others == 0)
			continue;
		w->cell = cell;
		w->old = w->cells[cell];
		relabel(p, w, cell, random_symbol(w->random, others));
		w->candidates = count_candidates(p, w);
		if (w->now.solutions < COUNT_LIMIT ||
		    w->candidates <= w->now.candidates + LEEWAY)
			return true;
		relabel(p, w, cell, w->old);
	}
	return false;
}

static bool
is_better(struct score a, struct score b)
{
	return a.solutions != b.solutions ? a.solutions < b.solutions
	                                  : a.candidates < b.candidates;
}

/* Keeps or undoes the tested change. Returns whether the walk goes on. */
static bool
step(const struct pattern_cells *p, struct walk *w, const struct sdk_task *task)
{
	int solutions = task->gave_up ? 0 : (int)task->count;

	w->patience -= COUNT_COST;
	if (solutions == 0 || solutions > w->now.solutions)
		relabel(p, w, w->cell, w->old);
	else
		w->now = (struct score){ solutions, w->candidates };
	if (is_better(w->now, w->best)) {
		w->best = w->now;
		w->patience = PATIENCE;
	}
	if (w->now.solutions == 1)
		return false;
	if (pick_change(p, w))
		return true;
	w->cells[0] = '\0';
	return false;
}

bool
sdk_fit_pattern(const struct sdk_recipe *recipe, struct sdk_reduction *carvings,
    struct sdk_random *randoms, size_t count)
{
	const struct sdk_removal_options *how = &recipe->minimizing;
	const struct sdk_goal goal = { .limit = COUNT_LIMIT,
		.level = how->level,
		.effort = how->rules->grid.size > SDK_CLASSIC ? EFFORT : 0 };
	struct walk *walks = calloc(count, sizeof *walks);
	struct sdk_task *tasks = malloc(count * sizeof *tasks);
	bool going = walks != NULL && tasks != NULL;
	struct pattern_cells p;

	list_cells(&p, recipe);
	for (size_t i = 0; i < count && going; i++) {
		walks[i].cells = carvings[i].puzzle;
		walks[i].random = &randoms[i];
		begin(&p, &walks[i], carvings[i].solution);
		tasks[i] = (struct sdk_task){ .puzzle = { p.rules,
			                          walks[i].cells, NULL } };
	}

	/* All move together, so that the solver gets batches for SIMD. */
	for (size_t left = count; left > 0 && going;) {
		going = !sdk_deadline_passed(how->deadline) &&
		    sdk_solve_batch(tasks, count, &goal);
		for (size_t i = 0; i < count && going; i++) {
			if (tasks[i].puzzle.cells == NULL ||
			    step(&p, &walks[i], &tasks[i]))
				continue;
			tasks[i].puzzle.cells = NULL;
			left--;
		}
	}
	free(walks);
	free(tasks);
	return going;
}
