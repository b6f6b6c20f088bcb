/*
 * A record's *answers* are its solution, and each grid after its partner that
 * is full or has more digits than its puzzle, such as a model's prediction.
 */
#ifndef SDK_API_ANSWERS_H
#define SDK_API_ANSWERS_H

#include "record/record.h"

/*
 * Whether every answer solves the puzzle, which if NULL is the record's own.
 * Appends the faults, though perhaps not all if `hurry` is set. A failure of
 * memory shows in that buffer.
 */
bool sdk_answers_solve(const struct sdk_record *record,
    const struct sdk_puzzle *puzzle, bool hurry, struct sdk_buffer *faults);

#endif
