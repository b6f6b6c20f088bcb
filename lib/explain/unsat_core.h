/*
 * An unsatisfiable core is a set of a puzzle's clues and givens, its members,
 * that no grid obeys. It is minimal if it stops being one without any member.
 */
#ifndef SDK_EXPLAIN_UNSAT_CORE_H
#define SDK_EXPLAIN_UNSAT_CORE_H

#include "solve/goal.h"

struct sdk_unsat_core {
	/* In rising order. The clues are numbered first, and then the cells. */
	int *members, count;
	bool gave_up; /* if so, it may not be minimal */
};

/*
 * The puzzle is a variant that has no solution, even without its marks. Returns
 * false if memory fails. Either way, the caller frees core->members.
 */
bool sdk_find_unsat_core(struct sdk_unsat_core *core,
    const struct sdk_puzzle *puzzle, enum sdk_simd_level level,
    double deadline);

#endif
