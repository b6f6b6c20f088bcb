/* Engine X, the real solver. It has no global state, so any thread may call. */
#ifndef SDK_SOLVE_SOLVE_H
#define SDK_SOLVE_SOLVE_H

#include "record/verdict.h"
#include "solve/goal.h"

/*
 * Solves puzzles of any mix of kinds, each by the search that suits it. A batch
 * of some hundreds of 9x9s is fastest. Returns false if memory runs out.
 */
bool sdk_solve_batch(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal);

/* What a task's result means, when the search stopped at this limit. */
static inline enum sdk_verdict
sdk_task_verdict(const struct sdk_task *task, uint64_t limit)
{
	if (task->gave_up)
		return SDK_VERDICT_GAVE_UP;
	if (task->count == 1)
		return limit == 1 ? SDK_VERDICT_SOLVED : SDK_VERDICT_UNIQUE;
	return task->count == 0 ? SDK_VERDICT_UNSOLVABLE : SDK_VERDICT_MULTIPLE;
}

#endif
