#ifndef SDK_LOGIC_CLASSIC_DEPTH_H
#define SDK_LOGIC_CLASSIC_DEPTH_H

#include "logic/depth.h"

/* sdk_depth_of() for a classic 9x9, with a trial in each lane of a vector. */
struct sdk_depth sdk_classic_depth(const struct sdk_puzzle *puzzle,
    const char *solution, enum sdk_level level, double deadline);

#endif
