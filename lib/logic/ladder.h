/*
 * The ladder of techniques of Sudoku Explainer 1.2.1, by Nicolas Juillerat, up
 * to its first level of dynamic chains with patterns. Each step comes from the
 * easiest rung that has one. No rung sees the solution, but some rely on there
 * being just one.
 */
#ifndef SDK_LOGIC_LADDER_H
#define SDK_LOGIC_LADDER_H

#include "logic/step.h"

/* The rating, in tenths, of a puzzle that the ladder cannot finish. */
enum { SDK_BEYOND = 95, SDK_NO_CEILING = 999 };

/* Working memory, for one thread. All zeros to begin with. */
struct sdk_ladder {
	struct sdk_chain_memory *chains; /* made when first needed */
	bool failed;                     /* for want of memory */
};

struct sdk_rating {
	int tenths;
	const char *technique;
};

void sdk_ladder_free(struct sdk_ladder *ladder);

/* Finds the next step, on no rung that starts above the ceiling. */
bool sdk_ladder_step(struct sdk_ladder *ladder, const struct sdk_board *board,
    int ceiling, struct sdk_step *step);

/*
 * Rates a puzzle with one solution by its hardest step. If that would pass the
 * ceiling, the result is merely some rating above it, or SDK_BEYOND.
 */
struct sdk_rating sdk_ladder_rate(
    struct sdk_ladder *ladder, const char *puzzle, int ceiling);

#endif
