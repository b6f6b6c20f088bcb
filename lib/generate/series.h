/*
 * A series is the attempts that make some number of puzzles; sdk-generate and
 * sdk_generate() each run one. The attempts come in numbered chunks. Chunks may
 * be made on any threads but are counted in order, so the output does not
 * depend on the number of threads.
 */
#ifndef SDK_GENERATE_SERIES_H
#define SDK_GENERATE_SERIES_H

#include <stdatomic.h>

#include "generate/puzzle_set.h"
#include "generate/recipe.h"

struct sdk_series {
	const struct sdk_recipe *recipe;
	uint64_t wanted, made;
	size_t chunk_size;
	atomic_bool ended;
	atomic_bool is_late; /* a chunk timed out, so no later one counts */

	/* Limits on failed attempts in a row, and the counts so far. */
	uint64_t patience, failures, most_unfilled, unfilled;
	double spent; /* seconds that those failures took */
	bool impossible, timed_out;

	struct sdk_puzzle_set seen; /* only on a pattern */
	bool repeated;              /* one of the failures was a repeat */

	/* Puzzles with more givens than asked: for symmetry, or from need. */
	uint64_t held_back, stuck;
};

void sdk_series_init(struct sdk_series *series, const struct sdk_recipe *recipe,
    uint64_t wanted);

/* Whether a chunk is worth making, given those counted so far. */
bool sdk_series_wants(const struct sdk_series *series, uint64_t chunk);

/* Makes up to `chunk_size` attempts. Returns false if memory fails. */
bool sdk_series_make(
    struct sdk_series *series, uint64_t chunk, struct sdk_attempt *attempts);

/*
 * Counts and frees the next chunk's attempts, and writes the puzzles that are
 * still wanted. If memory fails, so does the buffer.
 */
void sdk_series_count(struct sdk_series *series, uint64_t chunk,
    const struct sdk_attempt *attempts, struct sdk_buffer *out);

/*
 * Frees the series, and appends a line for each warning. If it made too few
 * puzzles, it then appends a line that says why to `failure`, and returns
 * false.
 */
bool sdk_series_finish(struct sdk_series *series, struct sdk_buffer *warnings,
    struct sdk_buffer *failure);

#endif
