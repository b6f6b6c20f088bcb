/*
 * The ladder of grades. It never guesses, so a puzzle that has a solution and
 * that it fills has no other. Only the outcome matters, so it plays all the
 * uses of a technique at once.
 */
#ifndef SDK_LOGIC_GRADE_H
#define SDK_LOGIC_GRADE_H

#include "logic/ladder.h"

enum sdk_progress { SDK_STUCK, SDK_FILLED, SDK_CONTRADICTED };

/*
 * Works on a board at no more than this grade, until it has filled one cell, or
 * with SDK_NO_CELL all. It notices only the plainest contradictions.
 */
enum sdk_progress sdk_deduce(struct sdk_ladder *ladder, struct sdk_board *board,
    enum sdk_grade grade, int cell);

#endif
