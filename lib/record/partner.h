/* Signs that a note is not the partner that it seems, or is a part of one. */
#ifndef SDK_RECORD_PARTNER_H
#define SDK_RECORD_PARTNER_H

#include "base/span.h"
#include "puzzle/puzzle.h"

/* Whether a note's first cells match the grid's too well for chance. */
bool sdk_begins_partner(const struct sdk_puzzle *puzzle, struct sdk_span note);

/* The slow half of the next. */
bool sdk_has_patches(const struct sdk_grid *grid, const char *cells);

/* Whether a square grid maps jigsaw regions: each digit fills one patch. */
static inline bool
sdk_is_region_map(const struct sdk_grid *grid, const char *cells)
{
	const char *last = &cells[grid->cells - 1];

	return (*last == last[-1] || *last == last[-grid->size]) &&
	    *last != '.' && sdk_has_patches(grid, cells);
}

#endif
