/* Cages that leave a design in no need of givens. */
#ifndef SDK_GENERATE_KILLER_H
#define SDK_GENERATE_KILLER_H

#include "generate/design.h"

/* Whether givens are asked for, or are needed to make it so easy. */
bool sdk_killer_has_givens(const struct sdk_recipe *recipe);

/* Adds cages to the design's text, if it finds any that its skill solves. */
bool sdk_draw_killer(struct sdk_design *design);

#endif
