/* Connects the driver of api/filter.h to files and to the job queue. */
#include "cli/cli.h"

#include <stdio.h>

#include "cli/input.h"
#include "cli/threads.h"

struct driver {
	const struct sdk_filter *filter;
	struct cli_input input;
};

static char **arguments;

static bool
take(struct cli_job *job, void *context)
{
	struct driver *driver = context;

	return cli_input_take(&driver->input, job);
}

static void
work(struct cli_job *job, void *context)
{
	struct driver *driver = context;

	if (job->whole != NULL) {
		sdk_answer_deferred(driver->filter, &job->base);
	} else {
		cli_input_read(&driver->input, job);
		sdk_answer_job(driver->filter, &job->base);
	}
}

static int
run(struct sdk_caller *caller, const struct sdk_filter *filter)
{
	(void)caller;
	cli_check_options();
	return cli_filter(filter, arguments + optind);
}

static void
say(struct sdk_caller *caller, const char *text)
{
	(void)caller;
	cli_say(sdk_span_of(text));
}

static void
report(int tenths, int blanks)
{
	char text[64] = "";

	if (blanks > 0)
		snprintf(text, sizeof text, "%d.%d so far, with %d blanks left",
		    tenths / 10, tenths % 10, blanks);
	cli_progress(text);
}

static struct sdk_caller *
this_caller(void)
{
	static struct sdk_caller caller = { .run = run,
		.say = say,
		.pool = &cli_pool,
		.heeds_notes = true,
		.defer = cli_job_add_part,
		.flush = cli_job_flush,
		.show = cli_job_show,
		.report = report };

	caller.level = cli_level();
	return &caller;
}

int
cli_filter(const struct sdk_filter *filter, char *const files[])
{
	struct driver driver = { .filter = filter };
	const struct cli_stages stages = { .take = take,
		.work = work,
		.context = &driver,
		.caller = this_caller(),
		.single_thread = filter->single_thread };

	cli_input_open(&driver.input, files, filter);

	int status = cli_run_jobs(&stages);

	cli_input_close(&driver.input);
	return status;
}

int
cli_main(const struct cli_tool *tool, sdk_verb *verb, int argc, char *argv[])
{
	arguments = argv;
	cli_init(tool, argc, argv);
	return cli_finish(verb(&cli_options, this_caller()));
}
