/*
 * A puzzle's givens, with the digits of each house, for finding singles
 * quickly. That only saves time, so a grid that is not square does without: its
 * `houses` are NULL, and no single is found in it.
 */
#ifndef SDK_HUNT_GIVENS_H
#define SDK_HUNT_GIVENS_H

#include "puzzle/puzzle.h"

struct sdk_givens {
	char cells[SDK_MAX_CELLS];
	sdk_digits used[SDK_MAX_HOUSES];
	uint32_t open[SDK_MAX_HOUSES]; /* a bit for each blank cell */
	int count;
};

static inline const struct sdk_houses *
sdk_houses_if_square(const struct sdk_rules *rules, struct sdk_houses *room)
{
	return sdk_grid_is_square(&rules->grid) ? sdk_houses_for(rules, room)
	                                        : NULL;
}

/* Starts from a solution. */
void sdk_givens_init(struct sdk_givens *givens, const struct sdk_grid *grid,
    const char *solution);

/* Starts from an empty grid. */
void sdk_givens_clear(struct sdk_givens *givens, const struct sdk_grid *grid);

/* Blanks a cell that holds its digit of the solution, or puts that back. */
void sdk_givens_toggle(struct sdk_givens *givens,
    const struct sdk_houses *houses, int cell, char symbol);

/* Whether the givens show a blank's digit as a naked or hidden single. */
bool sdk_is_single(const struct sdk_givens *givens,
    const struct sdk_houses *houses, int cell, char symbol);

/* Whether singles alone lead to this cell's digit. It needs houses. */
bool sdk_singles_reach(const struct sdk_givens *givens,
    const struct sdk_houses *houses, int cell, const char *solution);

#endif
