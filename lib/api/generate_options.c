#include "api/generate_options.h"

#include <stdio.h>

#include "api/grids.h"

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

void
sdk_set_generate_option(
    struct sdk_generate_settings *settings, struct sdk_options *options)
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
	case 'p':
		read_pattern(recipe->pattern, options);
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

void
sdk_generate_settings_finish(
    struct sdk_generate_settings *settings, struct sdk_options *options)
{
	if (options->status == SDK_STATUS_OK &&
	    !sdk_recipe_settle(
	        &settings->recipe, settings->size, settings->difficulty))
		refuse_recipe(&settings->recipe, options);
}
