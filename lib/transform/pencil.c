#include "transform/pencil.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "puzzle/peers.h"
#include "solve/solve.h"

struct sheet {
	const struct sdk_rules *rules;
	struct sdk_houses houses;                         /* of a plain grid */
	struct sdk_cell_set peers[SDK_MAX_CELLS]; /* of a variant */
	char *cells;
	sdk_digits candidates[SDK_MAX_CELLS];
	bool stuck;  /* some cell has no candidate */
	bool placed; /* a digit, in this round of the houses */
};

static void
strike(struct sheet *sheet, int cell, int digit)
{
	sheet->candidates[cell] &= ~sdk_digit_set(digit);
	sheet->stuck |= sheet->candidates[cell] == 0;
}

static void
place(struct sheet *sheet, int cell, int digit)
{
	const struct sdk_houses *houses = &sheet->houses;

	sheet->cells[cell] = sdk_symbol(digit);
	sheet->candidates[cell] = sdk_digit_set(digit);
	sheet->placed = true;
	if (sdk_rules_are_variant(sheet->rules)) {
		uint8_t peer[SDK_MAX_CELLS];

		for (int i = sdk_set_list(sheet->peers[cell], peer); i-- > 0;)
			strike(sheet, peer[i], digit);
		return;
	}
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++) {
		const uint16_t *peer =
		    houses->cell[houses->home[cell].house[kind]];

		for (int i = 0; i < houses->size; i++)
			if (peer[i] != cell)
				strike(sheet, peer[i], digit);
	}
}

static void
place_singles_in(struct sheet *sheet, const uint16_t *house)
{
	sdk_digits seen = 0, twice = 0;
	int size = sheet->rules->grid.size;

	for (int i = 0; i < size; i++) {
		twice |= seen & sheet->candidates[house[i]];
		seen |= sheet->candidates[house[i]];
	}
	for (int i = 0; i < size && !sheet->stuck; i++) {
		sdk_digits set = sheet->candidates[house[i]];

		if (sdk_bits_several(set))
			set &= ~twice;
		if (set != 0 && sheet->cells[house[i]] == '.')
			place(sheet, house[i], sdk_digits_first(set));
	}
}

/* Only a group with a cell for each digit must hold them all, like a house. */
static void
place_singles_in_group(const uint8_t *cells, int count, void *context)
{
	struct sheet *sheet = context;
	uint8_t distinct[SDK_MAX_CELLS];
	uint16_t house[SDK_MAX_VARIANT_SIZE] = { 0 };

	count = sdk_set_list(sdk_set_of(cells, count), distinct);
	if (count != sheet->rules->grid.size)
		return;
	for (int i = 0; i < count; i++)
		house[i] = distinct[i];
	place_singles_in(sheet, house);
}

void
sdk_place_singles(const struct sdk_puzzle *puzzle, char *cells)
{
	struct sheet sheet;
	size_t count = sdk_cells(puzzle->rules->grid.size);
	bool variant = sdk_rules_are_variant(puzzle->rules);

	sheet.rules = puzzle->rules;
	if (variant)
		sdk_find_peers(sheet.rules, sheet.peers);
	else
		sdk_houses_init(&sheet.houses, sheet.rules);
	sdk_puzzle_candidates(puzzle, sheet.candidates);
	sheet.cells = memcpy(cells, puzzle->cells, count);
	sheet.stuck = false;
	for (size_t cell = 0; cell < count; cell++)
		sheet.stuck |= sheet.candidates[cell] == 0;
	do {
		sheet.placed = false;
		if (variant)
			sdk_each_group(
			    sheet.rules, place_singles_in_group, &sheet);
		else
			for (int i = 0; i < sheet.houses.count; i++)
				place_singles_in(&sheet, sheet.houses.cell[i]);
	} while (sheet.placed);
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
	struct sdk_goal each = { .limit = 1, .level = goal->level };
	double deadline = sdk_deadline_in(goal->seconds);
	size_t most = sdk_rules_are_classic(puzzle->rules) ? MOST_QUESTIONS : 1;
	struct inquiry *in = malloc(sizeof *in);
	bool enough_memory = true;

	if (in == NULL)
		return false;
	in->puzzle = puzzle;
	in->cells = puzzle->rules->grid.size * puzzle->rules->grid.size;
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
	free(in);
	return enough_memory;
}
