#include "api/settings.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "api/grids.h"
#include "base/number.h"
#include "solve/goal.h"

SDK_PRINTF(2, 3)
static bool
refuse(struct sdk_refusal *refusal, const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(refusal->text, sizeof refusal->text, format, arguments);
	va_end(arguments);
	return false;
}

/* Cuts the next word off *rest, in place. NULL after the last. */
static const char *
next_word(char **rest)
{
	static const char gaps[] = " \t\r\n";
	char *word = *rest + strspn(*rest, gaps);

	*rest = word + strcspn(word, gaps);
	if (**rest != '\0')
		*(*rest)++ = '\0';
	return *word != '\0' ? word : NULL;
}

static bool
read_words(char *rest, const char *letters, sdk_option_setter *set,
    void *settings, struct sdk_refusal *refusal)
{
	for (const char *word; (word = next_word(&rest)) != NULL;) {
		if (word[0] != '-' || word[1] == '\0')
			return refuse(refusal, "unexpected operand '%s'", word);
		for (word++; *word != '\0';) {
			struct sdk_option option = { *word++, NULL };
			const char *known = strchr(letters, option.letter);

			if (known == NULL || *known == ':')
				return refuse(refusal, "unknown option -%c",
				    option.letter);
			if (known[1] == ':') {
				option.value =
				    *word != '\0' ? word : next_word(&rest);
				if (option.value == NULL)
					return refuse(refusal,
					    "-%c needs a value", option.letter);
				word = "";
			}
			if (!set(settings, option, refusal))
				return false;
		}
	}
	return true;
}

bool
sdk_options_read(const char *text, const char *letters, sdk_option_setter *set,
    void *settings, struct sdk_refusal *refusal)
{
	struct sdk_buffer copy = { 0 };

	refusal->text[0] = '\0';
	if (text == NULL)
		return true;
	sdk_buffer_add(&copy, text, strlen(text) + 1);

	bool read = !copy.failed &&
	    read_words(copy.data, letters, set, settings, refusal);

	sdk_buffer_free(&copy);
	return read;
}

static bool
read_number(struct sdk_option option, uint64_t least, uint64_t most,
    uint64_t *number, struct sdk_refusal *refusal)
{
	if (sdk_number_read(option.value, least, most, number))
		return true;
	return refuse(refusal,
	    "-%c takes a whole number from %" PRIu64 " to %" PRIu64
	    ", not '%s'",
	    option.letter, least, most, option.value);
}

static bool
read_seconds(double *seconds, const char *text, struct sdk_refusal *refusal)
{
	return sdk_seconds_read(text, seconds) ||
	    refuse(refusal, "-t takes a number of seconds above 0, not '%s'",
	        text);
}

bool
sdk_set_parse_option(
    void *settings, struct sdk_option option, struct sdk_refusal *refusal)
{
	struct sdk_read_options *read = settings;
	const char *name = option.value;

	if (option.letter == 's') {
		read->size = sdk_span_number(sdk_span_of(name));
		return sdk_size_is_sudoku(read->size) ||
		    refuse(refusal, "-s takes 4, 6, 9, 12, 16 or 25, not '%s'",
		        name);
	}

	enum sdk_alphabet alphabet = sdk_alphabet_named(name, strlen(name));

	if (alphabet != SDK_ALPHABET_UNKNOWN)
		read->alphabet = alphabet;
	else if (strcasecmp(name, "lines") == 0)
		read->layout = SDK_READ_LINES;
	else if (strcasecmp(name, "spaces") == 0)
		read->layout = SDK_READ_SPACES;
	else if (strcasecmp(name, "fields") == 0)
		read->fields_only = true;
	else
		return refuse(refusal,
		    "-f takes lines, spaces, fields, 1-G, 0-F, A-P or "
		    "numbers, not '%s'; other formats need no flag",
		    name);
	return true;
}

static bool
read_format(enum sdk_transcript_format *format, const char *name,
    struct sdk_refusal *refusal)
{
	if (strcasecmp(name, "records") == 0)
		*format = SDK_AS_RECORDS;
	else if (strcasecmp(name, "json") == 0)
		*format = SDK_AS_JSON;
	else if (strcasecmp(name, "text") == 0)
		*format = SDK_AS_TEXT;
	else
		return refuse(
		    refusal, "-f takes text, records or json, not '%s'", name);
	return true;
}

static bool
read_technique(enum sdk_technique *technique, const char *name,
    struct sdk_refusal *refusal)
{
	*technique = sdk_technique_named(name);
	if (*technique == SDK_NO_TECHNIQUE)
		return refuse(refusal,
		    "-o takes a technique from sdk-techniques(7), not '%s'",
		    name);
	return *technique < SDK_NESTED_CHAINS ||
	    *technique > SDK_TWICE_NESTED_CHAINS ||
	    refuse(refusal, "nested chains are only rated, never explained");
}

bool
sdk_set_explain_option(
    void *settings, struct sdk_option option, struct sdk_refusal *refusal)
{
	struct sdk_explain_settings *all = settings;
	struct sdk_explain_options *explain = &all->explain;

	switch (option.letter) {
	case 'd':
		explain->to_next_digit = true;
		break;
	case 'f':
		return read_format(&all->format, option.value, refusal);
	case 'n':
		if (!read_number(
		        option, 0, UINT64_MAX, &explain->steps, refusal))
			return false;
		if (explain->steps == 0)
			explain->steps = SDK_NO_LIMIT;
		break;
	case 'o':
		if (!read_technique(&explain->only, option.value, refusal))
			return false;
		break;
	case 't':
		return read_seconds(&explain->seconds, option.value, refusal);
	default:
		explain->for_players = true;
	}
	return !explain->to_next_digit || explain->only == SDK_NO_TECHNIQUE ||
	    refuse(refusal, "-d and -o do not go together");
}

static bool
read_pattern(char *pattern, const char *text, struct sdk_refusal *refusal)
{
	struct sdk_grids grids = { 0 };
	char cells[SDK_MAX_CELLS];
	struct sdk_puzzle grid =
	    sdk_grids_read(&grids, text, NULL, cells).puzzle;
	bool is_plain = grid.cells != NULL &&
	    !sdk_rules_are_variant(grid.rules) && !sdk_marks_restrict(&grid);

	refusal->text[0] = '\0';
	if (is_plain)
		snprintf(pattern, SDK_MAX_CELLS + 1, "%.*s",
		    grid.rules->grid.cells, grid.cells);
	else if (!grids.batch.failed)
		refuse(refusal,
		    "-p takes a grid on one line, of digits and dots, without "
		    "rules or marks, not '%.90s'",
		    text);
	sdk_grids_free(&grids);
	return is_plain;
}

bool
sdk_set_generate_option(
    void *settings, struct sdk_option option, struct sdk_refusal *refusal)
{
	struct sdk_generate_settings *all = settings;
	struct sdk_removal_options *how = &all->recipe.minimizing;
	uint64_t number;

	switch (option.letter) {
	case 'd':
		all->difficulty.len = 0;
		sdk_buffer_add(
		    &all->difficulty, option.value, strlen(option.value) + 1);
		return true;
	case 'g':
		if (!read_number(option, 0, SDK_MAX_CELLS, &number, refusal))
			return false;
		how->least_givens = (int)number;
		return true;
	case 'p':
		return read_pattern(all->recipe.pattern, option.value, refusal);
	case 's':
		if (!read_number(option, 4, SDK_MAX_SIZE, &number, refusal))
			return false;
		all->size = (int)number;
		return true;
	case 't':
		return read_seconds(
		    &all->recipe.seconds, option.value, refusal);
	case 'y':
		how->symmetry = sdk_symmetry_named(option.value);
		return how->symmetry != SDK_SYMMETRIES ||
		    refuse(refusal, "-y takes " SDK_SYMMETRY_NAMES ", not '%s'",
		        option.value);
	default:
		return sdk_recipe_add_variant(&all->recipe, option.value) ||
		    refuse(refusal, "%s", all->recipe.fault);
	}
}

bool
sdk_generate_settings_finish(
    struct sdk_generate_settings *settings, struct sdk_refusal *refusal)
{
	struct sdk_recipe *recipe = &settings->recipe;
	bool settled = !settings->difficulty.failed &&
	    sdk_recipe_settle(
	        recipe, settings->size, settings->difficulty.data);

	sdk_buffer_free(&settings->difficulty);
	return settled || refuse(refusal, "%s", recipe->fault);
}
