/*
 * A killer's cages: patches of a solution in which no digit repeats. What is
 * done to one cage is done to its images, so they always keep their symmetry.
 */
#ifndef SDK_GENERATE_CAGES_H
#define SDK_GENERATE_CAGES_H

#include "generate/partition.h"
#include "hunt/symmetry.h"

struct sdk_cages {
	const char *solution;
	struct sdk_random *random;
	int choosy; /* cells that seek a pair whose total says much */

	struct sdk_patches patches; /* each is named after one of its cells */
	struct sdk_orbit orbits[SDK_MAX_CELLS]; /* by cell */
	uint16_t order[SDK_MAX_CELLS];
};

/*
 * Makes large cages of about so many cells, and covers the rest with twos and
 * threes. This and the next return false if they leave a cell alone, which
 * would be a given in disguise.
 */
bool sdk_cages_draw(struct sdk_cages *cages, const struct sdk_grid *grid,
    enum sdk_symmetry symmetry, int in_large);

/* Pairs a cell with one from another cage, and cuts what they leave anew. */
bool sdk_cages_recut(struct sdk_cages *cages, int cell);

void sdk_cages_put(struct sdk_buffer *out, const struct sdk_cages *cages);

#endif
