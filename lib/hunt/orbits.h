/*
 * A puzzle as a list of *clans*, and questions for the solver about the puzzles
 * that have only some of them. A clan is the givens of one orbit, which stay or
 * go together. With no symmetry, it is one given.
 */
#ifndef SDK_HUNT_ORBITS_H
#define SDK_HUNT_ORBITS_H

#include "hunt/symmetry.h"
#include "solve/goal.h"

enum { SDK_NO_GIVEN = -1 };

struct sdk_clans {
	struct sdk_puzzle puzzle;
	sdk_digits marks[SDK_MAX_CELLS]; /* all digits, if it has none */

	int count, givens;
	struct sdk_given {
		uint16_t cell, clan;
	} given[SDK_MAX_CELLS]; /* those of a clan are together */

	/* Each clan's first given; then the end. */
	uint16_t first[SDK_MAX_CELLS + 1];
};

/* Room for a task's arrays, each with an element for each cell. */
struct sdk_task_room {
	char *cells, *solution;
	sdk_digits *marks;
};

void sdk_clans_find(struct sdk_clans *clans, const struct sdk_puzzle *puzzle,
    enum sdk_symmetry symmetry);

/* Takes these clans off the list, so that every question has them. */
void sdk_clans_fix(struct sdk_clans *clans, const bool *fixed);

/*
 * Asks for solutions that agree with the clans that are present. Unless it is
 * SDK_NO_GIVEN, they must contradict one given, whose clan is then left out.
 */
struct sdk_task sdk_clans_ask(const struct sdk_clans *clans,
    const struct sdk_task_room *room, const bool *present, int contradicted);

/*
 * Flags the clans that a grid contradicts.
 * Returns a given that it contradicts, or SDK_NO_GIVEN.
 */
int sdk_clans_compare(
    const struct sdk_clans *clans, const char *grid, bool *contradicted);

#endif
