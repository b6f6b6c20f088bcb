/*
 * Checking all the answers in a record. They are its solution, and each later
 * grid that is full or has more digits than the puzzle, such as a prediction.
 */
#ifndef SDK_API_ANSWERS_H
#define SDK_API_ANSWERS_H

#include "record/record.h"

/*
 * Whether every answer solves the puzzle, or the record's own if that is NULL.
 * Appends a description of the faults, which may be incomplete if `hurry` is
 * set. If memory runs out, that buffer says so.
 */
bool sdk_answers_solve(const struct sdk_record *record,
    const struct sdk_puzzle *puzzle, bool hurry, struct sdk_buffer *faults);

#endif
