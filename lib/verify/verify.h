/*
 * The rules of Sudoku, checked on their own. Nothing here is shared with a
 * solver, so that a solver's mistake cannot hide in both.
 */
#ifndef SDK_VERIFY_VERIFY_H
#define SDK_VERIFY_VERIFY_H

#include "base/buffer.h"
#include "puzzle/puzzle.h"

/*
 * The next three judge a solution by a puzzle's rules, marks and givens. The
 * puzzle's cells may be NULL, if its givens are not known.
 */
bool sdk_solves(const char *solution, const struct sdk_puzzle *puzzle);

/* Appends every fault, with "; " between them. */
void sdk_faults_describe(struct sdk_buffer *out, const char *solution,
    const struct sdk_puzzle *puzzle);

/* Sets faulty[cell] for each digit that is a fault. */
void sdk_faults_locate(bool faulty[SDK_MAX_CELLS], const char *solution,
    const struct sdk_puzzle *puzzle);

enum { SDK_CLASH_SIZE = 128 };

/*
 * If a quick check shows that a puzzle has no solution, says why and returns
 * true: its givens clash with each other, its rules or its marks, or a cell has
 * no mark.
 */
bool sdk_clash_describe(
    char text[SDK_CLASH_SIZE], const struct sdk_puzzle *puzzle);

#endif
