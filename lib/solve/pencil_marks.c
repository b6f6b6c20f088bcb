#include "solve/pencil_marks.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "puzzle/peers.h"
#include "solve/solve.h"
#include "solve/variants/variants.h"

struct sheet {
	const struct sdk_grid *grid;
	struct sdk_buffer houses; /* their cells, end to end */
	struct sdk_cell_set peers[SDK_MAX_CELLS], blanks;
	char *cells;
	sdk_digits candidates[SDK_MAX_CELLS];
	bool stuck;  /* some cell has no candidate */
	bool placed; /* a digit, in this round of the houses */
};

static void
place(struct sheet *sheet, int cell, int digit)
{
	sdk_cell peer[SDK_MAX_CELLS];

	sheet->cells[cell] = sdk_symbol(digit);
	sheet->candidates[cell] = sdk_digit_set(digit);
	sheet->placed = true;
	sdk_set_remove(&sheet->blanks, cell);
	sdk_set_intersect(&sheet->peers[cell], &sheet->blanks);
	for (int i = sdk_set_list(&sheet->peers[cell], peer); i-- > 0;) {
		sheet->candidates[peer[i]] &= ~sdk_digit_set(digit);
		sheet->stuck |= sheet->candidates[peer[i]] == 0;
	}
}

static void
keep_if_house(const struct sdk_group *group, void *context)
{
	struct sheet *sheet = context;
	struct sdk_cell_set distinct;

	if (group->count != sheet->grid->size)
		return;

	/* A clue may list a cell twice. */
	if (group->clue != NULL) {
		sdk_set_fill(
		    &distinct, sheet->grid, group->cells, group->count);
		if (sdk_set_count(&distinct) < group->count)
			return;
	}
	sdk_buffer_add(&sheet->houses, (const char *)group->cells,
	    (size_t)group->count * sizeof *group->cells);
}

static void
place_singles_in(struct sheet *sheet, const sdk_cell *house)
{
	const char *cells = sheet->cells;
	sdk_digits seen = 0, twice = 0;
	int size = sheet->grid->size;

	for (int i = 0; i < size; i++) {
		twice |= seen & sheet->candidates[house[i]];
		seen |= sheet->candidates[house[i]];
	}
	for (int i = 0; i < size; i++) {
		if (cells[house[i]] != '.')
			continue;

		sdk_digits set = sheet->candidates[house[i]];

		if (sdk_bits_several(set))
			set &= ~twice;
		if (set != 0 && !sheet->stuck)
			place(sheet, house[i], sdk_digits_first(set));
	}
}

/* Some cells are in no house, as where there are more digits than columns. */
static void
place_naked_singles(struct sheet *sheet)
{
	for (int cell = 0; cell < sheet->grid->cells && !sheet->stuck; cell++)
		if (sheet->cells[cell] == '.' &&
		    !sdk_bits_several(sheet->candidates[cell]))
			place(sheet, cell,
			    sdk_digits_first(sheet->candidates[cell]));
}

static void
place_singles(struct sheet *sheet)
{
	const sdk_cell *houses = (const void *)sheet->houses.data;
	size_t end = sheet->houses.len / sizeof *houses;

	do {
		sheet->placed = false;
		for (size_t at = 0; at < end; at += (size_t)sheet->grid->size)
			place_singles_in(sheet, &houses[at]);
		if (!sheet->placed)
			place_naked_singles(sheet);
	} while (sheet->placed);
}

bool
sdk_place_singles(const struct sdk_puzzle *puzzle, char *cells)
{
	struct sheet sheet;

	sheet.grid = &puzzle->rules->grid;
	sheet.houses = (struct sdk_buffer){ 0 };
	sdk_each_group(puzzle->rules, keep_if_house, &sheet);
	sdk_find_peers(puzzle->rules, sheet.peers);
	sdk_puzzle_candidates(puzzle, sheet.candidates);
	sheet.cells = memcpy(cells, puzzle->cells, (size_t)sheet.grid->cells);
	sheet.stuck = false;
	sdk_set_clear(&sheet.blanks, sheet.grid);
	for (int cell = 0; cell < sheet.grid->cells; cell++) {
		sheet.stuck |= sheet.candidates[cell] == 0;
		if (cells[cell] == '.')
			sdk_set_add(&sheet.blanks, cell);
	}
	place_singles(&sheet);

	bool enough_memory = !sheet.houses.failed;

	sdk_buffer_free(&sheet.houses);
	return enough_memory;
}

/*
 * Exact marks close in from two sides. A question asks for a solution that has
 * an unproved digit in one cell. If there is one, it proves a digit in every
 * cell; if not, that cell is settled.
 */

enum { MOST_QUESTIONS = 16 }; /* at once, to fill the lanes */

struct inquiry {
	const struct sdk_puzzle *puzzle;
	int cells;
	sdk_digits *proved, possible[SDK_MAX_CELLS];

	struct sdk_task task[MOST_QUESTIONS];
	struct question {
		int cell;
		sdk_digits marks[SDK_MAX_CELLS];
		char solution[SDK_MAX_CELLS];
	} question[MOST_QUESTIONS];
};

static size_t
ask(struct inquiry *in, size_t most)
{
	size_t count = 0;

	for (int cell = 0; cell < in->cells && count < most; cell++) {
		struct question *q = &in->question[count];

		if (in->possible[cell] == in->proved[cell])
			continue;
		q->cell = cell;
		memcpy(q->marks, in->possible,
		    (size_t)in->cells * sizeof *q->marks);
		q->marks[cell] &= ~in->proved[cell];
		in->task[count++] =
		    (struct sdk_task){ .puzzle = { in->puzzle->rules,
			                   in->puzzle->cells, q->marks },
			    .solution = q->solution };
	}
	return count;
}

static void
take_answer(struct inquiry *in, size_t i)
{
	const struct question *q = &in->question[i];

	if (in->task[i].count == 0)
		in->possible[q->cell] &= ~q->marks[q->cell];
	else
		for (int cell = 0; cell < in->cells; cell++)
			in->proved[cell] |= sdk_symbol_set(q->solution[cell]);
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
	size_t most = sdk_rules_are_classic(puzzle->rules) ? MOST_QUESTIONS : 1;
	struct inquiry *in = malloc(sizeof *in);
	bool enough_memory = true;

	if (in == NULL)
		return false;
	in->puzzle = puzzle;
	in->cells = puzzle->rules->grid.cells;
	in->proved = memset(marks, 0, (size_t)in->cells * sizeof *marks);
	sdk_puzzle_candidates(puzzle, in->possible);

	*gave_up = false;
	for (size_t count;
	     enough_memory && !*gave_up && (count = ask(in, most)) > 0;) {
		*gave_up = sdk_deadline_passed(deadline);
		each.seconds = sdk_seconds_until(deadline);
		enough_memory = sdk_solve_batch(in->task, count, &each);
		for (size_t i = 0; i < count; i++) {
			*gave_up |= in->task[i].gave_up;
			take_answer(in, i);
		}
	}
	sdk_model_cache_free(&cache);
	free(in);
	return enough_memory;
}
