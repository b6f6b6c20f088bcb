/* The search for classic 9x9 puzzles, with or without marks. */
#ifndef SDK_SOLVE_LANES_H
#define SDK_SOLVE_LANES_H

#include "solve/goal.h"

/* Solves the tasks that it takes, and skips the rest. False if no memory. */
bool sdk_lanes_solve(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal);

static inline bool
sdk_lanes_take(const struct sdk_task *task)
{
	return task->puzzle.cells != NULL &&
	    sdk_rules_are_classic(task->puzzle.rules);
}

#endif
