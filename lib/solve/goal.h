/* What a caller asks of a search, and what it gets back. */
#ifndef SDK_SOLVE_GOAL_H
#define SDK_SOLVE_GOAL_H

#include "base/thread_pool.h"
#include "puzzle/puzzle.h"
#include "simd/level.h"

#define SDK_NO_LIMIT UINT64_MAX

struct sdk_goal {
	uint64_t limit;            /* stop at this many solutions, at least 1 */
	enum sdk_simd_level level; /* it must run on this CPU */

	/* The first solution must depend on the puzzle alone. */
	bool repeatable;

	/* Makes the 9x9 search guess sooner. Not for a repeatable goal. */
	bool expects_solutions;

	/* Limits on a puzzle's time and dead ends. 0 is no limit. */
	double seconds;
	uint64_t effort; /* the 9x9 search ignores this */

	/* If set, it gets each solution of one task, in a repeatable order. */
	void (*visit)(const char *solution, void *context);
	void *context;

	const struct sdk_thread_pool *team; /* threads, or NULL */

	/* If set, keeps a variant's model for the next call. */
	struct sdk_model_cache *cache;

	/* If set, a variant's search tries these digits of each cell last. */
	const sdk_digits *guess_last;
};

/* One puzzle, and what was found. */
struct sdk_task {
	struct sdk_puzzle puzzle; /* skipped if it has no cells */
	char *solution;           /* gets the first solution, unless NULL */
	uint64_t count;
	bool gave_up;        /* the count is then only a lower bound */
	bool found_by_thief; /* private to lanes.c */
};

#endif
