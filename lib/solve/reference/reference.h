/*
 * Engines A, B and C: three short solvers, as a student might hand them in, for
 * the verifier to judge. boards/observations.txt tells what it finds.
 *
 * Each stops at its first answer and expects givens that do not clash.
 */
#ifndef SDK_SOLVE_REFERENCE_REFERENCE_H
#define SDK_SOLVE_REFERENCE_REFERENCE_H

#include "puzzle/puzzle.h"
#include "record/verdict.h"

/*
 * Fills the cells in, and answers solved, unsolvable, or gave-up after so many
 * seconds (0 is never). They know nothing of marks.
 */
typedef enum sdk_verdict sdk_reference_engine(
    int size, char *cells, double seconds);

sdk_reference_engine sdk_engine_a, sdk_engine_b, sdk_engine_c;

#endif
