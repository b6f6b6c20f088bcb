/*
 * learner stated|derived: solves each record on standard input by clause
 * learning alone, which the tools reach only on hard puzzles. Writes the number
 * of solutions, and the digits that they use. Column 2 may be marks.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/encoding.h"
#include "model/derive.h"
#include "model/lower/lower.h"
#include "puzzle/marks.h"
#include "puzzle/notation.h"
#include "solve/variants/clauses.h"

struct usage {
	int cells;
	sdk_digits digits[SDK_MAX_CELLS];
};

static void
note_solution(const char *solution, void *context)
{
	struct usage *usage = context;

	for (int cell = 0; cell < usage->cells; cell++)
		usage->digits[cell] |= sdk_symbol_set(solution[cell]);
}

static void
solve(struct sdk_buffer *out, struct sdk_puzzle puzzle, bool derives)
{
	const struct sdk_grid *grid = &puzzle.rules->grid;
	struct sdk_model *model = sdk_model_new(puzzle.rules, 0);
	struct usage usage = { .cells = grid->cells };
	struct sdk_task task = { .puzzle = puzzle };
	const struct sdk_goal goal = {
		.limit = SDK_NO_LIMIT, .visit = note_solution, .context = &usage
	};
	sdk_mask start[SDK_MAX_CELLS];
	bool can_start = true;

	if (model == NULL)
		abort();
	if (derives)
		sdk_model_derive(model);
	for (int cell = 0; cell < grid->cells; cell++) {
		start[cell] = (sdk_mask)(sdk_puzzle_allows(&puzzle, cell) &
		    model->allowed[cell]);
		can_start &= start[cell] != 0;
	}
	if (can_start && !sdk_solve_by_clauses(model, start, &task, &goal))
		abort();
	sdk_buffer_printf(out, "%s%llu\t", task.gave_up ? ">=" : "",
	    (unsigned long long)task.count);
	sdk_marks_write(out, grid, usage.digits);
	sdk_buffer_putc(out, '\n');
	sdk_model_free(model);
}

static void
answer(struct sdk_buffer *out, struct sdk_span line, bool derives)
{
	struct sdk_span cells, rules;
	struct sdk_variant variant;
	sdk_digits marks[SDK_MAX_CELLS];

	sdk_span_field(&line, '~', &cells);
	if (!sdk_span_field(&line, '\t', &rules) ||
	    !sdk_variant_read(&variant, rules, 0) ||
	    cells.len != (size_t)variant.rules->grid.cells)
		abort();

	const struct sdk_grid *grid = &variant.rules->grid;

	for (int cell = 0; cell < grid->cells; cell++)
		if (cells.text[cell] != '.')
			variant.cells[cell] = sdk_symbol(sdk_digit_of_value(
			    grid, sdk_base36(cells.text[cell])));
	solve(out,
	    (struct sdk_puzzle){ variant.rules, variant.cells,
	        sdk_marks_read(marks, grid, line) ? marks : NULL },
	    derives);
	sdk_rules_free(variant.rules);
}

int
main(int argc, char *argv[])
{
	struct sdk_buffer out = { 0 };
	char *line = NULL;

	if (argc != 2) {
		fputs("usage: learner stated|derived\n", stderr);
		return 2;
	}
	for (size_t room = 0; getline(&line, &room, stdin) > 0; out.len = 0) {
		answer(&out, (struct sdk_span){ line, strcspn(line, "\n") },
		    strcmp(argv[1], "derived") == 0);
		fwrite(out.data, 1, out.len, stdout);
	}
	free(line);
	sdk_buffer_free(&out);
	return fclose(stdout) != 0;
}
