/* A *band* is a range of ratings, in tenths, that a puzzle may be asked for. */
#ifndef SDK_GENERATE_DIFFICULTY_H
#define SDK_GENERATE_DIFFICULTY_H

#include "logic/grade.h"

struct sdk_band {
	int least, most;
};

/* Reads easy, medium, hard, expert, a rating, or a range such as 7.0-8.5. */
bool sdk_band_read(struct sdk_band *band, const char *text);

/* Where to look for puzzles whose hardest step is of a rated technique. */
struct sdk_band sdk_band_of(enum sdk_technique technique);

/* Whether the grade before this one is enough, for a deducer of its rules. */
bool sdk_is_below_grade(struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, enum sdk_grade grade);

#endif
