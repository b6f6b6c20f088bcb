/* The installed function that gives hints and steps. */
#include "explain/explain.h"
#include "api/call.h"
#include "api/settings.h"
#include "api/text.h"

struct explainer {
	struct sdk_explain_settings settings;
	char **steps;
};

static enum sdk_result
explain(const struct sdk_case *c, void *context)
{
	const struct explainer *e = context;
	struct sdk_buffer out = { 0 };
	struct sdk_transcript transcript = { .out = &out,
		.format = e->settings.format,
		.record = c->record,
		.line = (int64_t)c->index + 1 };
	enum sdk_verdict verdict = sdk_explain_record(
	    &transcript, &e->settings.explain, c->task, sdk_simd_level_best());

	e->steps[c->index] = sdk_text_take(&out);
	return e->steps[c->index] != NULL ? sdk_result_of(verdict)
	                                  : SDK_NO_MEMORY;
}

enum sdk_result
sdk_explain(size_t count, const char *const puzzles[], const char *options,
    char *steps[], enum sdk_result results[])
{
	struct explainer e = { { .explain.steps = SDK_NO_LIMIT }, steps };
	struct sdk_refusal refusal;

	for (size_t i = 0; i < count; i++)
		steps[i] = NULL;
	if (!sdk_options_read(options, SDK_EXPLAIN_LETTERS,
	        sdk_set_explain_option, &e.settings, &refusal))
		return sdk_call_fail(
		    sdk_refusal_result(&refusal), count, results);

	const struct sdk_call call = { .answer = explain,
		.context = &e,
		.limit = 2,
		.seconds = e.settings.explain.seconds,
		.wants_solutions = true };
	enum sdk_result worst = sdk_call_each(&call, count, puzzles, results);

	for (size_t i = 0; i < count && worst == SDK_NO_MEMORY; i++) {
		sdk_free(steps[i]);
		steps[i] = NULL;
	}
	return worst;
}
