#ifndef SDK_LOGIC_DEPTH_CLASSIC_DEPTH_H
#define SDK_LOGIC_DEPTH_CLASSIC_DEPTH_H

#include "puzzle/puzzle.h"
#include "simd/level.h"

struct sdk_depth {
	int depth;
	bool gave_up; /* at the deadline; the depth is a lower bound */
	bool failed;  /* for want of memory */
};

/* sdk_depth_of() for a classic 9x9, where many trials can run at once. */
struct sdk_depth sdk_classic_depth(const struct sdk_puzzle *puzzle,
    const char *solution, enum sdk_simd_level level, double deadline);

#endif
