/*
 * A given may go if no solution has another digit in its cell, which is a
 * question of marks. A given that has to stay will always have to, so one pass
 * leaves the puzzle minimal. The solver is spared where the given is a single,
 * and so may go, or is alone in a cycle, and so must stay.
 *
 * Many grids move in step, each up to its next question for the solver, so that
 * the questions fill the lanes. One that is finished makes room for the next.
 */
#include "hunt/remove_givens.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "hunt/cycles.h"
#include "hunt/givens.h"
#include "solve/solve.h"
#include "solve/variants/variants.h"

/* Fewer leave lanes idle at the end of a step; more overflow the cache. */
enum { MOST_AT_ONCE = 256 };

/* Not looking for singles among fewer saves a twentieth of the time. */
enum { FEW_GIVENS = 30 };

struct progress {
	struct sdk_reduction *reduction;
	struct sdk_givens givens;
	sdk_digits marks[SDK_MAX_CELLS];
	bool has_cycles; /* marks and rules would forbid some of them */
	struct sdk_cycles cycles;
	uint16_t order[SDK_MAX_CELLS]; /* without cells that lead nowhere */
	int next, end;
	struct sdk_orbit orbit;
	int removed; /* of its cells */
};

struct workshop {
	const struct sdk_removal_options *how;
	struct sdk_reduction *next, *end; /* those not yet begun */
	const struct sdk_grid *grid;
	const struct sdk_houses *houses; /* or NULL */
	struct sdk_houses room;
	sdk_digits every_mark[SDK_MAX_CELLS];
	struct sdk_orbit orbits[SDK_MAX_CELLS]; /* empty but for least cells */
};

static void
toggle(const struct workshop *w, struct progress *p, int cell)
{
	char symbol = p->reduction->solution[cell];

	sdk_givens_toggle(&p->givens, w->houses, cell, symbol);
	if (p->has_cycles)
		sdk_cycles_toggle(
		    &p->cycles, cell, symbol, p->givens.cells[cell] != '.');
}

static void
restore_orbit(const struct workshop *w, struct progress *p)
{
	while (p->removed > 0)
		toggle(w, p, p->orbit.cell[--p->removed]);
	p->orbit.count = 0;
}

/* Narrows the orbit to its givens. Returns whether there are any, to go. */
static bool
may_go(const struct workshop *w, struct progress *p)
{
	int count = 0;

	for (int i = 0; i < p->orbit.count; i++) {
		sdk_cell cell = p->orbit.cell[i];

		if (w->how->fixed != NULL && w->how->fixed[cell] != '.')
			return false;
		if (p->givens.cells[cell] != '.')
			p->orbit.cell[count++] = cell;
	}
	p->orbit.count = count;
	return count > 0;
}

static bool
next_orbit(const struct workshop *w, struct progress *p)
{
	p->removed = 0;
	while (p->next < p->end) {
		p->orbit = w->orbits[p->order[p->next++]];
		if (!may_go(w, p))
			continue;
		if (w->how->deadline > 0 &&
		    sdk_deadline_passed(w->how->deadline))
			break;
		if (p->givens.count - p->orbit.count >= w->how->least_givens)
			return true;
		p->reduction->held_back = true;
	}
	return false;
}

static const sdk_digits *
marks_of(const struct workshop *w, const struct progress *p)
{
	return p->reduction->marks != NULL ? p->reduction->marks
	                                   : w->every_mark;
}

/* Whether the deductions that are allowed lead back to a cell's digit. */
static bool
is_deduced(const struct workshop *w, const struct progress *p, int cell)
{
	const struct sdk_removal_options *how = w->how;

	if (how->deducer == NULL)
		return sdk_singles_reach(
		    &p->givens, w->houses, cell, p->reduction->solution);

	struct sdk_board *board = &how->deducer->workspace->board;

	sdk_board_start(board, how->deducer->topology,
	    &(struct sdk_puzzle){
	        how->rules, p->givens.cells, p->reduction->marks });
	return sdk_skill_fills(how->deducer, board, how->skill, cell);
}

/* Among few givens singles are rare, and the lanes see one at once anyway. */
static bool
looks_for_singles(const struct workshop *w, const struct progress *p)
{
	const struct sdk_removal_options *how = w->how;

	if (how->deducer != NULL)
		return how->skill.grade != SDK_NO_GRADE ||
		    how->skill.ceiling >= sdk_least_rating(SDK_NAKED_SINGLE);
	return !p->has_cycles || how->singles_only ||
	    p->givens.count >= FEW_GIVENS;
}

/* Removes givens up to one that only the solver can judge, and asks of it. */
static struct sdk_task
carve(const struct workshop *w, struct progress *p)
{
	const char *solution = p->reduction->solution;

	while (p->removed < p->orbit.count || next_orbit(w, p)) {
		int cell = p->orbit.cell[p->removed];

		if (p->has_cycles &&
		    sdk_cycles_need(&p->cycles, cell, solution[cell])) {
			restore_orbit(w, p);
			continue;
		}
		p->removed++;
		toggle(w, p, cell);
		if (looks_for_singles(w, p) &&
		    sdk_is_single(&p->givens, w->houses, cell, solution[cell]))
			continue;
		if (!w->how->singles_only && w->how->deducer == NULL) {
			p->marks[cell] &= ~sdk_symbol_set(solution[cell]);
			return (
			    struct sdk_task){ .puzzle = { w->how->rules,
				                  p->givens.cells, p->marks } };
		}
		if (!is_deduced(w, p, cell))
			restore_orbit(w, p);
	}
	memcpy(p->reduction->puzzle, p->givens.cells, (size_t)w->grid->cells);
	return (struct sdk_task){ 0 };
}

/* Copies the cells of an order that are given, with no branch to mispredict. */
static int
list_givens(uint16_t *givens, const struct sdk_reduction *reduction, int cells)
{
	int count = 0;

	for (int i = 0; i < cells; i++) {
		uint16_t cell = reduction->order[i];

		givens[count] = cell;
		count += reduction->puzzle[cell] != '.';
	}
	return count;
}

static void
lay_out_givens(const struct workshop *w, struct progress *p, int cells)
{
	const struct sdk_reduction *reduction = p->reduction;
	bool full = memchr(reduction->puzzle, '.', (size_t)cells) == NULL;

	p->has_cycles =
	    sdk_rules_are_classic(w->how->rules) && reduction->marks == NULL;
	if (p->has_cycles)
		sdk_cycles_find(&p->cycles, reduction->solution, full);
	if (full) {
		sdk_givens_init(&p->givens, w->grid, reduction->solution);
	} else {
		sdk_givens_clear(&p->givens, w->grid);
		p->end = list_givens(p->order, reduction, cells);
		for (int i = 0; i < p->end; i++)
			toggle(w, p, p->order[i]);
	}

	/* A blank may stand for an orbit that has givens. */
	if (full || w->how->symmetry != SDK_NO_SYMMETRY) {
		memcpy(p->order, reduction->order,
		    (size_t)cells * sizeof *p->order);
		p->end = cells;
	}
}

static struct sdk_task
begin(const struct workshop *w, struct progress *p,
    struct sdk_reduction *reduction)
{
	size_t cells = (size_t)w->grid->cells;

	p->reduction = reduction;
	p->next = p->orbit.count = p->removed = 0;
	reduction->held_back = false;
	memcpy(p->marks, marks_of(w, p), cells * sizeof *p->marks);
	lay_out_givens(w, p, (int)cells);
	return carve(w, p);
}

static struct sdk_task
go_on(
    const struct workshop *w, struct progress *p, const struct sdk_task *answer)
{
	int cell = p->orbit.cell[p->removed - 1];

	p->marks[cell] = marks_of(w, p)[cell];
	if (answer->count > 0 || answer->gave_up)
		restore_orbit(w, p);
	return carve(w, p);
}

/* Gives each place a question, while reductions last. Returns if any has one.
 */
static bool
step(struct workshop *w, struct progress *progress, struct sdk_task *tasks,
    size_t places)
{
	bool any = false;

	for (size_t i = 0; i < places; i++) {
		if (tasks[i].puzzle.cells != NULL)
			tasks[i] = go_on(w, &progress[i], &tasks[i]);
		while (tasks[i].puzzle.cells == NULL && w->next < w->end)
			tasks[i] = begin(w, &progress[i], w->next++);
		any |= tasks[i].puzzle.cells != NULL;
	}
	return any;
}

/* The tables are large, so only the part that the grid needs is written. */
static void
set_up(struct workshop *w, const struct sdk_removal_options *how,
    struct sdk_reduction *reductions, size_t count)
{
	w->how = how;
	w->next = reductions;
	w->end = reductions + count;
	w->grid = &how->rules->grid;
	w->houses = sdk_houses_if_square(how->rules, &w->room);
	for (int cell = 0; cell < w->grid->cells; cell++) {
		w->every_mark[cell] = sdk_all_digits(w->grid->size);
		if (!sdk_orbit_of(
		        &w->orbits[cell], how->symmetry, w->grid, cell))
			w->orbits[cell].count = 0;
	}
}

bool
sdk_remove_givens(const struct sdk_removal_options *how,
    struct sdk_reduction *reductions, size_t count)
{
	struct sdk_model_cache cache = { .rules = NULL };
	struct sdk_goal goal = { .limit = 1,
		.cache = &cache,
		.expects_solutions = true,
		.level = how->level,
		.effort = how->effort };
	struct workshop *w = malloc(sizeof *w);
	size_t places = count < MOST_AT_ONCE ? count : MOST_AT_ONCE;
	struct progress *progress = malloc(places * sizeof *progress);
	struct sdk_task *tasks = calloc(places, sizeof *tasks);
	bool enough_memory = w != NULL && progress != NULL && tasks != NULL;

	if (enough_memory)
		set_up(w, how, reductions, count);
	while (enough_memory && step(w, progress, tasks, places)) {
		goal.seconds = sdk_seconds_until(how->deadline);
		enough_memory = sdk_solve_batch(tasks, places, &goal);
	}
	free(w);
	sdk_model_cache_free(&cache);
	free(progress);
	free(tasks);
	return enough_memory && !sdk_deadline_passed(how->deadline);
}
