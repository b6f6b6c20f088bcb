/*
 * The rules of Sudoku, checked on their own. Nothing here is shared with a
 * solver, so that a solver's mistake cannot hide in both.
 */
#ifndef SDK_VERIFY_VERIFY_H
#define SDK_VERIFY_VERIFY_H

#include "record/record.h"

/* Whether the solution is full and right, and keeps its puzzle's givens. */
bool sdk_pair_is_valid(int size, struct sdk_pair pair);

/* Appends every fault, with "; " between them. */
void sdk_faults_describe(
    struct sdk_buffer *out, int size, struct sdk_pair pair);

/* Sets faulty[cell] for each repeated digit and changed given. */
void sdk_faults_mark(
    bool faulty[SDK_MAX_CELLS], int size, struct sdk_pair pair);

enum { SDK_CLASH_SIZE = 64 };

/* If a unit of the puzzle repeats a digit, names the first and returns true. */
bool sdk_clash_describe(
    char text[SDK_CLASH_SIZE], int size, const char *puzzle);

#endif
