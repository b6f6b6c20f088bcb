/* A board as it would be if no candidate had been ruled out by reasoning. */
#ifndef SDK_LOGIC_CLASSIC_UNMARKED_H
#define SDK_LOGIC_CLASSIC_UNMARKED_H

#include "logic/board.h"

/* The digits that none of an empty cell's houses holds yet. */
uint32_t sdk_unmarked_digits(const struct sdk_board *board, int cell);

/* Whether the filled cells alone allow just one solution. */
bool sdk_is_unique_unmarked(const struct sdk_board *board);

#endif
