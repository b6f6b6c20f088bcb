#ifndef SDK_LOGIC_RATE_H
#define SDK_LOGIC_RATE_H

#include "logic/ladder.h"

/*
 * Rates any puzzle that has one solution within its marks, on a deducer that
 * has no rules yet, and frees that. The rating is of no use if the deducer
 * failed.
 */
struct sdk_rating sdk_rate_puzzle(
    struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle);

#endif
