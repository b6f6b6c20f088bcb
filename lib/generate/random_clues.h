/* Signs, lines and outside totals that are true of a solution. */
#ifndef SDK_GENERATE_RANDOM_CLUES_H
#define SDK_GENERATE_RANDOM_CLUES_H

#include "generate/design.h"

/*
 * Adds the recipe's fresh clues, but for cages, to the design's text. Returns
 * false if the lines found too little room.
 */
bool sdk_draw_clues(struct sdk_design *design);

#endif
