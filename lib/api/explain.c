/* The steps that a person would take, or just a hint. */
#include "explain/explain.h"

#include "api/call.h"

struct settings {
	struct sdk_explain_options explain;
	enum sdk_transcript_format format;
};

static struct sdk_transcript
transcript_of(const struct sdk_request *r)
{
	const struct settings *settings = r->context;

	return (struct sdk_transcript){ .out = &r->job->out,
		.format = settings->format,
		.record = r->record,
		.line = r->job->batch.line_base + r->record->line };
}

static void
explain(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	struct sdk_transcript transcript = transcript_of(r);
	struct sdk_puzzle puzzle = r->task->puzzle;
	const char *givens = sdk_game_givens(r->record, r->task);

	/* A clash with a player's digit is a mistake, and is explained. */
	if (givens != NULL)
		puzzle = (struct sdk_puzzle){ puzzle.rules, givens, NULL };
	if (r->task->count == 0)
		sdk_say_clash(r, &puzzle);
	sdk_note_verdict(r,
	    sdk_explain_record(&transcript, &settings->explain, r->task,
	        r->job->caller->level));
}

static void
pass_on(const struct sdk_request *r)
{
	struct sdk_transcript transcript = transcript_of(r);

	sdk_transcript_failure(&transcript);
}

static enum sdk_transcript_format
read_format(struct sdk_options *options)
{
	if (sdk_option_is(options, "records"))
		return SDK_AS_RECORDS;
	if (sdk_option_is(options, "json"))
		return SDK_AS_JSON;
	if (!sdk_option_is(options, "text"))
		sdk_option_expected(options, "text, records or json");
	return SDK_AS_TEXT;
}

static enum sdk_technique
read_technique(struct sdk_options *options)
{
	enum sdk_technique technique = sdk_technique_named(options->value);

	if (technique == SDK_NO_TECHNIQUE)
		sdk_option_expected(
		    options, "a technique from sdk-techniques(7)");
	if (technique >= SDK_NESTED_CHAINS &&
	    technique <= SDK_TWICE_NESTED_CHAINS)
		sdk_options_refuse(
		    options, "nested chains are only rated, never explained");
	return technique;
}

int
sdk_explain_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct settings s = { .explain.steps = SDK_NO_LIMIT };

	for (int c; (c = options->next(options, "df:n:o:pt:")) != -1;) {
		if (c == 'd')
			s.explain.to_next_digit = true;
		else if (c == 'f')
			s.format = read_format(options);
		else if (c == 'n')
			s.explain.steps = sdk_option_limit(options);
		else if (c == 'o')
			s.explain.only = read_technique(options);
		else if (c == 'p')
			s.explain.for_players = true;
		else
			s.explain.seconds = sdk_option_seconds(options);
	}
	if (s.explain.to_next_digit && s.explain.only != SDK_NO_TECHNIQUE)
		sdk_options_refuse(options, "-d and -o do not go together");

	const struct sdk_filter filter = { .answer = explain,
		.context = &s,
		.goal = { .limit = 2, .seconds = s.explain.seconds },
		.wants_solutions = true,
		.pass = pass_on,
		.is_slow = sdk_always,
		.block_size = 4096 };

	return caller->run(caller, &filter);
}

enum sdk_result
sdk_explain(size_t count, const char *const puzzles[], const char *options,
    char *steps[], enum sdk_result results[])
{
	struct sdk_call call;

	for (size_t i = 0; i < count; i++)
		steps[i] = NULL;
	sdk_call_begin_grids(&call, count, puzzles, options, results);
	call.outputs = steps;
	return sdk_call_end_grids(
	    &call, sdk_explain_verb(&call.string.options, &call.caller));
}
