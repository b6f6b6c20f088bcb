/*
 * A puzzle's givens, grouped by their orbits under a symmetry, and queries
 * about the puzzles that have only some of those orbits. Only orbits with
 * givens are listed. With no symmetry, each given is an orbit.
 */
#ifndef SDK_HUNT_ORBITS_H
#define SDK_HUNT_ORBITS_H

#include "hunt/symmetry.h"
#include "solve/goal.h"

enum { SDK_NO_GIVEN = -1 };

struct sdk_orbits {
	struct sdk_puzzle puzzle;
	sdk_digits marks[SDK_MAX_CELLS]; /* all digits, if it has none */

	int count, givens;
	struct sdk_given {
		uint16_t cell, orbit;
	} given[SDK_MAX_CELLS]; /* those of an orbit are together */

	/* Each orbit's first given; then the end. */
	uint16_t first[SDK_MAX_CELLS + 1];
};

/* Room for a task's arrays, each with an element for each cell. */
struct sdk_query_room {
	char *cells, *solution;
	sdk_digits *marks;
};

void sdk_orbits_find(struct sdk_orbits *orbits, const struct sdk_puzzle *puzzle,
    enum sdk_symmetry symmetry);

/* Takes these orbits off the list, so that every query has their givens. */
void sdk_orbits_fix(struct sdk_orbits *orbits, const bool *fixed);

/*
 * Makes a query for the solutions that agree with the orbits that are present.
 * If `contradicted` is the index of a given, its orbit is left out, and the
 * solutions must have another digit in that given's cell.
 */
struct sdk_task sdk_orbits_query(const struct sdk_orbits *orbits,
    const struct sdk_query_room *room, const bool *present, int contradicted);

/*
 * Flags the orbits with a given that a grid contradicts. Returns the index of
 * one such given, or SDK_NO_GIVEN.
 */
int sdk_orbits_compare(
    const struct sdk_orbits *orbits, const char *grid, bool *contradicted);

#endif
