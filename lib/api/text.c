/* The installed function that applies any verb to a text. */
#include <strings.h>

#include "api/call.h"

static const struct {
	const char *name;
	sdk_verb *run;
} verbs[] = {
	{ "canon", sdk_canon_verb },
	{ "count", sdk_count_verb },
	{ "explain", sdk_explain_verb },
	{ "marks", sdk_marks_verb },
	{ "minimize", sdk_minimize_verb },
	{ "near", sdk_near_verb },
	{ "parse", sdk_parse_verb },
	{ "rate", sdk_rate_verb },
	{ "shuffle", sdk_shuffle_verb },
	{ "solve", sdk_solve_verb },
	{ "verify", sdk_verify_verb },
};

static int
run_named(struct sdk_call *call, const char *tool)
{
	struct sdk_options *options = &call->string.options;

	for (size_t i = 0; i < SDK_LENGTH(verbs); i++)
		if (strcasecmp(tool, verbs[i].name) == 0)
			return verbs[i].run(options, &call->caller);
	sdk_options_refuse(options, "unknown tool '%s'", tool);
	return (int)options->status;
}

enum sdk_result
sdk_filter_text(const char *tool, const char *text, size_t length,
    const char *options, char **output, char **messages)
{
	struct sdk_call call;

	sdk_call_begin_text(&call, text, length, options);
	return sdk_call_end_text(&call,
	    run_named(&call, tool != NULL ? tool : ""), output, messages);
}
