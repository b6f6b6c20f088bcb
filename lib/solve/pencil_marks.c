#include "solve/pencil_marks.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "puzzle/peers.h"
#include "solve/solve.h"
#include "solve/variants/variants.h"

struct singles {
	const struct sdk_grid *grid;
	struct sdk_buffer houses; /* their cells, end to end */
	struct sdk_cell_set peers[SDK_MAX_CELLS], blanks;
	char *cells;
	sdk_digits candidates[SDK_MAX_CELLS];
	bool stuck;  /* some cell has no candidate */
	bool placed; /* a digit was placed in this pass */
};

static void
place(struct singles *singles, int cell, int digit)
{
	sdk_cell peer[SDK_MAX_CELLS];

	singles->cells[cell] = sdk_symbol(digit);
	singles->candidates[cell] = sdk_digit_set(digit);
	singles->placed = true;
	sdk_set_remove(&singles->blanks, cell);
	sdk_set_intersect(&singles->peers[cell], &singles->blanks);
	for (int i = sdk_set_list(&singles->peers[cell], peer); i-- > 0;) {
		singles->candidates[peer[i]] &= ~sdk_digit_set(digit);
		singles->stuck |= singles->candidates[peer[i]] == 0;
	}
}

static void
keep_if_house(const struct sdk_group *group, void *context)
{
	struct singles *singles = context;
	struct sdk_cell_set distinct;

	if (group->count != singles->grid->size)
		return;

	/* A clue may list a cell twice. */
	if (group->clue != NULL) {
		sdk_set_fill(
		    &distinct, singles->grid, group->cells, group->count);
		if (sdk_set_count(&distinct) < group->count)
			return;
	}
	sdk_buffer_add(&singles->houses, (const char *)group->cells,
	    (size_t)group->count * sizeof *group->cells);
}

static void
place_singles_in(struct singles *singles, const sdk_cell *house)
{
	const char *cells = singles->cells;
	sdk_digits seen = 0, twice = 0;
	int size = singles->grid->size;

	for (int i = 0; i < size; i++) {
		twice |= seen & singles->candidates[house[i]];
		seen |= singles->candidates[house[i]];
	}
	for (int i = 0; i < size; i++) {
		if (cells[house[i]] != '.')
			continue;

		sdk_digits set = singles->candidates[house[i]];

		if (sdk_bits_several(set))
			set &= ~twice;
		if (set != 0 && !singles->stuck)
			place(singles, house[i], sdk_digits_first(set));
	}
}

/* Some cells are in no house, as when there are more digits than columns. */
static void
place_naked_singles(struct singles *singles)
{
	for (int cell = 0; cell < singles->grid->cells && !singles->stuck;
	     cell++)
		if (singles->cells[cell] == '.' &&
		    !sdk_bits_several(singles->candidates[cell]))
			place(singles, cell,
			    sdk_digits_first(singles->candidates[cell]));
}

static void
place_singles(struct singles *singles)
{
	const sdk_cell *houses = (const void *)singles->houses.data;
	size_t end = singles->houses.len / sizeof *houses;

	do {
		singles->placed = false;
		for (size_t at = 0; at < end; at += (size_t)singles->grid->size)
			place_singles_in(singles, &houses[at]);
		if (!singles->placed)
			place_naked_singles(singles);
	} while (singles->placed);
}

bool
sdk_place_singles(const struct sdk_puzzle *puzzle, char *cells)
{
	struct singles singles;

	singles.grid = &puzzle->rules->grid;
	singles.houses = (struct sdk_buffer){ 0 };
	sdk_each_group(puzzle->rules, keep_if_house, &singles);
	sdk_find_peers(puzzle->rules, singles.peers);
	sdk_puzzle_candidates(puzzle, singles.candidates);
	singles.cells =
	    memcpy(cells, puzzle->cells, (size_t)singles.grid->cells);
	singles.stuck = false;
	sdk_set_clear(&singles.blanks, singles.grid);
	for (int cell = 0; cell < singles.grid->cells; cell++) {
		singles.stuck |= singles.candidates[cell] == 0;
		if (cells[cell] == '.')
			sdk_set_add(&singles.blanks, cell);
	}
	place_singles(&singles);

	bool enough_memory = !singles.houses.failed;

	sdk_buffer_free(&singles.houses);
	return enough_memory;
}

/*
 * Exact marks lie between the `proved` digits and the `possible` ones. A probe
 * asks for a solution that has an unproved digit in one cell. A solution proves
 * a digit in every cell. If there is none, that cell's marks are known.
 */

enum { MOST_PROBES = 16 }; /* at once, to fill the lanes */

struct prober {
	const struct sdk_puzzle *puzzle;
	int cells;
	sdk_digits *proved, possible[SDK_MAX_CELLS];

	struct sdk_task task[MOST_PROBES];
	struct probe {
		int cell;
		sdk_digits marks[SDK_MAX_CELLS];
		char solution[SDK_MAX_CELLS];
	} probes[MOST_PROBES];
};

static size_t
make_probes(struct prober *p, size_t most)
{
	size_t count = 0;

	for (int cell = 0; cell < p->cells && count < most; cell++) {
		struct probe *probe = &p->probes[count];

		if (p->possible[cell] == p->proved[cell])
			continue;
		probe->cell = cell;
		memcpy(probe->marks, p->possible,
		    (size_t)p->cells * sizeof *probe->marks);
		probe->marks[cell] &= ~p->proved[cell];
		p->task[count++] =
		    (struct sdk_task){ .puzzle = { p->puzzle->rules,
			                   p->puzzle->cells, probe->marks },
			    .solution = probe->solution };
	}
	return count;
}

static void
take_result(struct prober *p, size_t i)
{
	const struct probe *probe = &p->probes[i];

	if (p->task[i].count == 0)
		p->possible[probe->cell] &= ~probe->marks[probe->cell];
	else
		for (int cell = 0; cell < p->cells; cell++)
			p->proved[cell] |=
			    sdk_symbol_set(probe->solution[cell]);
}

bool
sdk_exact_marks(const struct sdk_puzzle *puzzle, const struct sdk_goal *goal,
    sdk_digits *marks, bool *gave_up)
{
	struct sdk_model_cache cache = { .rules = NULL };
	struct sdk_goal each = { .limit = 1,
		.level = goal->level,
		.cache = &cache,
		.guess_last = marks };
	double deadline = sdk_deadline_in(goal->seconds);
	size_t most = sdk_rules_are_classic(puzzle->rules) ? MOST_PROBES : 1;
	struct prober *p = malloc(sizeof *p);
	bool enough_memory = true;

	if (p == NULL)
		return false;
	p->puzzle = puzzle;
	p->cells = puzzle->rules->grid.cells;
	p->proved = memset(marks, 0, (size_t)p->cells * sizeof *marks);
	sdk_puzzle_candidates(puzzle, p->possible);

	*gave_up = false;
	for (size_t count; enough_memory && !*gave_up &&
	     (count = make_probes(p, most)) > 0;) {
		*gave_up = sdk_deadline_passed(deadline);
		each.seconds = sdk_seconds_until(deadline);
		enough_memory = sdk_solve_batch(p->task, count, &each);
		for (size_t i = 0; i < count; i++) {
			*gave_up |= p->task[i].gave_up;
			take_result(p, i);
		}
	}
	sdk_model_cache_free(&cache);
	free(p);
	return enough_memory;
}
