/*
 * A *clash* is some of a puzzle's clues and givens that no grid obeys. It is
 * minimal if, without any one of them, some grid obeys the rest.
 */
#ifndef SDK_EXPLAIN_CLASH_H
#define SDK_EXPLAIN_CLASH_H

#include "solve/goal.h"

struct sdk_clash {
	/* Whether it has each clue of the rules, and then each cell's given. */
	bool *has;
	bool gave_up; /* so that it may not be minimal */
};

/*
 * The puzzle is a variant that has no solution, even without its marks. Returns
 * false if memory fails. Either way, the caller frees clash->has.
 */
bool sdk_find_clash(struct sdk_clash *clash, const struct sdk_puzzle *puzzle,
    enum sdk_level level, double deadline);

#endif
