/* The installed function that applies any verb to a text. */

#include "api/call.h"
#include "api/printing.h"

/* Unlike the verbs, a printer has output left at the end of its input. */
static int
print_text(struct sdk_options *options, struct sdk_caller *caller)
{
	struct sdk_printer printer;
	const struct sdk_filter filter = sdk_print_filter(&printer);

	sdk_printer_init(&printer);
	while (options->next(options, SDK_PRINT_LETTERS) != -1)
		sdk_set_print_option(&printer.options, options);
	sdk_check_print_options(&printer.options, options);
	if (printer.options.format == SDK_PRINT_PDF)
		sdk_options_refuse(options, "a PDF is not text; use sdk-print");

	int status = caller->run(caller, &filter);

	if (status != SDK_STATUS_USAGE && status != SDK_STATUS_SYSTEM)
		sdk_print_finish(
		    &printer, &((struct sdk_call *)caller)->records);
	sdk_printer_free(&printer);
	return status;
}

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
	{ "print", print_text },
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
		if (sdk_same_word(tool, verbs[i].name))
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
