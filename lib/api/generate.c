/* The installed function that makes puzzles: a series, a lot at a time. */
#include <stdlib.h>

#include "api/call.h"
#include "api/text.h"
#include "base/clock.h"
#include "generate/series.h"

/* Returns false if memory fails. */
static bool
make_lots(struct sdk_series *series, struct sdk_attempt *attempts,
    struct sdk_buffer *out)
{
	for (uint64_t lot = 0; series->made < series->wanted &&
	     !atomic_load(&series->ended) && !out->failed;
	     lot++) {
		if (!sdk_series_make(series, lot, attempts))
			return false;
		sdk_series_count(series, lot, attempts, out);
	}
	return true;
}

static void
make_series(
    struct sdk_output *output, const struct sdk_recipe *recipe, size_t count)
{
	struct sdk_series series;

	sdk_series_init(&series, recipe, count);

	struct sdk_attempt *attempts =
	    malloc(series.per_lot * sizeof *attempts);
	bool ended =
	    attempts != NULL && make_lots(&series, attempts, &output->records);

	free(attempts);
	sdk_series_free(&series);
	if (!ended) {
		output->result = SDK_NO_MEMORY;
		return;
	}
	sdk_series_put_warnings(&series, &output->messages);
	if (series.made == series.wanted)
		return;
	output->result = SDK_GAVE_UP;
	sdk_series_put_failure(&series, &output->messages);
	sdk_buffer_putc(&output->messages, '\n');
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
