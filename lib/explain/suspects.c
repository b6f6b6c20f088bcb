#include "solve/suspects.h"

#include <stdlib.h>
#include <string.h>

#include "solve/solve.h"

enum { CELLS = SDK_CLASSIC_CELLS };

struct trials {
	struct sdk_task task[CELLS + 1]; /* the last has no marks */
	char cells[CELLS][CELLS];
	sdk_digits marks[CELLS][CELLS];
};

static void
try_without(struct trials *trials, const struct sdk_puzzle *puzzle, int cell)
{
	struct sdk_puzzle *trial = &trials->task[cell].puzzle;

	trial->rules = puzzle->rules;
	trial->cells = memcpy(trials->cells[cell], puzzle->cells, CELLS);
	trials->cells[cell][cell] = '.';
	if (puzzle->marks == NULL)
		return;
	trial->marks = memcpy(
	    trials->marks[cell], puzzle->marks, sizeof trials->marks[cell]);
	trials->marks[cell][cell] = sdk_all_digits(SDK_CLASSIC);
}

bool
sdk_find_suspects(struct sdk_suspects *suspects,
    const struct sdk_puzzle *puzzle, enum sdk_level level)
{
	const struct sdk_goal goal = { .limit = 2, .level = level };
	struct trials *trials = calloc(1, sizeof *trials);

	if (trials == NULL)
		return false;
	for (int cell = 0; cell < CELLS; cell++)
		if (puzzle->cells[cell] != '.')
			try_without(trials, puzzle, cell);
	trials->task[CELLS].puzzle =
	    (struct sdk_puzzle){ puzzle->rules, puzzle->cells, NULL };

	bool solved = sdk_solve_batch(trials->task, CELLS + 1, &goal);

	for (int cell = 0; cell < CELLS; cell++)
		suspects->without_cell[cell] = (int)trials->task[cell].count;
	suspects->without_marks = (int)trials->task[CELLS].count;
	free(trials);
	return solved;
}
