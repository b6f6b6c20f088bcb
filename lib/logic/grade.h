/*
 * The deducer of grades. It never guesses, so a puzzle that has a solution and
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
enum sdk_progress sdk_deduce(struct sdk_deducer *deducer,
    struct sdk_board *board, enum sdk_grade grade, int cell);

/*
 * The rating of a puzzle that a grade solves, for a deducer that has its rules
 * for that grade. If it has to, the deducer takes them up anew, which may fail.
 */
int sdk_rate_graded(struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, enum sdk_grade grade);

/* What a solver knows: a grade, or if none, the steps up to some rating. */
struct sdk_skill {
	enum sdk_grade grade;
	int ceiling;
};

/*
 * Whether that fills the cell, or all. To be quick, a grade may miss a little
 * of what a clue allows. A ceiling is not for a classic 9x9, where some steps
 * take it that there is one solution.
 */
bool sdk_skill_fills(struct sdk_deducer *deducer, struct sdk_board *board,
    struct sdk_skill skill, int cell);

#endif
