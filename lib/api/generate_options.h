/* The options that sdk-generate and sdk_generate() share. */
#ifndef SDK_API_GENERATE_OPTIONS_H
#define SDK_API_GENERATE_OPTIONS_H

#include "api/options.h"
#include "generate/recipe.h"

#define SDK_GENERATE_LETTERS "d:g:p:s:t:v:y:"

struct sdk_generate_settings {
	struct sdk_recipe recipe;
	int size;
	const char *difficulty;
};

/* Takes the current option, which is one of those letters. */
void sdk_set_generate_option(
    struct sdk_generate_settings *settings, struct sdk_options *options);

/* Follows the last option. It completes the recipe, or refuses the options. */
void sdk_generate_settings_finish(
    struct sdk_generate_settings *settings, struct sdk_options *options);

#endif
