/* The search that learns from its dead ends, for a grid of any size. */
#ifndef SDK_SOLVE_LEARNING_H
#define SDK_SOLVE_LEARNING_H

#include "solve/goal.h"

/*
 * Starts from a set of candidates for each cell (bit 0 is digit 1), which it
 * may narrow, instead of from the task's puzzle. Always repeatable.
 */
enum sdk_outcome sdk_learning_search(int size, uint32_t *candidates,
    struct sdk_task *task, const struct sdk_goal *goal);

#endif
