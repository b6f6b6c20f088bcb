/* The clause-learning search for any model. */
#ifndef SDK_SOLVE_VARIANTS_CLAUSES_H
#define SDK_SOLVE_VARIANTS_CLAUSES_H

#include "model/model.h"
#include "solve/goal.h"

/*
 * Solves from the domains in `start`, always repeatably. The goal's effort is
 * in conflicts. It gives up at once on a model that would take too many
 * clauses, even if the goal has no limits. Returns false if memory runs out.
 */
bool sdk_solve_by_clauses(const struct sdk_model *model, const sdk_mask *start,
    struct sdk_task *task, const struct sdk_goal *goal);

#endif
