/* The search for a mistyped digit in a 9x9 puzzle that has no solution. */
#ifndef SDK_SOLVE_SUSPECTS_H
#define SDK_SOLVE_SUSPECTS_H

#include "solve/goal.h"

/* Each number is how many solutions there would be: 0, 1, or 2 for more. */
struct sdk_suspects {
	int without_marks;
	int without_cell[SDK_CLASSIC_CELLS]; /* and its marks; 0 if blank */
};

/* Returns false if memory fails. */
bool sdk_find_suspects(struct sdk_suspects *suspects,
    const struct sdk_puzzle *puzzle, enum sdk_level level);

#endif
