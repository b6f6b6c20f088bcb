/*
 * Where to guess next. A cell's *weight* is how much it has had to do with dead
 * ends, the recent most. Blaming the guess and what it broke is an idea of
 * ISS's.
 */
#ifndef SDK_SOLVE_VARIANTS_GUESS_H
#define SDK_SOLVE_VARIANTS_GUESS_H

#include "model/propagate/propagate.h"

struct sdk_guesser {
	uint64_t dead_ends;
	uint64_t house_failures; /* those at which a house had no place for a
	                            digit */
	float increment, weight[SDK_MAX_CELLS];
};

struct sdk_guess {
	int cell; /* SDK_NO_CELL if the domains is full */
	sdk_mask digit;
};

void sdk_guesser_start(
    struct sdk_guesser *guesser, const struct sdk_network *network);

/*
 * Learns from a domains that has just met a dead end. `before` is as it was
 * when a guess had changed one cell, or with SDK_NO_CELL as the search began.
 */
void sdk_guesser_note_failure(struct sdk_guesser *guesser,
    const struct sdk_domains *domains, const sdk_mask *before, int guessed);

/* `guess_last` is as in a goal. */
struct sdk_guess sdk_choose_guess(const struct sdk_guesser *guesser,
    const struct sdk_domains *domains, const sdk_digits *guess_last);

#endif
