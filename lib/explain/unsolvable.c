#include "explain/unsolvable.h"

#include <stdlib.h>

#include "base/clock.h"
#include "explain/sentences/nouns.h"
#include "explain/unsat_core.h"
#include "solve/solve.h"

static void
say_digit(struct sdk_buffer *out, const struct sdk_puzzle *puzzle, int cell)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;

	sdk_buffer_printf(out, "the %c in %s",
	    sdk_spelling(grid, sdk_digit(puzzle->cells[cell])),
	    sdk_cell_name(grid, cell).text);
}

/* Names a given if there is a solution without it. False if it gave up. */
static bool
try_without(struct sdk_buffer *out, const struct sdk_puzzle *puzzle, int cell,
    const struct sdk_goal *goal)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;
	char cells[SDK_MAX_CELLS];
	sdk_digits marks[SDK_MAX_CELLS];
	struct sdk_task task = { .puzzle = { puzzle->rules, cells, NULL } };

	memcpy(cells, puzzle->cells, (size_t)grid->cells);
	cells[cell] = '.';
	if (puzzle->marks != NULL) {
		task.puzzle.marks = memcpy(
		    marks, puzzle->marks, (size_t)grid->cells * sizeof *marks);
		marks[cell] = sdk_all_digits(grid->size);
	}
	out->failed |= !sdk_solve_batch(&task, 1, goal);
	if (task.count > 0 && !task.gave_up) {
		sdk_buffer_puts(out, "\nWithout ");
		say_digit(out, puzzle, cell);
		sdk_buffer_puts(out,
		    task.count == 1 ? " there is one solution."
		                    : " there are several solutions.");
	}
	return !task.gave_up;
}

static void
say_wrong_digits(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    enum sdk_simd_level level, double deadline)
{
	size_t before = out->len;
	bool gave_up = false;

	for (int cell = 0;
	     cell < puzzle->rules->grid.cells && !gave_up && !out->failed;
	     cell++) {
		const struct sdk_goal goal = { .limit = 2,
			.level = level,
			.seconds = sdk_seconds_until(deadline) };

		if (puzzle->cells[cell] != '.')
			gave_up = !try_without(out, puzzle, cell, &goal) ||
			    sdk_deadline_passed(deadline);
	}
	if (gave_up)
		sdk_buffer_puts(
		    out, "\nTime ran out before every digit was tried.");
	else if (out->len == before)
		sdk_buffer_puts(
		    out, "\nNo one digit is to blame: at least two are wrong.");
}

/* Lists a core's members, one to a line. Returns whether one is a digit. */
static bool
say_members(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    const struct sdk_unsat_core *core)
{
	const struct sdk_rules *rules = puzzle->rules;

	for (int i = 0; i < core->count; i++) {
		int member = core->members[i];

		sdk_buffer_putc(out, '\n');
		if (member < rules->count)
			sdk_say_clue(out, &rules->grid, &rules->clues[member]);
		else
			say_digit(out, puzzle, member - rules->count);
		sdk_buffer_putc(out, i + 1 < core->count ? ';' : '.');
	}
	return core->members[core->count - 1] >= rules->count;
}

/* Returns whether the core has a digit. */
static bool
say_core(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    enum sdk_simd_level level, double deadline)
{
	struct sdk_unsat_core core;
	bool has_digit = false;

	if (!sdk_find_unsat_core(&core, puzzle, level, deadline)) {
		out->failed = true;
	} else if (core.count == 0) {
		sdk_buffer_puts(out,
		    "unsolvable: the rows, columns and regions cannot be "
		    "filled, whatever the clues.");
	} else {
		sdk_buffer_puts(out,
		    core.count == 1
		        ? "unsolvable: no grid obeys this:"
		        : "unsolvable: no grid obeys all of these:");
		has_digit = say_members(out, puzzle, &core);
		if (core.gave_up)
			sdk_buffer_puts(
			    out, "\nThe search gave up, so fewer may clash.");
		else if (core.count > 1)
			sdk_buffer_puts(out,
			    "\nWithout any one of them, the others can hold.");
	}
	free(core.members);
	return has_digit;
}

void
sdk_say_why_unsolvable(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    bool is_as_set, enum sdk_simd_level level, double deadline)
{
	bool names_a_digit = true;

	if (sdk_rules_are_variant(puzzle->rules)) {
		names_a_digit = say_core(out, puzzle, level, deadline);
	} else {
		sdk_buffer_puts(out,
		    is_as_set
		        ? "unsolvable: the puzzle itself is at fault, so a "
		          "given may be mistyped."
		        : "unsolvable: a digit may be mistyped or misplayed.");
		say_wrong_digits(out, puzzle, level, deadline);
	}
	if (names_a_digit && !is_as_set)
		sdk_buffer_puts(out,
		    "\nTo check a game, give the puzzle after it, with a tab "
		    "between.");
}
