/*
 * Where to guess next: the dom/wdeg heuristic, with weights on cells. A dead
 * end adds weight to the guessed cell and to the cells of the constraint that
 * failed, as in ISS. Recent dead ends count most.
 */
#ifndef SDK_SOLVE_VARIANTS_GUESS_H
#define SDK_SOLVE_VARIANTS_GUESS_H

#include "model/propagate/propagate.h"

struct sdk_guesser {
	uint64_t dead_ends;
	uint64_t house_failures; /* dead ends at a HOUSE constraint */
	float increment, weight[SDK_MAX_CELLS];
};

struct sdk_guess {
	int cell; /* SDK_NO_CELL if every cell is filled */
	sdk_mask digit;
};

void sdk_guesser_start(
    struct sdk_guesser *guesser, const struct sdk_network *network);

/*
 * Adds the weight for a dead end. `before` is the domains before propagation,
 * and `guessed` is the cell that had just changed, or SDK_NO_CELL at the root.
 */
void sdk_guesser_note_failure(struct sdk_guesser *guesser,
    const struct sdk_domains *domains, const sdk_mask *before, int guessed);

/* `guess_last` is as in a goal. */
struct sdk_guess sdk_choose_guess(const struct sdk_guesser *guesser,
    const struct sdk_domains *domains, const sdk_digits *guess_last);

#endif
