/*
 * The grades easy, medium and hard, by which sdk-generate makes puzzles that
 * are not classic. Each grade is a short list of techniques. None of them
 * guesses or assumes one solution, so a solvable puzzle that they fill is
 * unique. Only the outcome matters, so all the uses of a technique are played
 * at once.
 */
#ifndef SDK_LOGIC_GRADE_H
#define SDK_LOGIC_GRADE_H

#include "logic/ladder.h"

enum sdk_progress { SDK_STUCK, SDK_FILLED, SDK_CONTRADICTED };

/*
 * Applies a grade's techniques until `cell` is filled, or with SDK_NO_CELL the
 * whole board. It notices only the plainest contradictions.
 */
enum sdk_progress sdk_deduce(struct sdk_deducer *deducer,
    struct sdk_board *board, enum sdk_grade grade, int cell);

/*
 * Rates a puzzle that the grade solves. The deducer's rules were set for that
 * grade, and may be set again for no grade. If that fails, it returns 0.
 */
int sdk_rate_graded(struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, enum sdk_grade grade);

/* What a player can do: a grade, or with none, every step up to a rating. */
struct sdk_skill {
	enum sdk_grade grade;
	int ceiling;
};

/*
 * Whether the skill fills `cell`, or with SDK_NO_CELL the board. For speed, a
 * grade may miss a little of what a clue allows. Do not use a ceiling on a
 * classic 9x9, where some techniques assume that there is one solution.
 */
bool sdk_skill_fills(struct sdk_deducer *deducer, struct sdk_board *board,
    struct sdk_skill skill, int cell);

#endif
