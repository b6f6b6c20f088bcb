#include "api/filter.h"

#include <stdio.h>

#include "verify/verify.h"

/*
 * A caller that can defer work gives each puzzle this many seconds in the bulk
 * solve, so that a hard one does not hold up the output. The few that need more
 * start again on their own. A person does not notice a wait this short.
 */
static const double first_try = 0.01;

static void
refuse_if_unsupported(const struct sdk_filter *filter, struct sdk_batch *batch,
    struct sdk_record *record)
{
	const struct sdk_puzzle puzzle = sdk_record_posed(record);
	int size = sdk_record_size(record);
	char cause[128];

	if (filter->unsupported & SDK_VARIANT_RULES &&
	    sdk_rules_are_variant(puzzle.rules))
		snprintf(cause, sizeof cause,
		    "variant rules are not supported: %s takes none",
		    filter->name);
	else if (filter->unsupported & SDK_OTHER_SIZES && size != SDK_CLASSIC)
		snprintf(cause, sizeof cause,
		    "a %dx%d grid is not supported: %s takes only 9x9", size,
		    size, filter->name);
	else if (filter->unsupported & SDK_PENCIL_MARKS &&
	    sdk_marks_restrict(&puzzle))
		snprintf(cause, sizeof cause,
		    "pencil marks that restrict the grid are not supported: "
		    "%s takes none",
		    filter->name);
	else
		return;
	sdk_batch_refuse(batch, record, cause);
}

/*
 * Whether a first try would probably be wasted. A 9x9 with a few extra cells is
 * still quick, but a 10x10 is not. A variant that is alone holds up no other.
 */
static bool
skips_first_try(const struct sdk_rules *rules, size_t records)
{
	return rules->grid.size > SDK_CLASSIC || rules->grid.cells >= 100 ||
	    (records == 1 && sdk_rules_are_variant(rules));
}

/* A task that is left for sdk_answer_deferred() has gave_up set. */
static bool
solve_in_bulk(const struct sdk_filter *filter, struct sdk_job *job)
{
	const struct sdk_record *record = job->slice.records;
	size_t count = job->slice.count;
	struct sdk_task *tasks =
	    (void *)sdk_buffer_reserve(&job->scratch, count * sizeof *tasks);
	struct sdk_goal goal = filter->goal;
	bool defers = job->caller->defer != NULL;

	if (tasks == NULL)
		return false;
	for (struct sdk_task *task = tasks; task < tasks + count;
	     task++, record++) {
		*task = (struct sdk_task){ 0 };
		if (sdk_record_is_failure(record))
			continue;
		if (filter->wants_solutions) {
			size_t cells = (size_t)sdk_record_grid(record)->cells;

			task->solution = sdk_batch_room(&job->batch, cells);
			if (task->solution == NULL)
				return false;
			sdk_batch_use(&job->batch, cells);
		}
		if (!sdk_rules_are_classic(record->puzzle.rules) && defers &&
		    skips_first_try(record->puzzle.rules, count))
			task->gave_up = true;
		else
			task->puzzle = sdk_record_posed(record);
	}
	if (defers && (goal.seconds <= 0 || goal.seconds > first_try))
		goal.seconds = first_try;
	goal.level = job->caller->level;
	job->slice.tasks = tasks;
	return sdk_solve_batch(tasks, count, &goal);
}

bool
sdk_prepare_job(const struct sdk_filter *filter, struct sdk_job *job)
{
	const struct sdk_slice *slice = &job->slice;
	struct sdk_batch *batch = &job->batch;

	for (size_t i = 0; filter->unsupported != 0 && i < slice->count; i++)
		if (!sdk_record_is_failure(&slice->records[i]))
			refuse_if_unsupported(
			    filter, batch, &slice->records[i]);
	if (!batch->failed && filter->goal.limit > 0 &&
	    !solve_in_bulk(filter, job))
		batch->failed = true;
	if (!batch->failed && filter->prepare != NULL)
		filter->prepare(job, filter->context);
	return !batch->failed;
}

static inline bool
is_slow(const struct sdk_filter *filter, const struct sdk_request *r)
{
	return ((r->task != NULL && r->task->gave_up) ||
	           (filter->is_slow != NULL &&
	               !sdk_record_is_failure(r->record) &&
	               filter->is_slow(r))) &&
	    r->job->caller->defer != NULL;
}

static inline void
answer(const struct sdk_filter *filter, const struct sdk_request *r)
{
	if (!sdk_record_is_failure(r->record))
		filter->answer(r);
	else if (filter->pass != NULL)
		filter->pass(r);
	else
		sdk_record_pass(&r->job->out, r->record);
	if (r->record->status != SDK_STATUS_OK &&
	    (r->job->caller->heeds_notes || sdk_record_is_failure(r->record)))
		r->job->status =
		    sdk_status_worse(r->job->status, r->record->status);
}

static inline void
advance(struct sdk_request *r)
{
	r->record++;
	if (r->task != NULL)
		r->task++;
}

void
sdk_answer_job(const struct sdk_filter *filter, struct sdk_job *job)
{
	size_t left = job->slice.count;

	if (left == 0 || !sdk_prepare_job(filter, job))
		return;

	struct sdk_request r = { job, job->slice.records, job->slice.tasks,
		filter->context };

	for (; left > 0 && !is_slow(filter, &r); left--, advance(&r))
		answer(filter, &r);

	/* Each slice is a slow record and the quick ones that wait for it. */
	while (left > 0) {
		struct sdk_slice slice = { r.record, r.task, 0,
			sdk_record_number(&r) };

		do {
			slice.count++;
			advance(&r);
		} while (--left > 0 && !is_slow(filter, &r));
		job->caller->defer(job, slice);
	}
}

void
sdk_answer_deferred(const struct sdk_filter *filter, struct sdk_job *job)
{
	struct sdk_request r = { job, job->slice.records, job->slice.tasks,
		filter->context };

	if (r.task != NULL && r.task->gave_up) {
		struct sdk_goal goal = filter->goal;

		goal.level = job->caller->level;
		goal.team = job->caller->pool;
		r.task->puzzle = sdk_record_posed(r.record);
		if (!sdk_solve_batch(r.task, 1, &goal)) {
			job->batch.failed = true;
			return;
		}
	}
	for (size_t i = 0; i < job->slice.count; i++, advance(&r))
		answer(filter, &r);
}

void
sdk_job_free(struct sdk_job *job)
{
	sdk_batch_free(&job->batch);
	sdk_buffer_free(&job->out);
	sdk_buffer_free(&job->scratch);
}

bool
sdk_always(const struct sdk_request *request)
{
	(void)request;
	return true;
}

bool
sdk_say_clash(
    const struct sdk_request *request, const struct sdk_puzzle *puzzle)
{
	char clash[SDK_CLASH_SIZE];
	bool clashes = sdk_clash_describe(clash, puzzle);

	if (clashes)
		sdk_batch_add_message(
		    &request->job->batch, request->record->line, clash);
	return clashes;
}

void
sdk_end_search(const struct sdk_request *request, enum sdk_status status,
    const char *cause)
{
	struct sdk_job *job = request->job;

	job->batch.failed |= status == SDK_STATUS_SYSTEM;
	if (status == SDK_STATUS_GAVE_UP) {
		sdk_batch_give_up(&job->batch, request->record, cause);
		sdk_record_pass(&job->out, request->record);
	}
}

double
sdk_flush(struct sdk_job *job)
{
	return job->caller->flush != NULL ? job->caller->flush(job) : 0;
}

double
sdk_show_output(void *request)
{
	struct sdk_job *job = ((const struct sdk_request *)request)->job;

	return job->caller->show != NULL ? job->caller->show(job) : 0;
}
