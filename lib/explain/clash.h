/*
 * A *clash* is some of a puzzle's clues and givens, its *members*, that no grid
 * obeys. It is minimal if, without any one of them, some grid obeys the rest.
 */
#ifndef SDK_EXPLAIN_CLASH_H
#define SDK_EXPLAIN_CLASH_H

#include "solve/goal.h"

struct sdk_clash {
	/* Ascending. The clues are numbered first, and then the cells. */
	int *members, count;
	bool gave_up; /* so that it may not be minimal */
};

/*
 * The puzzle is a subtype that has no solution, even without its marks. Returns
 * false if memory fails. Either way, the caller frees clash->members.
 */
bool sdk_find_clash(struct sdk_clash *clash, const struct sdk_puzzle *puzzle,
    enum sdk_simd_level level, double deadline);

#endif
