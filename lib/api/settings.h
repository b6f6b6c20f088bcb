/*
 * The options that the tools and the installed functions share. A tool has them
 * from getopt(), and a function from one string, such as "-d hard -v killer".
 */
#ifndef SDK_API_SETTINGS_H
#define SDK_API_SETTINGS_H

#include "explain/steps.h"
#include "generate/recipe.h"
#include "read/read_options.h"
#include "sdk.h"

/* Why options were refused. Empty if memory failed. */
struct sdk_refusal {
	char text[256];
};

static inline enum sdk_result
sdk_refusal_result(const struct sdk_refusal *refusal)
{
	return refusal->text[0] != '\0' ? SDK_BAD_OPTION : SDK_NO_MEMORY;
}

struct sdk_option {
	int letter;
	const char *value; /* if it takes one */
};

/* Takes one option into its settings, or returns false with a refusal. */
typedef bool sdk_option_setter(
    void *settings, struct sdk_option option, struct sdk_refusal *refusal);

/*
 * Reads options as getopt() would with these letters, from words with white
 * space between them. The text may be NULL.
 */
bool sdk_options_read(const char *text, const char *letters,
    sdk_option_setter *set, void *settings, struct sdk_refusal *refusal);

/* The settings are a struct sdk_read_options. */
#define SDK_PARSE_LETTERS "f:s:"
sdk_option_setter sdk_set_parse_option;

/* The settings are a struct sdk_explain_settings. */
#define SDK_EXPLAIN_LETTERS "df:n:o:pt:"
sdk_option_setter sdk_set_explain_option;

struct sdk_explain_settings {
	struct sdk_explain_options explain;
	enum sdk_transcript_format format;
};

/* The settings are a struct sdk_generate_settings. */
#define SDK_GENERATE_LETTERS "d:g:p:s:t:v:y:"
sdk_option_setter sdk_set_generate_option;

struct sdk_generate_settings {
	struct sdk_recipe recipe;
	int size;
	struct sdk_buffer difficulty; /* with its terminator, if there is one */
};

/* Follows the last option. After it, only the recipe needs freeing. */
bool sdk_generate_settings_finish(
    struct sdk_generate_settings *settings, struct sdk_refusal *refusal);

#endif
