#include "explain/suspects.h"

#include "base/clock.h"
#include "solve/solve.h"

bool
sdk_find_suspects(struct sdk_suspects *suspects,
    const struct sdk_puzzle *puzzle, enum sdk_simd_level level, double deadline)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;
	char cells[SDK_MAX_CELLS];
	sdk_digits marks[SDK_MAX_CELLS];

	*suspects = (struct sdk_suspects){ .gave_up = false };
	for (int cell = 0; cell < grid->cells && !suspects->gave_up; cell++) {
		const struct sdk_goal goal = { .limit = 2,
			.level = level,
			.seconds = sdk_seconds_until(deadline) };
		struct sdk_task task = { .puzzle = {
			                     puzzle->rules, cells, NULL } };

		if (puzzle->cells[cell] == '.')
			continue;
		memcpy(cells, puzzle->cells, (size_t)grid->cells);
		cells[cell] = '.';
		if (puzzle->marks != NULL) {
			task.puzzle.marks = memcpy(marks, puzzle->marks,
			    (size_t)grid->cells * sizeof *marks);
			marks[cell] = sdk_all_digits(grid->size);
		}
		if (!sdk_solve_batch(&task, 1, &goal))
			return false;
		suspects->without[cell] =
		    task.gave_up ? 0 : (uint8_t)task.count;
		suspects->gave_up =
		    task.gave_up || sdk_deadline_passed(deadline);
	}
	return true;
}
