/*
 * Putting back a given that was just removed makes a smaller change, so "remove
 * two, add two" includes "remove one, add one". Each size of change has its own
 * pass, in which nothing is put back and cells are taken in rising order. No
 * neighbour can then come twice, and none need be remembered.
 *
 * A pass walks through every change apart from its last addition. That leaves a
 * partial puzzle, for which additions.c finds all the last additions at once.
 * Partials are gathered until there are enough to share among the threads, a
 * slice of them at a time.
 */
#include "hunt/near.h"

#include <stdlib.h>
#include <string.h>

#include "hunt/additions.h"
#include "hunt/givens.h"

enum {
	/* Partials in a slice. Only 9x9s gain from being solved together. */
	CLASSIC_SLICE = 128,

	/* Slices vary in cost, so that each thread needs several. */
	SLICES_PER_THREAD = 8,
	MOST_SLICES = 256,

	/* Reading the clock costs much more than a step. */
	STEPS_PER_CLOCK_CHECK = 4096
};

struct walk {
	const struct sdk_puzzle *seed;
	const struct sdk_near_options *how;
	const struct sdk_visitor *visitor;
	const struct sdk_houses *houses; /* or NULL */
	int cells;
	int added; /* in this pass */
	uint64_t steps;
	double deadline;
	enum sdk_status status;

	/* The change so far. */
	char grid[SDK_MAX_CELLS];
	sdk_digits used[SDK_MAX_HOUSES];

	/* The cells that may be filled, in order, and with what. */
	struct vacancy {
		int cell;
		sdk_digits digits;
	} vacancy[SDK_MAX_CELLS];
	int vacancies;

	/* The partials, one grid after another, and their results. */
	char *partials;
	sdk_digits *additions;
	bool *unique; /* in place of additions, if nothing is added */
	size_t count, capacity, slice;
	enum sdk_status slice_status[MOST_SLICES];
};

/* With nothing to add, a partial may be a neighbour itself. */
static enum sdk_status
find_unique(
    const struct walk *w, const struct sdk_addition_search *slice, bool *unique)
{
	struct sdk_task tasks[CLASSIC_SLICE];

	for (size_t i = 0; i < slice->count; i++) {
		tasks[i] = (struct sdk_task){ .puzzle = *w->seed };
		tasks[i].puzzle.cells = &slice->cells[i * (size_t)w->cells];
	}

	enum sdk_status status = sdk_solve_queries(tasks, slice->count,
	    (struct sdk_goal){ .limit = 2, .level = w->how->level },
	    w->deadline);

	for (size_t i = 0; i < slice->count; i++)
		unique[i] = tasks[i].count == 1;
	return status;
}

static void
solve_slice(size_t index, void *context)
{
	struct walk *w = context;
	size_t first = index * w->slice, left = w->count - first;
	const struct sdk_addition_search slice = { w->seed->rules,
		w->seed->marks, left < w->slice ? left : w->slice,
		&w->partials[first * (size_t)w->cells],
		&w->additions[first * (size_t)w->cells] };

	w->slice_status[index] = w->added == 0
	    ? find_unique(w, &slice, &w->unique[first])
	    : sdk_find_additions(&slice, w->how->level, w->deadline);
}

static void
visit(struct walk *w, const char *cells)
{
	sdk_deadline_delay(
	    &w->deadline, w->visitor->visit(cells, w->visitor->context));
}

static void
pause_visits(struct walk *w)
{
	sdk_deadline_delay(
	    &w->deadline, w->visitor->pause(w->visitor->context));
}

static void
visit_completions(struct walk *w, size_t index)
{
	char *partial = &w->partials[index * (size_t)w->cells];
	sdk_digits *additions = &w->additions[index * (size_t)w->cells];

	if (w->added == 0) {
		if (w->unique[index])
			visit(w, partial);
		return;
	}
	for (int cell = 0; cell < w->cells; cell++) {
		while (additions[cell] != 0) {
			partial[cell] =
			    sdk_symbol(sdk_digits_pop(&additions[cell]));
			visit(w, partial);
			partial[cell] = '.';
		}
	}
}

static void
finish_partials(struct walk *w)
{
	w->how->pool->spread(
	    (w->count + w->slice - 1) / w->slice, solve_slice, w);
	for (size_t i = 0; i < w->count && w->status == SDK_STATUS_OK; i++) {
		w->status = w->slice_status[i / w->slice];
		if (w->status == SDK_STATUS_OK)
			visit_completions(w, i);
	}
	w->count = 0;
}

/* What may be added in a vacancy, as far as the houses tell. */
static sdk_digits
fitting(const struct walk *w, const struct vacancy *vacancy)
{
	if (w->houses == NULL)
		return vacancy->digits;
	return vacancy->digits &
	    ~sdk_digits_around(w->houses, w->used, vacancy->cell);
}

/* Adds the grid as a partial, to be completed in a vacancy from `first` on. */
static void
add_partial(struct walk *w, int first)
{
	size_t cells = (size_t)w->cells;
	sdk_digits *additions = &w->additions[w->count * cells];

	memcpy(&w->partials[w->count * cells], w->grid, cells);
	memset(additions, 0, cells * sizeof *additions);
	for (int i = first; i < w->vacancies; i++)
		additions[w->vacancy[i].cell] = fitting(w, &w->vacancy[i]);
	if (++w->count == w->capacity) {
		finish_partials(w);
		pause_visits(w);
	}
}

/* A walk may go a long way without a partial, so it checks the time too. */
static bool
may_step(struct walk *w)
{
	if (++w->steps % STEPS_PER_CLOCK_CHECK == 0 &&
	    sdk_deadline_passed(w->deadline) && w->status == SDK_STATUS_OK)
		w->status = SDK_STATUS_GAVE_UP;
	return w->status == SDK_STATUS_OK;
}

/* Records whether a digit is used in the houses of a cell. */
static void
set_used(struct walk *w, int cell, sdk_digits digit, bool is_used)
{
	for (int kind = 0; w->houses != NULL && kind < SDK_HOUSE_KINDS;
	     kind++) {
		sdk_digits *used = &w->used[w->houses->home[cell].house[kind]];

		*used = is_used ? *used | digit : *used & ~digit;
	}
}

static void
add_givens(struct walk *w, int first, int count)
{
	if (count <= 1) {
		add_partial(w, first);
		return;
	}
	for (int i = first; i + count <= w->vacancies; i++) {
		int cell = w->vacancy[i].cell;

		for (sdk_digits digits = fitting(w, &w->vacancy[i]);
		     digits != 0 && may_step(w);) {
			int digit = sdk_digits_pop(&digits);

			w->grid[cell] = sdk_symbol(digit);
			set_used(w, cell, sdk_digit_set(digit), true);
			add_givens(w, i + 1, count - 1);
			set_used(w, cell, sdk_digit_set(digit), false);
			w->grid[cell] = '.';
		}
	}
}

/* The seed's givens may clash, so this starts afresh after each removal. */
static void
find_vacancies(struct walk *w)
{
	const struct sdk_puzzle *seed = w->seed;
	sdk_digits all = sdk_all_digits(seed->rules->grid.size);

	memset(w->used, 0, sizeof w->used);
	w->vacancies = 0;
	for (int cell = 0; cell < w->cells; cell++) {
		sdk_digits old = sdk_symbol_set(seed->cells[cell]);

		if (w->grid[cell] != '.')
			set_used(w, cell, old, true);
		else if (old != 0 || !w->how->in_place)
			w->vacancy[w->vacancies++] = (struct vacancy){ cell,
				(seed->marks != NULL ? seed->marks[cell]
				                     : all) &
				    ~old };
	}
}

/*
 * Removes `count` of the givens from cell `first` on, of which there are
 * `left`.
 */
static void
remove_givens(struct walk *w, int first, int left, int count)
{
	if (count == 0) {
		find_vacancies(w);
		add_givens(w, 0, w->added);
		return;
	}
	for (int cell = first; left >= count && may_step(w); cell++) {
		if (w->grid[cell] == '.')
			continue;
		w->grid[cell] = '.';
		remove_givens(w, cell + 1, --left, count - 1);
		w->grid[cell] = w->seed->cells[cell];
	}
}

/* The smallest change comes first. */
static void
make_passes(struct walk *w)
{
	int removed = w->how->removed, added = w->how->added;
	int givens =
	    w->cells - sdk_count_blanks(&w->seed->rules->grid, w->seed->cells);

	for (int back = removed < added ? removed : added;
	     back >= 0 && removed <= givens; back--) {
		if (back == removed && back == added)
			continue; /* that is the seed */
		w->added = added - back;
		remove_givens(w, 0, givens, removed - back);
		finish_partials(w);
		if (back > 0)
			pause_visits(w);
	}
}

static bool
make_room(struct walk *w)
{
	size_t threads = (size_t)w->how->pool->threads();
	size_t slices = threads > 1 ? threads * SLICES_PER_THREAD : 1;

	w->slice = sdk_rules_are_classic(w->seed->rules) ? CLASSIC_SLICE : 1;
	w->capacity = w->slice * (slices < MOST_SLICES ? slices : MOST_SLICES);
	w->partials = malloc(w->capacity * (size_t)w->cells);
	w->additions =
	    malloc(w->capacity * (size_t)w->cells * sizeof *w->additions);
	w->unique = malloc(w->capacity * sizeof *w->unique);
	return w->partials != NULL && w->additions != NULL && w->unique != NULL;
}

enum sdk_status
sdk_visit_neighbours(const struct sdk_puzzle *seed,
    const struct sdk_near_options *how, const struct sdk_visitor *visitor)
{
	struct sdk_houses room;
	struct walk w = { .seed = seed,
		.how = how,
		.visitor = visitor,
		.deadline = sdk_deadline_in(how->seconds),
		.houses = sdk_houses_if_square(seed->rules, &room),
		.cells = seed->rules->grid.cells };
	bool has_room = make_room(&w);

	memcpy(w.grid, seed->cells, (size_t)w.cells);
	if (has_room)
		make_passes(&w);
	free(w.partials);
	free(w.additions);
	free(w.unique);
	return has_room ? w.status : SDK_STATUS_SYSTEM;
}
