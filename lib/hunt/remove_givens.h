/* Taking givens from puzzles for as long as each keeps its one solution. */
#ifndef SDK_HUNT_REMOVE_GIVENS_H
#define SDK_HUNT_REMOVE_GIVENS_H

#include "hunt/symmetry.h"
#include "logic/grade.h"
#include "simd/level.h"

struct sdk_removal_options {
	const struct sdk_rules *rules;
	enum sdk_symmetry symmetry; /* one that the grid has */
	int least_givens;
	bool singles_only; /* singles must still solve it; for square grids */
	const char *fixed; /* a grid of givens that must stay; or NULL */
	enum sdk_simd_level level;
	uint64_t effort; /* dead ends before a given stays; 0 is no limit */
	double deadline;

	/*
	 * If this is set, it must have these rules, and a person with this
	 * skill must still be able to solve the puzzle.
	 */
	struct sdk_deducer *deducer;
	struct sdk_skill skill;
};

/* One puzzle that is to lose givens. */
struct sdk_reduction {
	/* In: the only solution, and the order in which to try the cells. */
	char solution[SDK_MAX_CELLS];
	uint16_t order[SDK_MAX_CELLS];
	const sdk_digits *marks; /* or NULL */

	char puzzle[SDK_MAX_CELLS]; /* in, and out */

	/* Out. */
	bool held_back; /* least_givens kept an orbit from being tried */
};

/*
 * Some hundreds of 9x9s at once are fastest. Returns false if memory fails, or
 * the deadline passes.
 */
bool sdk_remove_givens(const struct sdk_removal_options *how,
    struct sdk_reduction *reductions, size_t count);

#endif
