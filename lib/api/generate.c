/* The installed function that makes puzzles: a series, on one thread. */
#include <stdlib.h>

#include "api/call.h"
#include "api/generate_options.h"
#include "base/clock.h"
#include "generate/series.h"

static int
make_series(
    struct sdk_call *call, const struct sdk_recipe *recipe, size_t count)
{
	struct sdk_series series;
	struct sdk_buffer *out = &call->records;

	sdk_series_init(&series, recipe, count);

	struct sdk_attempt *attempts =
	    malloc(series.chunk_size * sizeof *attempts);

	out->failed |= attempts == NULL;
	for (uint64_t i = 0; !out->failed && sdk_series_wants(&series, i);
	     i++) {
		if (sdk_series_make(&series, i, attempts))
			sdk_series_count(&series, i, attempts, out);
		else
			out->failed = true;
	}
	free(attempts);
	return sdk_series_finish(&series, &call->messages, &call->messages)
	    ? SDK_STATUS_OK
	    : SDK_STATUS_GAVE_UP;
}

enum sdk_result
sdk_generate(size_t count, uint64_t seed, const char *options, double seconds,
    char **records, char **messages)
{
	struct sdk_generate_settings settings = { .recipe.seed = seed };
	struct sdk_call call;
	struct sdk_options *given = &call.string.options;

	settings.recipe.minimizing.level = sdk_simd_level_best();
	settings.recipe.minimizing.deadline = sdk_deadline_in(seconds);
	sdk_call_begin_text(&call, NULL, 0, options);
	sdk_call_check_seconds(&call, seconds);
	while (given->next(given, SDK_GENERATE_LETTERS) != -1)
		sdk_set_generate_option(&settings, given);
	sdk_generate_settings_finish(&settings, given);

	int status = given->status != SDK_STATUS_OK
	    ? (int)given->status
	    : make_series(&call, &settings.recipe, count);

	sdk_recipe_free(&settings.recipe);
	return sdk_call_end_text(&call, status, records, messages);
}
