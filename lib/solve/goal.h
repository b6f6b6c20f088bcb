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

	/* Solutions are likely, so guess sooner. Not for a repeatable goal. */
	bool expects_solutions;

	/* Give a puzzle up after so long, or so many dead ends. 0 is never. */
	double seconds;
	uint64_t effort; /* the lanes ignore this */

	/* If set, sees each solution of a lone task, in a repeatable order. */
	void (*visit)(const char *solution, void *context);
	void *context;

	const struct sdk_thread_pool *team; /* or NULL */

	/* If set, keeps a variant's model for the next call. */
	struct sdk_model_cache *cache;

	/* If set, the digits to guess last in each cell of a variant. */
	const sdk_digits *guess_last;
};

/* One puzzle, and what was found. */
struct sdk_task {
	struct sdk_puzzle puzzle; /* skipped if it has no cells */
	char *solution;           /* receives the first, unless it is NULL */
	uint64_t count;
	bool gave_up;        /* so the count is only a lower bound */
	bool found_by_thief; /* the lanes' own: several of them sought the first
	                      */
};

#endif
