/* The sweep for any CPU. */
#include "simd/baseline.h"

#include "logic/depth/sheet.h"
#include "logic/depth/sweep.h"

void
sdk_sweep_baseline(const struct sdk_route *route, struct sdk_trial_sheet *sheet,
    struct sdk_trial_state *states)
{
	sweep(route, sheet, states);
}
