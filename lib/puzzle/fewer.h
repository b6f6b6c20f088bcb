/* Rules with some of their clues left out, to learn what the rest allow. */
#ifndef SDK_PUZZLE_FEWER_H
#define SDK_PUZZLE_FEWER_H

#include "puzzle/rules.h"

/* A jigsaw is part of the grid, as boxes are: other rules speak of regions. */
static inline bool
sdk_clue_is_optional(const struct sdk_clue *clue)
{
	return clue->rule != SDK_JIGSAW;
}

/*
 * The rules without each optional clue i for which left_out[i] is set. Every
 * solution of the whole solves them too. They borrow from the whole, and from
 * `room`, which must hold as many clues. They are for a solver alone, since
 * their text is still that of the whole.
 */
struct sdk_rules sdk_rules_without(
    const struct sdk_rules *whole, const bool *left_out, struct sdk_clue *room);

#endif
