/* The installed functions that solve and count. */
#include "api/call.h"
#include "api/grids.h"

static enum sdk_result
write_solution(const struct sdk_case *c, void *context)
{
	char *const *const *solutions = context;

	if (c->task->count > 0)
		sdk_grid_overwrite((*solutions)[c->index],
		    sdk_record_grid(c->record), c->task->solution);
	return sdk_result_of(sdk_task_verdict(c->task, 2));
}

enum sdk_result
sdk_solve_within(size_t count, const char *const puzzles[], double seconds,
    char *const solutions[], enum sdk_result results[])
{
	const struct sdk_call call = { .answer = write_solution,
		.context = &solutions,
		.limit = 2,
		.seconds = seconds,
		.wants_solutions = true };

	for (size_t i = 0; i < count; i++)
		if (puzzles[i] != NULL)
			memcpy(
			    solutions[i], puzzles[i], strlen(puzzles[i]) + 1);
	return sdk_call_each(&call, count, puzzles, results);
}

enum sdk_result
sdk_solve(size_t count, const char *const puzzles[], char *const solutions[],
    enum sdk_result results[])
{
	return sdk_solve_within(count, puzzles, 0, solutions, results);
}

static enum sdk_result
write_count(const struct sdk_case *c, void *context)
{
	uint64_t *counts = context;

	counts[c->index] = c->task->count;
	return c->task->gave_up ? SDK_GAVE_UP : SDK_YES;
}

enum sdk_result
sdk_count_within(size_t count, const char *const puzzles[], uint64_t limit,
    double seconds, uint64_t counts[], enum sdk_result results[])
{
	const struct sdk_call call = { .answer = write_count,
		.context = counts,
		.limit = limit > 0 ? limit : SDK_NO_LIMIT,
		.seconds = seconds };

	for (size_t i = 0; i < count; i++)
		counts[i] = 0;
	return sdk_call_each(&call, count, puzzles, results);
}

enum sdk_result
sdk_count(size_t count, const char *const puzzles[], uint64_t limit,
    uint64_t counts[], enum sdk_result results[])
{
	return sdk_count_within(count, puzzles, limit, 0, counts, results);
}
