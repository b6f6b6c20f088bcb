/* The installed function that rates. */
#include "api/call.h"
#include "api/settings.h"
#include "base/clock.h"
#include "logic/ladder.h"

struct rater {
	bool nests;
	double seconds, *ratings;
	const char **techniques;
};

/* There is only -x. */
static bool
set_option(
    void *settings, struct sdk_option option, struct sdk_refusal *refusal)
{
	(void)option;
	(void)refusal;
	((struct rater *)settings)->nests = true;
	return true;
}

static enum sdk_result
rate(const struct sdk_case *c, void *context)
{
	const struct rater *rater = context;
	enum sdk_verdict verdict = sdk_task_verdict(c->task, 2);

	if (verdict != SDK_VERDICT_UNIQUE)
		return sdk_result_of(verdict);

	struct sdk_deducer deducer = { .nests = rater->nests,
		.deadline = sdk_deadline_in(rater->seconds) };
	struct sdk_rating rating = sdk_rate_puzzle(&deducer, &c->task->puzzle);

	if (deducer.failed)
		return SDK_NO_MEMORY;
	rater->ratings[c->index] = rating.tenths / 10.0;
	if (rating.gave_up)
		return SDK_GAVE_UP;
	if (rater->techniques != NULL)
		rater->techniques[c->index] =
		    sdk_technique_name(rating.technique);
	return SDK_YES;
}

enum sdk_result
sdk_rate(size_t count, const char *const puzzles[], const char *options,
    double seconds, double ratings[], const char *techniques[],
    enum sdk_result results[])
{
	struct rater rater = { false, seconds, ratings, techniques };
	const struct sdk_call call = { .answer = rate,
		.context = &rater,
		.limit = 2,
		.seconds = seconds };
	struct sdk_refusal refusal;

	for (size_t i = 0; i < count; i++) {
		ratings[i] = 0;
		if (techniques != NULL)
			techniques[i] = NULL;
	}
	if (!sdk_options_read(options, "x", set_option, &rater, &refusal))
		return sdk_call_fail(
		    sdk_refusal_result(&refusal), count, results);
	return sdk_call_each(&call, count, puzzles, results);
}
