/* Taking givens from puzzles for as long as each keeps its one solution. */
#ifndef SDK_HUNT_REMOVE_GIVENS_H
#define SDK_HUNT_REMOVE_GIVENS_H

#include "hunt/symmetry.h"
#include "logic/grade.h"
#include "simd/level.h"

struct sdk_removal_options {
	const struct sdk_rules *rules;
	enum sdk_symmetry symmetry; /* one that the board has */
	int least_givens;
	bool singles_only; /* singles must still solve it; for square grids */
	const char *fixed; /* a grid of givens that must stay; or NULL */
	enum sdk_simd_level level;
	uint64_t
	    effort; /* a given stays if it takes more dead ends; 0 is any */
	double deadline;

	/* With a deducer, of these rules, this skill must still solve it. */
	struct sdk_deducer *deducer;
	struct sdk_skill skill;
};

struct sdk_reduction {
	/* In: the only solution, and the order in which to try the cells. */
	char solution[SDK_MAX_CELLS];
	uint16_t order[SDK_MAX_CELLS];
	const sdk_digits *marks; /* or NULL */

	char puzzle[SDK_MAX_CELLS]; /* in, and out */

	/* Out. */
	bool held_back; /* an orbit stayed for least_givens' sake, untried */
};

/*
 * Some hundreds of 9x9s at once are fastest. Returns false if memory fails, or
 * the deadline passes.
 */
bool sdk_remove_givens(const struct sdk_removal_options *how,
    struct sdk_reduction *reductions, size_t count);

#endif
