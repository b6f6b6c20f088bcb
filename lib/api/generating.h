/*
 * What sdk-generate shares with sdk_generate(): all but threads and output. It
 * is no verb, since it has no input to filter.
 */
#ifndef SDK_API_GENERATING_H
#define SDK_API_GENERATING_H

#include "api/options.h"
#include "generate/series.h"

#define SDK_GENERATE_LETTERS "d:g:p:s:t:v:y:"

struct sdk_generator {
	const char *letters; /* those, and perhaps "n:r:" for the next two */
	uint64_t count, seed;
	double seconds; /* the limit for all the puzzles, or 0 */
	enum sdk_simd_level level;

	/* Makes and counts each chunk that the series wants. */
	void (*run)(struct sdk_series *series, void *context);
	void *context;

	struct sdk_buffer *warnings, *failure; /* see sdk_series_finish() */
};

/* Reads the options, runs a series, and returns the exit status. */
int sdk_run_generator(
    struct sdk_options *options, const struct sdk_generator *generator);

#endif
