/* Random dots, signs, lines and sandwich totals that are true of a solution. */
#ifndef SDK_GENERATE_RANDOM_CLUES_H
#define SDK_GENERATE_RANDOM_CLUES_H

#include "generate/draft.h"

/*
 * Appends the recipe's random clues, other than cages and regions, to the
 * draft's text. Returns false if the lines found too little room.
 */
bool sdk_add_random_clues(struct sdk_draft *draft);

#endif
