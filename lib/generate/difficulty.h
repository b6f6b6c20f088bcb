/* The difficulties that a user may ask for. */
#ifndef SDK_GENERATE_DIFFICULTY_H
#define SDK_GENERATE_DIFFICULTY_H

#include "logic/grade.h"

/* Ratings in tenths, with both ends included. */
struct sdk_rating_range {
	int least, most;
};

/* Reads easy, medium, hard, expert, a rating, or a range such as 7.0-8.5. */
bool sdk_range_read(struct sdk_rating_range *range, const char *text);

/* The ratings of puzzles whose hardest step is of a rated technique. */
struct sdk_rating_range sdk_range_of_technique(enum sdk_technique technique);

bool sdk_grade_solves(struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, enum sdk_grade grade);

/*
 * Whether the next easier grade solves the puzzle. Both these functions need a
 * deducer that has the puzzle's rules.
 */
bool sdk_is_below_grade(struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, enum sdk_grade grade);

#endif
