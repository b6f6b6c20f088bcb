/*
 * A given may go if no solution has another digit in its cell. The query for
 * that blanks the cell and strikes the given from its marks. A given that has
 * to stay will always have to, so one pass leaves the puzzle minimal. No query
 * is needed if the given is a single, and so may go, or is alone in a cycle
 * (see cycles.h), and so must stay.
 *
 * Many puzzles advance together, each as far as its next query, to make a batch
 * for the solver. One that is finished makes room for the next.
 */
#include "hunt/remove_givens.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "hunt/cycles.h"
#include "hunt/givens.h"
#include "solve/solve.h"
#include "solve/variants/variants.h"

/* With fewer puzzles SIMD lanes are often idle; more overflow the cache. */
enum { MOST_AT_ONCE = 256 };

/* Below this many givens a single is rare, and skipping the test saves 5%. */
enum { FEW_GIVENS = 30 };

struct progress {
	struct sdk_reduction *reduction;
	struct sdk_givens givens;
	sdk_digits marks[SDK_MAX_CELLS];
	bool has_cycles; /* only a classic 9x9 without marks has */
	struct sdk_cycles cycles;
	uint16_t order[SDK_MAX_CELLS]; /* the cells to try */
	int next, end;
	struct sdk_orbit orbit;
	int removed; /* of its cells */
};

struct remover {
	const struct sdk_removal_options *how;
	struct sdk_reduction *next, *end; /* those not yet begun */
	const struct sdk_grid *grid;
	const struct sdk_houses *houses; /* or NULL */
	struct sdk_houses room;
	sdk_digits every_mark[SDK_MAX_CELLS];
	struct sdk_orbit orbits[SDK_MAX_CELLS]; /* by least cell */
};

static void
toggle(const struct remover *r, struct progress *p, int cell)
{
	char symbol = p->reduction->solution[cell];

	sdk_givens_toggle(&p->givens, r->houses, cell, symbol);
	if (p->has_cycles)
		sdk_cycles_toggle(
		    &p->cycles, cell, symbol, p->givens.cells[cell] != '.');
}

static void
restore_orbit(const struct remover *r, struct progress *p)
{
	while (p->removed > 0)
		toggle(r, p, p->orbit.cell[--p->removed]);
	p->orbit.count = 0;
}

/* Narrows the orbit to its givens. Returns whether it has any that may go. */
static bool
may_go(const struct remover *r, struct progress *p)
{
	int count = 0;

	for (int i = 0; i < p->orbit.count; i++) {
		sdk_cell cell = p->orbit.cell[i];

		if (r->how->fixed != NULL && r->how->fixed[cell] != '.')
			return false;
		if (p->givens.cells[cell] != '.')
			p->orbit.cell[count++] = cell;
	}
	p->orbit.count = count;
	return count > 0;
}

static bool
next_orbit(const struct remover *r, struct progress *p)
{
	p->removed = 0;
	while (p->next < p->end) {
		p->orbit = r->orbits[p->order[p->next++]];
		if (!may_go(r, p))
			continue;
		if (r->how->deadline > 0 &&
		    sdk_deadline_passed(r->how->deadline))
			break;
		if (p->givens.count - p->orbit.count >= r->how->least_givens)
			return true;
		p->reduction->held_back = true;
	}
	return false;
}

static const sdk_digits *
marks_of(const struct remover *r, const struct progress *p)
{
	return p->reduction->marks != NULL ? p->reduction->marks
	                                   : r->every_mark;
}

/* Whether the deductions that are allowed lead back to a cell's digit. */
static bool
is_deduced(const struct remover *r, const struct progress *p, int cell)
{
	const struct sdk_removal_options *how = r->how;

	if (how->deducer == NULL)
		return sdk_singles_reach(
		    &p->givens, r->houses, cell, p->reduction->solution);

	struct sdk_board *board = &how->deducer->workspace->board;

	sdk_board_start(board, how->deducer->topology,
	    &(struct sdk_puzzle){
	        how->rules, p->givens.cells, p->reduction->marks });
	return sdk_skill_fills(how->deducer, board, how->skill, cell);
}

/* Whether to let a given go, with no further test, if it is a single. */
static bool
looks_for_singles(const struct remover *r, const struct progress *p)
{
	const struct sdk_removal_options *how = r->how;

	if (how->deducer != NULL)
		return how->skill.grade != SDK_NO_GRADE ||
		    how->skill.ceiling >= sdk_least_rating(SDK_NAKED_SINGLE);
	return !p->has_cycles || how->singles_only ||
	    p->givens.count >= FEW_GIVENS;
}

/*
 * Removes givens until one needs the solver, and returns the query for that. If
 * the puzzle is finished, the query has no cells.
 */
static struct sdk_task
remove_until_query(const struct remover *r, struct progress *p)
{
	const char *solution = p->reduction->solution;

	while (p->removed < p->orbit.count || next_orbit(r, p)) {
		int cell = p->orbit.cell[p->removed];

		if (p->has_cycles &&
		    sdk_cycles_need(&p->cycles, cell, solution[cell])) {
			restore_orbit(r, p);
			continue;
		}
		p->removed++;
		toggle(r, p, cell);
		if (looks_for_singles(r, p) &&
		    sdk_is_single(&p->givens, r->houses, cell, solution[cell]))
			continue;
		if (!r->how->singles_only && r->how->deducer == NULL) {
			p->marks[cell] &= ~sdk_symbol_set(solution[cell]);
			return (
			    struct sdk_task){ .puzzle = { r->how->rules,
				                  p->givens.cells, p->marks } };
		}
		if (!is_deduced(r, p, cell))
			restore_orbit(r, p);
	}
	memcpy(p->reduction->puzzle, p->givens.cells, (size_t)r->grid->cells);
	return (struct sdk_task){ 0 };
}

/* Lists the given cells in order, with no branch to mispredict. */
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
lay_out_givens(const struct remover *r, struct progress *p, int cells)
{
	const struct sdk_reduction *reduction = p->reduction;
	bool full = memchr(reduction->puzzle, '.', (size_t)cells) == NULL;

	p->has_cycles =
	    sdk_rules_are_classic(r->how->rules) && reduction->marks == NULL;
	if (p->has_cycles)
		sdk_cycles_find(&p->cycles, reduction->solution, full);
	if (full) {
		sdk_givens_init(&p->givens, r->grid, reduction->solution);
	} else {
		sdk_givens_clear(&p->givens, r->grid);
		p->end = list_givens(p->order, reduction, cells);
		for (int i = 0; i < p->end; i++)
			toggle(r, p, p->order[i]);
	}

	/*
	 * Under a symmetry, a blank may be the least cell of an orbit with
	 * givens.
	 */
	if (full || r->how->symmetry != SDK_NO_SYMMETRY) {
		memcpy(p->order, reduction->order,
		    (size_t)cells * sizeof *p->order);
		p->end = cells;
	}
}

static struct sdk_task
begin(const struct remover *r, struct progress *p,
    struct sdk_reduction *reduction)
{
	size_t cells = (size_t)r->grid->cells;

	p->reduction = reduction;
	p->next = p->orbit.count = p->removed = 0;
	reduction->held_back = false;
	memcpy(p->marks, marks_of(r, p), cells * sizeof *p->marks);
	lay_out_givens(r, p, (int)cells);
	return remove_until_query(r, p);
}

static struct sdk_task
resume(
    const struct remover *r, struct progress *p, const struct sdk_task *answer)
{
	int cell = p->orbit.cell[p->removed - 1];

	p->marks[cell] = marks_of(r, p)[cell];
	if (answer->count > 0 || answer->gave_up)
		restore_orbit(r, p);
	return remove_until_query(r, p);
}

/* Gives each slot a query, while puzzles last. Returns whether any has one. */
static bool
step(struct remover *r, struct progress *progress, struct sdk_task *tasks,
    size_t slots)
{
	bool any = false;

	for (size_t i = 0; i < slots; i++) {
		if (tasks[i].puzzle.cells != NULL)
			tasks[i] = resume(r, &progress[i], &tasks[i]);
		while (tasks[i].puzzle.cells == NULL && r->next < r->end)
			tasks[i] = begin(r, &progress[i], r->next++);
		any |= tasks[i].puzzle.cells != NULL;
	}
	return any;
}

/* The tables are large, so only the part that the grid needs is written. */
static void
set_up(struct remover *r, const struct sdk_removal_options *how,
    struct sdk_reduction *reductions, size_t count)
{
	r->how = how;
	r->next = reductions;
	r->end = reductions + count;
	r->grid = &how->rules->grid;
	r->houses = sdk_houses_if_square(how->rules, &r->room);
	for (int cell = 0; cell < r->grid->cells; cell++) {
		r->every_mark[cell] = sdk_all_digits(r->grid->size);
		if (!sdk_orbit_of(
		        &r->orbits[cell], how->symmetry, r->grid, cell))
			r->orbits[cell].count = 0;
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
	struct remover *r = malloc(sizeof *r);
	size_t slots = count < MOST_AT_ONCE ? count : MOST_AT_ONCE;
	struct progress *progress = malloc(slots * sizeof *progress);
	struct sdk_task *tasks = calloc(slots, sizeof *tasks);
	bool enough_memory = r != NULL && progress != NULL && tasks != NULL;

	if (enough_memory)
		set_up(r, how, reductions, count);
	while (enough_memory && step(r, progress, tasks, slots)) {
		goal.seconds = sdk_seconds_until(how->deadline);
		enough_memory = sdk_solve_batch(tasks, slots, &goal);
	}
	free(r);
	sdk_model_cache_free(&cache);
	free(progress);
	free(tasks);
	return enough_memory && !sdk_deadline_passed(how->deadline);
}
