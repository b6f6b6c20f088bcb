/*
 * A *series* is the attempts that make so many puzzles. They come in numbered
 * *lots*, which may be made on any threads but are counted in order, so that
 * the same attempts win however many threads there are.
 */
#ifndef SDK_GENERATE_SERIES_H
#define SDK_GENERATE_SERIES_H

#include <stdatomic.h>

#include "generate/known.h"
#include "generate/recipe.h"

struct sdk_series {
	const struct sdk_recipe *recipe;
	uint64_t wanted, made;
	size_t per_lot;
	atomic_bool ended;

	/* Attempts in a row: the most that may fail, and those that have. */
	uint64_t patience, failures, most_unfilled, unfilled;
	double spent; /* seconds that those took */
	bool impossible, timed_out;

	struct sdk_known known; /* on a pattern */
	bool repeated;          /* one of the failures was a repeat */

	/* Puzzles with more givens than asked: for symmetry, or from need. */
	uint64_t held_back, stuck;
};

void sdk_series_init(struct sdk_series *series, const struct sdk_recipe *recipe,
    uint64_t wanted);

/* Its figures may still be read, and told. */
void sdk_series_free(struct sdk_series *series);

/* How many attempts a lot has. Past the last lot, if there is one, it is 0. */
size_t sdk_series_lot_size(const struct sdk_series *series, uint64_t lot);

/* Makes a lot's attempts. Returns false if memory fails. */
bool sdk_series_make(const struct sdk_series *series, uint64_t lot,
    struct sdk_attempt *attempts);

/*
 * Counts and frees the next lot's attempts, and writes the puzzles wanted. If
 * memory fails, so does the buffer.
 */
void sdk_series_count(struct sdk_series *series, uint64_t lot,
    const struct sdk_attempt *attempts, struct sdk_buffer *out);

/* Once it has ended: writes a line for each thing to warn of. */
void sdk_series_put_warnings(
    const struct sdk_series *series, struct sdk_buffer *out);

/* If it ended with too few puzzles: writes why. */
void sdk_series_put_failure(
    const struct sdk_series *series, struct sdk_buffer *out);

#endif
