/* The installed function that makes puzzles: a series, on one thread. */
#include <stdlib.h>

#include "api/call.h"
#include "api/text.h"
#include "base/clock.h"
#include "generate/series.h"

static void
make_series(
    struct sdk_output *output, const struct sdk_recipe *recipe, size_t count)
{
	struct sdk_series series;
	struct sdk_buffer *out = &output->records;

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
	if (!sdk_series_finish(&series, &output->messages, &output->messages))
		output->result = SDK_GAVE_UP;
}

enum sdk_result
sdk_generate(size_t count, uint64_t seed, const char *options, double seconds,
    char **records, char **messages)
{
	struct sdk_generate_settings settings = { .recipe.seed = seed };
	struct sdk_output output = { 0 };
	struct sdk_refusal refusal = { "the time limit must be 0 or more" };

	settings.recipe.minimizing.level = sdk_simd_level_best();
	settings.recipe.minimizing.deadline = sdk_deadline_in(seconds);
	if (sdk_is_time_limit(seconds) &&
	    sdk_options_read(options, SDK_GENERATE_LETTERS,
	        sdk_set_generate_option, &settings, &refusal) &&
	    sdk_generate_settings_finish(&settings, &refusal))
		make_series(&output, &settings.recipe, count);
	else
		sdk_output_refuse(&output, &refusal);
	sdk_buffer_free(&settings.difficulty);
	sdk_recipe_free(&settings.recipe);
	return sdk_output_give(&output, records, messages);
}
