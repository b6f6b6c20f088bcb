/* Working out a puzzle's pencil marks. */
#ifndef SDK_SOLVE_PENCIL_MARKS_H
#define SDK_SOLVE_PENCIL_MARKS_H

#include "solve/goal.h"

/*
 * Writes the puzzle's cells with naked and hidden singles placed, until none is
 * left or a cell has no candidate. Returns false if memory runs out.
 */
bool sdk_place_singles(const struct sdk_puzzle *puzzle, char *cells);

/*
 * Writes for each cell the digits that some solution has there, unless it sets
 * *gave_up. It uses only the goal's level and its seconds, which cover all the
 * work. Returns false if memory runs out.
 */
bool sdk_exact_marks(const struct sdk_puzzle *puzzle,
    const struct sdk_goal *goal, sdk_digits *marks, bool *gave_up);

#endif
