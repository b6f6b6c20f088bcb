/* Cages that leave a draft in no need of givens. */
#ifndef SDK_GENERATE_KILLER_H
#define SDK_GENERATE_KILLER_H

#include "generate/draft.h"

/* Whether givens are asked for, or are needed to make it so easy. */
bool sdk_killer_has_givens(const struct sdk_recipe *recipe);

/* Adds cages to the draft's text, if it finds any that its skill solves. */
bool sdk_draw_killer(struct sdk_draft *draft);

#endif
