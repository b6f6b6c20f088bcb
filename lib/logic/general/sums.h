/* A *plain sum* is a clue whose weights are all 1, with no further test. */
#ifndef SDK_LOGIC_GENERAL_SUMS_H
#define SDK_LOGIC_GENERAL_SUMS_H

#include "logic/general/clues.h"

/*
 * Strikes each candidate that is in no filling. The sheet has been spread, and
 * at most SDK_MOST_OPEN of the cells are open.
 */
void sdk_use_plain_sum(struct sdk_sheet *sheet, const struct sdk_sheet_clue *clue);

#endif
