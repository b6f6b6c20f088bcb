/* A grid of any size with the digits of each house, for spotting singles. */
#ifndef SDK_TRANSFORM_GIVENS_H
#define SDK_TRANSFORM_GIVENS_H

#include "puzzle/puzzle.h"

struct sdk_givens {
	char cells[SDK_MAX_CELLS];
	sdk_digits used[SDK_MAX_HOUSES];
	uint32_t open[SDK_MAX_HOUSES]; /* the blank places */
	int count;
};

/* Starts from a solution. */
void sdk_givens_init(struct sdk_givens *givens, const struct sdk_houses *houses,
    const char *solution);

/* Starts from an empty grid. */
void sdk_givens_clear(
    struct sdk_givens *givens, const struct sdk_houses *houses);

/* Blanks a cell that holds its digit of the solution, or puts that back. */
void sdk_givens_toggle(struct sdk_givens *givens,
    const struct sdk_houses *houses, int cell, char symbol);

/* Whether the givens show a blank's digit as a naked or hidden single. */
bool sdk_is_single(const struct sdk_givens *givens,
    const struct sdk_houses *houses, int cell, char symbol);

/* Whether singles alone lead from the givens to this cell's digit. */
bool sdk_singles_reach(const struct sdk_givens *givens,
    const struct sdk_houses *houses, int cell, const char *solution);

#endif
