/*
 * The reference engines A, B and C: short solvers for sdk-verify to judge. B is
 * right. A and C are faulty on purpose, as boards/observations.txt shows.
 */
#ifndef SDK_SOLVE_REFERENCE_H
#define SDK_SOLVE_REFERENCE_H

#include "puzzle/puzzle.h"
#include "record/verdict.h"

/*
 * Fills in the cells of a plain grid whose givens do not clash, and stops at
 * its first answer. It gives up after `seconds`, unless that is 0.
 */
typedef enum sdk_verdict sdk_reference_engine(
    int size, char *cells, double seconds);

sdk_reference_engine sdk_engine_a, sdk_engine_b, sdk_engine_c;

#endif
