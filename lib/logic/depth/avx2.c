/* The sweep for AVX2. Wider vectors would find few trials to fill them. */
#include "logic/depth/trial_block.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#include "simd/target.h"

SDK_TARGET_BEGIN("avx2")
#include "simd/avx2.h"

/* This must come after the vectors that it is written in. */
#include "logic/depth/sweep.h"

void
sdk_sweep_avx2(const struct sdk_schedule *schedule,
    struct sdk_trial_block *block, struct sdk_trial_state *states)
{
	sweep(schedule, block, states);
}
SDK_TARGET_END
#endif
