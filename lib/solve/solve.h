/* Engine X. It keeps no state between calls, so any thread may call it. */
#ifndef SDK_SOLVE_SOLVE_H
#define SDK_SOLVE_SOLVE_H

#include <stddef.h>

#include "record/verdict.h"
#include "solve/goal.h"

/*
 * Solves 9x9 puzzles in the lanes of the vector kernel, which a batch of some
 * hundreds keeps full. It has no slow cases, so it ignores the goal's deadline
 * and effort. It skips a task whose puzzle is NULL. A goal with a visitor takes
 * one task.
 */
enum sdk_outcome sdk_solve_classic(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal);

/* Solves one puzzle of any size. */
enum sdk_outcome sdk_solve_one(
    int size, struct sdk_task *task, const struct sdk_goal *goal);

/* What a count means, when the search stopped at this limit. */
static inline enum sdk_verdict
sdk_verdict_of_count(uint64_t count, uint64_t limit)
{
	if (count == 1)
		return limit == 1 ? SDK_VERDICT_SOLVED : SDK_VERDICT_UNIQUE;
	return count == 0 ? SDK_VERDICT_UNSOLVABLE : SDK_VERDICT_MULTIPLE;
}

#endif
