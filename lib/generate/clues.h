/* Signs, lines and outside totals that are true of a solution. */
#ifndef SDK_GENERATE_CLUES_H
#define SDK_GENERATE_CLUES_H

#include "generate/draft.h"

/*
 * Adds the recipe's fresh clues, but for cages, to the draft's text. Returns
 * false if the lines found too little room.
 */
bool sdk_draw_clues(struct sdk_draft *draft);

#endif
