/* A killer's cages: patches of a solution in which no digit repeats. */
#ifndef SDK_GENERATE_CAGES_H
#define SDK_GENERATE_CAGES_H

#include "generate/patches.h"
#include "puzzle/puzzle.h"

enum { SDK_LARGEST_CAGE = 5 };

struct sdk_cages {
	struct sdk_patches patches; /* each is named after one of its cells */
	sdk_digits digits[SDK_MAX_CELLS]; /* by name */
	const char *solution;
	struct sdk_random *random;
};

/* Covers a grid with cages of mostly 2 to `most` cells. */
void sdk_cages_draw(
    struct sdk_cages *cages, const struct sdk_grid *grid, int most);

/* Joins a cell's cage to one beside it, if that makes at most `most` cells. */
bool sdk_cage_join(struct sdk_cages *cages, int cell, int most);

/* Cuts a cell from its cage, along with a second if that leaves two more. */
void sdk_cage_split(struct sdk_cages *cages, int cell);

int sdk_cage_size(const struct sdk_cages *cages, int cell);

void sdk_cages_put(struct sdk_buffer *out, const struct sdk_cages *cages);

#endif
