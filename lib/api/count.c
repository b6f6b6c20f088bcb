/* How many solutions each puzzle has. */
#include "api/call.h"
#include "base/number.h"

static void
write_count(const struct sdk_request *r)
{
	const struct sdk_goal *goal = r->context;
	uint64_t count = r->task->count;
	struct sdk_span kind =
	    sdk_span_of(count == goal->limit ? "\tat-least" : "\texact");

	if (r->task->gave_up) {
		kind = sdk_verdicts[SDK_VERDICT_GAVE_UP].column;
		sdk_note_verdict(r, SDK_VERDICT_GAVE_UP);
	} else if (count == 0) {
		sdk_say_clash(r, &r->task->puzzle);
	}

	/* The columns are written backwards, so that no length is needed. */
	char columns[32], *end = columns + sizeof columns;
	char *at = memcpy(end - kind.len, kind.text, kind.len);

	at = sdk_number_before(at, count);
	*--at = '\t';
	sdk_put_columns(r, sdk_span_between(at, end));
}

int
sdk_count_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct sdk_filter filter = { .answer = write_count,
		.context = &filter.goal,
		.goal.limit = 1000000 };

	for (int c; (c = options->next(options, "n:t:")) != -1;) {
		if (c == 'n')
			filter.goal.limit = sdk_option_limit(options);
		else
			filter.goal.seconds = sdk_option_seconds(options);
	}
	return caller->run(caller, &filter);
}

static void
store_count(const struct sdk_request *r)
{
	uint64_t *counts = r->context;

	counts[sdk_record_number(r)] = r->task->count;
	if (r->task->gave_up)
		sdk_note_verdict(r, SDK_VERDICT_GAVE_UP);
}

enum sdk_result
sdk_count_within(size_t count, const char *const puzzles[], uint64_t limit,
    double seconds, uint64_t counts[], enum sdk_result results[])
{
	const struct sdk_filter filter = { .answer = store_count,
		.context = counts,
		.goal.limit = limit > 0 ? limit : SDK_NO_LIMIT,
		.goal.seconds = seconds };

	for (size_t i = 0; i < count; i++)
		counts[i] = 0;
	return sdk_call_on_grids(&filter, count, puzzles, results);
}

enum sdk_result
sdk_count(size_t count, const char *const puzzles[], uint64_t limit,
    uint64_t counts[], enum sdk_result results[])
{
	return sdk_count_within(count, puzzles, limit, 0, counts, results);
}
