/*
 * What the searches in this folder share. Each asks the solver many queries,
 * such as "is there a solution without this given?", and gathers them into
 * batches, since the solver works on a 9x9 in each SIMD lane at once.
 *
 * A search returns SDK_STATUS_OK, SDK_STATUS_GAVE_UP if it reached a limit, or
 * SDK_STATUS_SYSTEM if memory ran out.
 */
#ifndef SDK_HUNT_HUNT_H
#define SDK_HUNT_HUNT_H

#include "base/clock.h"
#include "solve/solve.h"

/*
 * Receives the puzzles that a search finds, on the caller's thread. Both
 * functions return how many seconds they waited, which the time limit excludes.
 */
struct sdk_visitor {
	double (*visit)(const char *cells, void *context);
	double (*pause)(void *context); /* none may come for a while */
	void *context;
};

/* Answers a batch of queries before a deadline. */
static inline enum sdk_status
sdk_solve_queries(
    struct sdk_task *tasks, size_t count, struct sdk_goal goal, double deadline)
{
	if (sdk_deadline_passed(deadline))
		return SDK_STATUS_GAVE_UP;
	goal.seconds = sdk_seconds_until(deadline);
	if (!sdk_solve_batch(tasks, count, &goal))
		return SDK_STATUS_SYSTEM;
	for (size_t i = 0; i < count; i++)
		if (tasks[i].gave_up)
			return SDK_STATUS_GAVE_UP;
	return SDK_STATUS_OK;
}

#endif
