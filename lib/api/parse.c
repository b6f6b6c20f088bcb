/* Reading alone: any format in, records out. */
#include "api/call.h"

static void
pass_on(const struct sdk_request *r)
{
	sdk_put_columns(r, SDK_NO_TEXT);
}

static void
read_format(struct sdk_options *options, struct sdk_read_options *read)
{
	enum sdk_alphabet alphabet =
	    sdk_alphabet_named(options->value, strlen(options->value));

	if (alphabet != SDK_ALPHABET_UNKNOWN)
		read->alphabet = alphabet;
	else if (sdk_option_is(options, "lines"))
		read->mode = SDK_READ_LINES;
	else if (sdk_option_is(options, "spaces"))
		read->mode = SDK_READ_SPACES;
	else if (sdk_option_is(options, "fields"))
		read->fields_only = true;
	else
		sdk_options_refuse(options,
		    "-f takes lines, spaces, fields, 1-G, 0-F, A-P or "
		    "numbers, not '%s'; other formats need no flag",
		    options->value);
}

int
sdk_parse_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct sdk_filter filter = { .answer = pass_on,
		.read.accepts_mini = true };

	for (int c; (c = options->next(options, "f:s:")) != -1;) {
		if (c == 'f') {
			read_format(options, &filter.read);
			continue;
		}
		filter.read.size = sdk_span_number(sdk_span_of(options->value));
		if (!sdk_size_is_sudoku(filter.read.size) &&
		    (filter.read.size < 4 ||
		        filter.read.size > SDK_MAX_VARIANT_SIZE))
			sdk_option_expected(
			    options, "a size from 4 to 16, or 25");
	}
	return caller->run(caller, &filter);
}

enum sdk_result
sdk_parse(const char *text, size_t length, const char *options, char **records,
    char **messages)
{
	struct sdk_call call;

	sdk_call_begin_text(&call, text, length, options);

	int status = sdk_parse_verb(&call.string.options, &call.caller);

	/* sdk(3) promises this result for every kind of '?' record. */
	if (status == SDK_STATUS_GAVE_UP)
		status = SDK_STATUS_MALFORMED;
	return sdk_call_end_text(&call, status, records, messages);
}
