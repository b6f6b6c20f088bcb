/* Cages with which a puzzle needs no givens. */
#ifndef SDK_GENERATE_KILLER_H
#define SDK_GENERATE_KILLER_H

#include "generate/draft.h"

/* Whether the user asked for givens, or so easy a killer needs them. */
bool sdk_killer_has_givens(const struct sdk_recipe *recipe);

/* Appends cages to the draft's text, if it finds any that its skill solves. */
bool sdk_add_killer_cages(struct sdk_draft *draft);

#endif
