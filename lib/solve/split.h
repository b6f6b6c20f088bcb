/* Cutting a puzzle into parts, so that the goal's team can share one count. */
#ifndef SDK_SOLVE_SPLIT_H
#define SDK_SOLVE_SPLIT_H

#include "solve/goal.h"

/* A search on one thread. It returns false if memory runs out. */
typedef bool sdk_search(
    struct sdk_task *tasks, size_t count, const struct sdk_goal *goal);

/* Gives the same result as `search` would give for the whole task. */
bool sdk_split_solve(
    struct sdk_task *task, const struct sdk_goal *goal, sdk_search *search);

#endif
