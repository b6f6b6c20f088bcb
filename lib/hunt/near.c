/*
 * Putting back a given that was just removed makes a smaller change: {-2+2}
 * holds {-1+1}. So each size of change has a pass of its own, in which nothing
 * is put back and cells are taken in rising order. No neighbour can then come
 * twice, and none need be remembered.
 *
 * A pass walks through every change but for its last addition. That leaves a
 * *stem*, whose keys are the last additions. Stems are gathered in a *lot*,
 * which threads share by *slices*.
 */
#include "hunt/near.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "hunt/additions.h"
#include "hunt/givens.h"
#include "solve/solve.h"

enum {
	CLASSIC_SLICE = 128, /* stems; only the lanes gain from more than one */
	SLICES_PER_THREAD = 8,
	MOST_SLICES = 256,
	STEPS_PER_LOOK = 4096 /* at the clock */
};

struct walk {
	const struct sdk_puzzle *seed;
	const struct sdk_near_options *how;
	const struct sdk_houses *houses; /* or NULL */
	int cells;
	int added; /* in this pass */
	uint64_t steps;
	bool stopped;

	/* The change so far. */
	char grid[SDK_MAX_CELLS];
	sdk_digits used[SDK_MAX_HOUSES];

	/* The cells that may be filled, in order, and with what. */
	struct vacancy {
		int cell;
		sdk_digits digits;
	} vacancy[SDK_MAX_CELLS];
	int vacancies;

	/* The lot: grids, one after another. */
	char *stems;
	sdk_digits *keys;
	bool *unique; /* for each, in place of keys, if nothing is added */
	size_t count, capacity, slice;
	bool solved[MOST_SLICES];
};

/* With nothing to add, a stem may be a neighbour itself. */
static bool
find_unique(const struct sdk_locks *locks, const struct sdk_near_options *how,
    bool *unique)
{
	const struct sdk_goal goal = { .limit = 2,
		.level = how->level,
		.seconds = sdk_seconds_until(how->deadline) };
	size_t cells = (size_t)locks->rules->grid.cells;
	struct sdk_task tasks[CLASSIC_SLICE];

	for (size_t i = 0; i < locks->count; i++)
		tasks[i] = (struct sdk_task){ .puzzle = { locks->rules,
			                          &locks->cells[i * cells],
			                          locks->marks } };

	bool solved = !sdk_deadline_passed(how->deadline) &&
	    sdk_solve_batch(tasks, locks->count, &goal);

	for (size_t i = 0; i < locks->count; i++) {
		solved &= !tasks[i].gave_up;
		unique[i] = tasks[i].count == 1;
	}
	return solved;
}

static void
solve_slice(size_t index, void *context)
{
	struct walk *w = context;
	size_t first = index * w->slice, left = w->count - first;
	const struct sdk_locks locks = { w->seed->rules, w->seed->marks,
		left < w->slice ? left : w->slice,
		&w->stems[first * (size_t)w->cells],
		&w->keys[first * (size_t)w->cells] };

	w->solved[index] = w->added == 0
	    ? find_unique(&locks, w->how, &w->unique[first])
	    : sdk_find_keys(&locks, w->how->level, w->how->deadline);
}

static void
visit_stem(const struct walk *w, size_t index)
{
	char *stem = &w->stems[index * (size_t)w->cells];
	sdk_digits *keys = &w->keys[index * (size_t)w->cells];

	if (w->added == 0) {
		if (w->unique[index])
			w->how->visit(stem, w->how->context);
		return;
	}
	for (int cell = 0; cell < w->cells; cell++) {
		while (keys[cell] != 0) {
			stem[cell] = sdk_symbol(sdk_digits_pop(&keys[cell]));
			w->how->visit(stem, w->how->context);
			stem[cell] = '.';
		}
	}
}

static void
finish_lot(struct walk *w)
{
	size_t slices = (w->count + w->slice - 1) / w->slice;

	if (w->how->team != NULL)
		w->how->team->spread(slices, solve_slice, w);
	else
		for (size_t i = 0; i < slices; i++)
			solve_slice(i, w);
	for (size_t i = 0; i < w->count && !w->stopped; i++) {
		if (w->solved[i / w->slice])
			visit_stem(w, i);
		else
			w->stopped = true;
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

/* Its last addition is to be in one of the vacancies from `first` on. */
static void
add_stem(struct walk *w, int first)
{
	size_t cells = (size_t)w->cells;
	sdk_digits *keys = &w->keys[w->count * cells];

	memcpy(&w->stems[w->count * cells], w->grid, cells);
	memset(keys, 0, cells * sizeof *keys);
	for (int i = first; i < w->vacancies; i++)
		keys[w->vacancy[i].cell] = fitting(w, &w->vacancy[i]);
	if (++w->count == w->capacity) {
		finish_lot(w);
		w->how->pause(w->how->context);
	}
}

/* A walk may go a long way without finding a stem. */
static bool
may_step(struct walk *w)
{
	if (++w->steps % STEPS_PER_LOOK == 0 &&
	    sdk_deadline_passed(w->how->deadline))
		w->stopped = true;
	return !w->stopped;
}

static void
toggle_use(struct walk *w, int cell, int digit)
{
	if (w->houses == NULL)
		return;
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
		w->used[w->houses->home[cell].house[kind]] ^=
		    sdk_digit_set(digit);
}

static void
add_givens(struct walk *w, int first, int count)
{
	if (count <= 1) {
		add_stem(w, first);
		return;
	}
	for (int i = first; i + count <= w->vacancies; i++) {
		int cell = w->vacancy[i].cell;

		for (sdk_digits digits = fitting(w, &w->vacancy[i]);
		     digits != 0 && may_step(w);) {
			int digit = sdk_digits_pop(&digits);

			w->grid[cell] = sdk_symbol(digit);
			toggle_use(w, cell, digit);
			add_givens(w, i + 1, count - 1);
			toggle_use(w, cell, digit);
			w->grid[cell] = '.';
		}
	}
}

static void
note_use(struct walk *w, int cell, sdk_digits digit)
{
	if (w->houses == NULL)
		return;
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++)
		w->used[w->houses->home[cell].house[kind]] |= digit;
}

/* The seed's givens may clash, so this starts afresh after each removal. */
static void
survey(struct walk *w)
{
	const struct sdk_puzzle *seed = w->seed;
	sdk_digits all = sdk_all_digits(seed->rules->grid.size);

	memset(w->used, 0, sizeof w->used);
	w->vacancies = 0;
	for (int cell = 0; cell < w->cells; cell++) {
		sdk_digits old = sdk_symbol_set(seed->cells[cell]);

		if (w->grid[cell] != '.')
			note_use(w, cell, old);
		else if (old != 0 || !w->how->in_place)
			w->vacancy[w->vacancies++] = (struct vacancy){ cell,
				(seed->marks != NULL ? seed->marks[cell]
				                     : all) &
				    ~old };
	}
}

/* There are so many givens `left`, from the cell `first` on. */
static void
remove_givens(struct walk *w, int first, int left, int count)
{
	if (count == 0) {
		survey(w);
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
		finish_lot(w);
		if (back > 0)
			w->how->pause(w->how->context);
	}
}

static bool
make_room(struct walk *w)
{
	const struct sdk_thread_pool *team = w->how->team;
	size_t threads = team != NULL ? (size_t)team->threads() : 1;
	size_t slices = threads > 1 ? threads * SLICES_PER_THREAD : 1;

	w->slice = sdk_rules_are_classic(w->seed->rules) ? CLASSIC_SLICE : 1;
	w->capacity = w->slice * (slices < MOST_SLICES ? slices : MOST_SLICES);
	w->stems = malloc(w->capacity * (size_t)w->cells);
	w->keys = malloc(w->capacity * (size_t)w->cells * sizeof *w->keys);
	w->unique = malloc(w->capacity * sizeof *w->unique);
	return w->stems != NULL && w->keys != NULL && w->unique != NULL;
}

bool
sdk_visit_neighbours(
    const struct sdk_puzzle *seed, const struct sdk_near_options *how)
{
	struct sdk_houses room;
	struct walk w = { .seed = seed,
		.how = how,
		.houses = sdk_houses_if_square(seed->rules, &room),
		.cells = seed->rules->grid.cells };
	bool has_room = make_room(&w);

	memcpy(w.grid, seed->cells, (size_t)w.cells);
	if (has_room)
		make_passes(&w);
	free(w.stems);
	free(w.keys);
	free(w.unique);
	return has_room && !w.stopped;
}
