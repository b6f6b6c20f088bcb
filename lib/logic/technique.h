/* The scale of Sudoku Explainer 1.2.1, by Nicolas Juillerat, in tenths. */
#ifndef SDK_LOGIC_RATING_H
#define SDK_LOGIC_RATING_H

#include "logic/step.h"

/* The least rating of a puzzle that the ladder cannot finish. */
enum { SDK_BEYOND = 95 };

int sdk_rating_of(const struct sdk_form *form);

/* The rating of a technique's easiest form. */
int sdk_least_rating(enum sdk_technique technique);

/* Whether some step, short of nested chains, could have this rating. */
bool sdk_scale_has(int tenths);

/* Whether the scale plays a step of form a rather than one of form b. */
bool sdk_scale_prefers(const struct sdk_form *a, const struct sdk_form *b);

#endif
