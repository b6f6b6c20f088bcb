/*
 * Engines A, B and C: three short solvers, as a student might hand them in, for
 * the verifier to judge. boards/observations.txt tells what it finds.
 *
 * Each stops at its first answer and expects givens that do not clash.
 */
#ifndef SDK_SOLVE_REFERENCE_REFERENCE_H
#define SDK_SOLVE_REFERENCE_REFERENCE_H

#include "grid/grid.h"
#include "record/verdict.h"
#include "solve/goal.h"

/*
 * Fills the grid in, and answers solved, unsolvable or gave-up. Of the goal it
 * heeds only the deadline.
 */
typedef enum sdk_verdict sdk_reference_engine(
    struct sdk_grid *grid, const struct sdk_goal *goal);

sdk_reference_engine sdk_engine_a, sdk_engine_b, sdk_engine_c;

#endif
