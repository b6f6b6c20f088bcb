/* The search that learns from its dead ends, for any model. */
#ifndef SDK_SOLVE_VARIANTS_CLAUSES_H
#define SDK_SOLVE_VARIANTS_CLAUSES_H

#include "model/model.h"
#include "solve/goal.h"

/*
 * Solves from each cell's candidates in start, always repeatably. The goal's
 * effort is in conflicts. A model that would take too many clauses is given up
 * at once, even if the goal sets no bounds. Returns false if memory fails.
 */
bool sdk_solve_by_clauses(const struct sdk_model *model, const sdk_mask *start,
    struct sdk_task *task, const struct sdk_goal *goal);

#endif
