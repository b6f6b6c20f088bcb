/* A cell lies strictly between two ends, of which either may be the low one. */
#include "model/propagate/propagators.h"

/* The digits above the mask's least, and next those below its greatest. */
static uint32_t
above(uint32_t mask)
{
	return mask ^ -mask;
}

static uint32_t
below(uint32_t mask)
{
	return mask == 0 ? 0 : sdk_bits_below(31 - __builtin_clz(mask));
}

bool
sdk_propagate_between(
    struct sdk_domains *domains, const struct sdk_constraint *constraint)
{
	const sdk_cell *cells = constraint->cells;
	uint32_t first = domains->masks[cells[0]],
	         last = domains->masks[cells[1]];
	uint32_t rising = domains->masks[cells[2]] & above(first) & below(last);
	uint32_t falling =
	    domains->masks[cells[2]] & below(first) & above(last);

	return sdk_domains_keep(domains, cells[2], rising | falling) &&
	    sdk_domains_keep(
	        domains, cells[0], below(rising) | above(falling)) &&
	    sdk_domains_keep(domains, cells[1], above(rising) | below(falling));
}
