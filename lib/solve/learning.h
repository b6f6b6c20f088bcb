/* The clause-learning search for a plain grid of any size. */
#ifndef SDK_SOLVE_LEARNING_H
#define SDK_SOLVE_LEARNING_H

#include "solve/goal.h"
#include "solve/sat/sat.h"

/* Its results are always repeatable. Returns false if memory runs out. */
bool sdk_learning_solve(struct sdk_task *task, const struct sdk_goal *goal);

/* Writes the symbols of the solution that the engine has just found. */
typedef void sdk_solution_reader(
    const void *encoding, const struct sdk_sat *sat, char *solution);

/* The same for a puzzle that is already encoded. The count must start at 0. */
bool sdk_learning_enumerate(struct sdk_sat *sat, sdk_solution_reader *read,
    const void *encoding, struct sdk_task *task, const struct sdk_goal *goal);

#endif
