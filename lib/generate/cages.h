/*
 * Random cages for a killer: connected parts of a solution in which no digit
 * repeats. Every change to a cage is also made to its images under the
 * symmetry, so the cages are always symmetric.
 */
#ifndef SDK_GENERATE_CAGES_H
#define SDK_GENERATE_CAGES_H

#include "generate/partition.h"
#include "hunt/symmetry.h"

struct sdk_cages {
	const char *solution;
	struct sdk_random *random;
	int extreme_cells; /* how many cells seek a very high or low pair */

	struct sdk_partition partition; /* a cage is named by a cell of it */
	struct sdk_orbit orbits[SDK_MAX_CELLS]; /* by cell */
	uint16_t order[SDK_MAX_CELLS];
};

/*
 * Puts about `in_large` cells into cages of three to five, and the rest mostly
 * into pairs. This function and the next return false if they leave a cage of
 * one cell, which would be a given in disguise.
 */
bool sdk_cages_make(struct sdk_cages *cages, const struct sdk_grid *grid,
    enum sdk_symmetry symmetry, int in_large);

/* Pairs a cell with a neighbour in another cage, and regroups the rest. */
bool sdk_cages_recut(struct sdk_cages *cages, int cell);

/* Appends the cages, with their totals, in the notation of rules. */
void sdk_cages_put(struct sdk_buffer *out, const struct sdk_cages *cages);

#endif
