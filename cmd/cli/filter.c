#include "cli/filter.h"

#include <stdio.h>

#include "cli/input.h"
#include "cli/io.h"
#include "cli/message.h"
#include "cli/options.h"
#include "cli/threads.h"
#include "verify/verify.h"

/*
 * Small puzzles are first solved in bulk, for at most this long each. The few
 * that need more start again on their own, as large ones do at once.
 */
static const double moment = 0.01;

struct driver {
	const struct cli_filter *filter;
	struct cli_input input;
	struct sdk_goal in_bulk, alone;
};

static bool
has_restricting_marks(const struct sdk_record *record)
{
	const struct sdk_puzzle puzzle = sdk_record_posed(record);

	return sdk_marks_restrict(&puzzle);
}

static void
refuse_if_not_taken(const struct cli_filter *filter, struct sdk_batch *batch,
    struct sdk_record *record)
{
	const char *name = filter->name != NULL ? filter->name : cli_name();
	int size = sdk_record_size(record);
	char cause[128];

	if (sdk_rules_are_variant(record->puzzle.rules) &&
	    !(filter->takes & CLI_RULES))
		snprintf(cause, sizeof cause,
		    "variant rules are not supported: %s takes none", name);
	else if (size != SDK_CLASSIC && !(filter->takes & CLI_ANY_SIZE))
		snprintf(cause, sizeof cause,
		    "a %dx%d grid is not supported: %s takes only 9x9", size,
		    size, name);
	else if (!(filter->takes & CLI_MARKS) && has_restricting_marks(record))
		snprintf(cause, sizeof cause,
		    "pencil marks that restrict the grid are not supported: "
		    "%s takes none",
		    name);
	else
		return;
	sdk_batch_refuse(batch, record, cause);
}

static char *
room_for_solution(struct sdk_batch *batch, const struct sdk_grid *grid)
{
	char *room = sdk_batch_room(batch, (size_t)grid->cells);

	if (room == NULL)
		cli_out_of_memory();
	sdk_batch_use(batch, (size_t)grid->cells);
	return room;
}

static void
solve(struct sdk_task *tasks, size_t count, const struct sdk_goal *goal)
{
	if (!sdk_solve_batch(tasks, count, goal))
		cli_out_of_memory();
}

/* A few extra cells do not slow a 9x9 down, but a 10x10 has this many. */
static bool
is_large(const struct sdk_grid *grid)
{
	return grid->size > SDK_CLASSIC || grid->cells >= 100;
}

/* A lone variant holds up no other, and a short first try would be wasted. */
static bool
skips_bulk(const struct sdk_batch *batch, const struct sdk_record *record)
{
	return is_large(sdk_record_grid(record)) ||
	    (batch->count == 1 && sdk_rules_are_variant(record->puzzle.rules));
}

/* Leaves gave_up set in the tasks that are yet to be solved. */
static struct sdk_task *
solve_in_bulk(const struct driver *driver, struct cli_job *job)
{
	const struct cli_filter *filter = driver->filter;
	struct sdk_batch *batch = &job->batch;
	struct sdk_task *tasks =
	    cli_job_scratch(job, batch->count, sizeof *tasks);

	for (size_t i = 0; i < batch->count; i++) {
		const struct sdk_record *record = &batch->records[i];

		tasks[i] = (struct sdk_task){ 0 };
		if (sdk_record_is_failure(record))
			continue;
		if (filter->wants_solutions)
			tasks[i].solution =
			    room_for_solution(batch, sdk_record_grid(record));
		if (skips_bulk(batch, record))
			tasks[i].gave_up = true;
		else
			tasks[i].puzzle = sdk_record_posed(record);
	}
	solve(tasks, batch->count, &driver->in_bulk);
	return tasks;
}

static struct cli_item
first_item(const struct cli_filter *filter, struct cli_job *job)
{
	return (struct cli_item){ job, job->share.records, job->share.tasks,
		filter->context };
}

static inline bool
is_slow(const struct cli_filter *filter, const struct cli_item *item)
{
	return (item->task != NULL && item->task->gave_up) ||
	    (filter->is_slow != NULL && !sdk_record_is_failure(item->record) &&
	        filter->is_slow(item));
}

static inline void
answer(const struct cli_filter *filter, const struct cli_item *item)
{
	struct cli_job *job = item->job;

	if (!sdk_record_is_failure(item->record))
		filter->answer(item);
	else if (filter->pass != NULL)
		filter->pass(item);
	else
		sdk_record_pass(&job->out, item->record);
	if (item->record->status != SDK_STATUS_OK)
		job->status =
		    sdk_status_worse(job->status, item->record->status);
}

static inline void
step(struct cli_item *item)
{
	item->record++;
	if (item->task != NULL)
		item->task++;
}

/* A part is a slow record and the quick ones that have to wait for it. */
static void
answer_part(struct cli_job *part, void *context)
{
	const struct driver *driver = context;
	struct cli_item item = first_item(driver->filter, part);

	if (item.task != NULL && item.task->gave_up) {
		item.task->puzzle = sdk_record_posed(item.record);
		solve(item.task, 1, &driver->alone);
	}
	for (size_t i = 0; i < part->share.count; i++, step(&item))
		answer(driver->filter, &item);
}

/* Answers up to the first slow record, and hands the rest on in parts. */
static void
answer_job(const struct cli_filter *filter, struct cli_job *job)
{
	struct cli_item item = first_item(filter, job);
	size_t left = job->share.count;

	for (; left > 0 && !is_slow(filter, &item); left--, step(&item))
		answer(filter, &item);
	while (left > 0) {
		struct cli_share part = { item.record, item.task, 0 };

		do {
			part.count++;
			step(&item);
		} while (--left > 0 && !is_slow(filter, &item));
		cli_job_add_part(job, part);
	}
}

static void
work(struct cli_job *job, void *context)
{
	struct driver *driver = context;
	const struct cli_filter *filter = driver->filter;
	struct sdk_batch *batch = &job->batch;

	cli_input_read(&driver->input, job);
	if (filter->takes != CLI_EVERYTHING)
		for (size_t i = 0; i < batch->count; i++)
			if (!sdk_record_is_failure(&batch->records[i]))
				refuse_if_not_taken(
				    filter, batch, &batch->records[i]);

	if (batch->count == 0)
		return;
	job->share = (struct cli_share){ batch->records, NULL, batch->count };
	if (filter->goal.limit > 0)
		job->share.tasks = solve_in_bulk(driver, job);
	if (filter->prepare != NULL)
		filter->prepare(job, filter->context);
	answer_job(filter, job);
}

static bool
take(struct cli_job *job, void *context)
{
	struct driver *driver = context;

	return cli_input_take(&driver->input, job);
}

int
cli_filter(const struct cli_filter *filter, char *const files[])
{
	struct driver driver = { .filter = filter, .alone = filter->goal };
	const struct cli_stages stages = { .take = take,
		.work = work,
		.work_part = answer_part,
		.context = &driver,
		.single_thread = filter->single_thread };

	driver.alone.level = cli_level();
	driver.in_bulk = driver.alone;
	driver.alone.team = &cli_team;
	if (driver.in_bulk.seconds <= 0 || driver.in_bulk.seconds > moment)
		driver.in_bulk.seconds = moment;
	cli_input_open(&driver.input, files, &filter->read, filter->block_size);
	driver.input.seconds = filter->goal.seconds;

	int status = cli_run_jobs(&stages);

	cli_input_close(&driver.input);
	return status;
}

bool
cli_always(const struct cli_item *item)
{
	(void)item;
	return true;
}

bool
cli_say_clash(const struct cli_item *item, const struct sdk_puzzle *puzzle)
{
	char clash[SDK_CLASH_SIZE];
	bool clashes = sdk_clash_describe(clash, puzzle);

	if (clashes)
		sdk_batch_add_message(
		    &item->job->batch, item->record->line, clash);
	return clashes;
}
