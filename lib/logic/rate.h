#ifndef SDK_LOGIC_RATE_H
#define SDK_LOGIC_RATE_H

#include "logic/ladder.h"

/*
 * Rates any puzzle that has one solution within its marks, on a ladder that has
 * no rules yet, and frees that. The rating is of no use if the ladder failed.
 */
struct sdk_rating sdk_rate_puzzle(
    struct sdk_ladder *ladder, const struct sdk_puzzle *puzzle);

#endif
