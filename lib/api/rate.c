/* How hard each puzzle is. */
#include <stdatomic.h>
#include <stdio.h>

#include "api/call.h"
#include "base/clock.h"
#include "logic/depth/depth.h"
#include "logic/ladder.h"

struct settings {
	enum { RATING, TRIPLE, DEPTH } measure;
	bool nests; /* -x */
	double seconds;
	atomic_bool met_beyond; /* in a classic 9x9, where -x would go on */

	/* The outputs of sdk_rate(). */
	double *ratings;
	const char **techniques;
};

/* Columns 2 and 3. */
struct columns {
	char measure[48];
	const char *word; /* NULL if there is no answer */
};

/* The puzzle must have one solution. */
static struct sdk_rating
rating_of(const struct sdk_request *r)
{
	struct settings *settings = r->context;
	const struct sdk_caller *caller = r->job->caller;
	struct sdk_deducer deducer = { .nests = settings->nests,
		.pool = caller->pool,
		.deadline = sdk_deadline_in(settings->seconds),
		.report = settings->nests ? caller->report : NULL };
	struct sdk_rating rating = sdk_rate_puzzle(&deducer, &r->task->puzzle);

	r->job->batch.failed |= deducer.failed;
	if (settings->nests && caller->report != NULL)
		caller->report(0, 0);
	if (!settings->nests && rating.technique == SDK_REVEAL &&
	    sdk_rules_are_classic(r->task->puzzle.rules))
		settings->met_beyond = true;
	return rating;
}

static void
spell_rating(const struct sdk_request *r, struct columns *columns)
{
	const struct settings *settings = r->context;
	struct sdk_rating found = rating_of(r);

	if (found.gave_up && found.tenths == 0)
		return;
	snprintf(columns->measure, sizeof columns->measure,
	    settings->measure == TRIPLE ? "%d.%d/%d.%d/%d.%d" : "%d.%d",
	    found.tenths / 10, found.tenths % 10, found.first_digit / 10,
	    found.first_digit % 10, found.first_step / 10,
	    found.first_step % 10);
	if (!found.gave_up)
		columns->word = sdk_technique_name(found.technique);
}

static void
spell_depth(const struct sdk_request *r, struct columns *columns)
{
	const struct settings *settings = r->context;
	struct sdk_depth found =
	    sdk_depth_of(&r->task->puzzle, r->task->solution,
	        r->job->caller->level, sdk_deadline_in(settings->seconds));

	r->job->batch.failed |= found.failed;
	snprintf(columns->measure, sizeof columns->measure, "%d", found.depth);
	if (!found.gave_up)
		columns->word =
		    found.depth == 0 ? "singles" : "trial-and-error";
}

static void
write_rating(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	enum sdk_verdict verdict = sdk_task_verdict(r->task, 2);
	struct columns columns = { "-", NULL };
	char text[96];

	if (verdict != SDK_VERDICT_UNIQUE)
		sdk_say_clash(r, &r->task->puzzle);
	else if (settings->measure == DEPTH)
		spell_depth(r, &columns);
	else
		spell_rating(r, &columns);
	if (columns.word == NULL) {
		if (verdict == SDK_VERDICT_UNIQUE)
			verdict = SDK_VERDICT_GAVE_UP;
		sdk_note_verdict(r, verdict);
		columns.word = sdk_verdict_word(verdict);
	}
	snprintf(text, sizeof text, "\t%s\t%s", columns.measure, columns.word);
	sdk_put_columns(r, sdk_span_of(text));
}

int
sdk_rate_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct settings s = { .measure = RATING };

	for (int c; (c = options->next(options, "m:t:x")) != -1;) {
		if (c == 'x')
			s.nests = true;
		else if (c == 't')
			s.seconds = sdk_option_seconds(options);
		else if (sdk_option_is(options, "triple"))
			s.measure = TRIPLE;
		else if (sdk_option_is(options, "depth"))
			s.measure = DEPTH;
		else
			sdk_option_expected(options, "triple or depth");
	}
	if (s.nests && s.measure == DEPTH)
		sdk_options_refuse(
		    options, "-x and -m depth do not go together");

	const struct sdk_filter filter = { .answer = write_rating,
		.context = &s,
		.goal = { .limit = 2, .seconds = s.seconds },
		.wants_solutions = s.measure == DEPTH,
		.is_slow = sdk_always,
		.block_size = 4096 };
	int status = caller->run(caller, &filter);

	if (s.met_beyond)
		caller->say(caller,
		    "a rating with 'beyond' is a lower bound; "
		    "-x goes on through nested chains");
	return status;
}

static void
store_rating(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	enum sdk_verdict verdict = sdk_task_verdict(r->task, 2);

	if (verdict == SDK_VERDICT_UNIQUE) {
		struct sdk_rating found = rating_of(r);

		settings->ratings[sdk_record_number(r)] = found.tenths / 10.0;
		if (found.gave_up)
			verdict = SDK_VERDICT_GAVE_UP;
		else if (settings->techniques != NULL)
			settings->techniques[sdk_record_number(r)] =
			    sdk_technique_name(found.technique);
	}
	sdk_note_verdict(r, verdict);
}

enum sdk_result
sdk_rate(size_t count, const char *const puzzles[], const char *options,
    double seconds, double ratings[], const char *techniques[],
    enum sdk_result results[])
{
	struct settings s = {
		.seconds = seconds, .ratings = ratings, .techniques = techniques
	};
	const struct sdk_filter filter = { .answer = store_rating,
		.context = &s,
		.goal = { .limit = 2, .seconds = seconds } };
	struct sdk_call call;

	for (size_t i = 0; i < count; i++) {
		ratings[i] = 0;
		if (techniques != NULL)
			techniques[i] = NULL;
	}
	sdk_call_begin_grids(&call, count, puzzles, options, results);
	sdk_call_check_seconds(&call, seconds);
	while (call.string.options.next(&call.string.options, "x") != -1)
		s.nests = true;
	return sdk_call_end_grids(
	    &call, call.caller.run(&call.caller, &filter));
}
