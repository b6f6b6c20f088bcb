/* New puzzles, each with exactly one solution. */
#include <stdio.h>
#include <stdlib.h>

#include "api/call.h"
#include "api/generating.h"
#include "api/grids.h"
#include "base/clock.h"

struct settings {
	struct sdk_recipe recipe;
	uint64_t count;
	int size;
	const char *difficulty;
};

static void
read_pattern(char *pattern, struct sdk_options *options)
{
	struct sdk_batch batch = { 0 };
	struct sdk_reader *reader = NULL;
	char cells[SDK_MAX_CELLS];
	struct sdk_puzzle grid =
	    sdk_grid_string_read(&batch, &reader, options->value, NULL, cells)
	        .puzzle;

	if (batch.failed)
		options->status = SDK_STATUS_SYSTEM;
	else if (grid.cells == NULL || sdk_rules_are_variant(grid.rules) ||
	    sdk_marks_restrict(&grid))
		sdk_options_refuse(options,
		    "-p takes a grid on one line, of digits and dots, without "
		    "rules or marks, not '%.90s'",
		    options->value);
	else
		snprintf(pattern, SDK_MAX_CELLS + 1, "%.*s",
		    grid.rules->grid.cells, grid.cells);
	sdk_reader_free(reader);
	sdk_batch_free(&batch);
}

/* A recipe that fails without a fault has run out of memory. */
static void
refuse_recipe(const struct sdk_recipe *recipe, struct sdk_options *options)
{
	if (recipe->fault[0] == '\0')
		options->status = SDK_STATUS_SYSTEM;
	sdk_options_refuse(options, "%s", recipe->fault);
}

static void
set_option(struct settings *settings, struct sdk_options *options)
{
	struct sdk_recipe *recipe = &settings->recipe;

	switch (options->letter) {
	case 'd':
		settings->difficulty = options->value;
		break;
	case 'g':
		recipe->minimizing.least_givens =
		    (int)sdk_option_number(options, 0, SDK_MAX_CELLS);
		break;
	case 'n':
		settings->count = sdk_option_number(options, 0, INT64_MAX);
		break;
	case 'p':
		read_pattern(recipe->pattern, options);
		break;
	case 'r':
		recipe->seed = sdk_option_number(options, 0, UINT64_MAX);
		break;
	case 's':
		settings->size =
		    (int)sdk_option_number(options, 4, SDK_MAX_SIZE);
		break;
	case 't':
		recipe->seconds = sdk_option_seconds(options);
		break;
	case 'y':
		recipe->minimizing.symmetry = sdk_option_symmetry(options);
		break;
	default:
		if (!sdk_recipe_add_variant(recipe, options->value))
			refuse_recipe(recipe, options);
	}
}

int
sdk_run_generator(
    struct sdk_options *options, const struct sdk_generator *generator)
{
	struct settings s = { .recipe.seed = generator->seed,
		.recipe.minimizing.level = generator->level,
		.recipe.minimizing.deadline =
		    sdk_deadline_in(generator->seconds),
		.count = generator->count };
	struct sdk_series series;

	while (options->next(options, generator->letters) != -1)
		set_option(&s, options);
	if (options->status == SDK_STATUS_OK &&
	    !sdk_recipe_settle(&s.recipe, s.size, s.difficulty))
		refuse_recipe(&s.recipe, options);

	int status = (int)options->status;

	if (status == SDK_STATUS_OK) {
		sdk_series_init(&series, &s.recipe, s.count);
		generator->run(&series, generator->context);
		if (!sdk_series_finish(
		        &series, generator->warnings, generator->failure))
			status = SDK_STATUS_GAVE_UP;
	}
	sdk_recipe_free(&s.recipe);
	return status;
}

static void
run_on_one_thread(struct sdk_series *series, void *context)
{
	struct sdk_buffer *out = context;
	struct sdk_attempt *attempts =
	    malloc(series->chunk_size * sizeof *attempts);

	out->failed |= attempts == NULL;
	for (uint64_t i = 0; !out->failed && sdk_series_wants(series, i); i++) {
		if (sdk_series_make(series, i, attempts))
			sdk_series_count(series, i, attempts, out);
		else
			out->failed = true;
	}
	free(attempts);
}

enum sdk_result
sdk_generate(size_t count, uint64_t seed, const char *options, double seconds,
    char **records, char **messages)
{
	struct sdk_call call;
	const struct sdk_generator generator = { .letters =
		                                     SDK_GENERATE_LETTERS,
		.count = count,
		.seed = seed,
		.seconds = seconds,
		.level = sdk_simd_level_best(),
		.run = run_on_one_thread,
		.context = &call.records,
		.warnings = &call.messages,
		.failure = &call.messages };

	sdk_call_begin_text(&call, NULL, 0, options);
	sdk_call_check_seconds(&call, seconds);
	return sdk_call_end_text(&call,
	    sdk_run_generator(&call.string.options, &generator), records,
	    messages);
}
