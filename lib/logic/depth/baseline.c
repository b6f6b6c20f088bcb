/* The sweep for any CPU. */
#include "simd/baseline.h"

#include "logic/depth/sweep.h"

void
sdk_sweep_baseline(const struct sdk_schedule *schedule,
    struct sdk_trial_block *block, struct sdk_trial_state *states)
{
	sweep(schedule, block, states);
}
