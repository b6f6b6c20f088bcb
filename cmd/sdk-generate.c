/* sdk-generate makes puzzles on many threads; see lib/api/generate.c. */
#include <inttypes.h>
#include <stdio.h>

#include "api/generating.h"
#include "base/clock.h"
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-generate",
	"j:",
	"[-d difficulty] [-g givens] [-j threads] [-n count] [-p pattern] "
	"[-r seed] [-s size] [-t seconds] [-v variant] [-y symmetry]",
	"Make Sudoku puzzles that have exactly one solution, and write one a\n"
	"line. A dot is a blank cell.\n\n"
	"Example: sdk-generate -d easy | sdk-print\n\n"
	"  -n COUNT    how many (default 1)\n"
	"  -d LEVEL    easy, medium, hard, expert, ratings such as 7.0-8.5,\n"
	"              or the hardest technique, such as x-wing\n"
	"  -v VARIANT  killer, jigsaw, samurai, x, windoku, anti-knight,\n"
	"              anti-king, non-consecutive, kropki, xv, thermo, arrow,\n"
	"              renban, whispers, sandwich, or .RULES; repeatable\n"
	"  -y SYMMETRY none (the default), rotate, quarter, mirror, diagonal,\n"
	"              anti-diagonal or full\n"
	"  -p PATTERN  a grid whose filled cells are to be the givens\n"
	"  -g GIVENS   stop removing at so many givens\n"
	"  -s SIZE     4, 6, 8, 9 (the default), 10, 12, 16 or 25; with -v, "
	"4 to 16\n"
	"  -t SECONDS  give up if a puzzle takes this long\n"
	"  -r SEED     the same seed gives the same puzzles\n",
};

/* Each job is a chunk of the series. */
struct run {
	struct sdk_series *series;
	double next_report;
};

static struct sdk_attempt *
attempts_of(struct cli_job *job, const struct sdk_series *series)
{
	return cli_job_scratch(
	    job, series->chunk_size, sizeof(struct sdk_attempt));
}

static bool
take(struct cli_job *job, void *context)
{
	struct run *run = context;

	job->is_large = sdk_series_wants(run->series, 1);
	return sdk_series_wants(run->series, job->number);
}

static void
work(struct cli_job *job, void *context)
{
	struct run *run = context;
	struct sdk_attempt *attempts = attempts_of(job, run->series);

	if (!sdk_series_make(run->series, job->number, attempts))
		cli_out_of_memory();
}

static void
deliver(struct cli_job *job, void *context)
{
	struct run *run = context;
	struct sdk_series *series = run->series;
	char text[64];

	sdk_series_count(
	    series, job->number, attempts_of(job, series), &job->base.out);

	/* Puzzles and progress may share the terminal. */
	if (job->base.out.len > 0 && isatty(STDOUT_FILENO)) {
		cli_progress("");
	} else if (sdk_clock() > run->next_report) {
		snprintf(text, sizeof text, "%" PRIu64 " of %" PRIu64,
		    series->made, series->wanted);
		cli_progress(text);
		run->next_report = sdk_clock() + 0.25;
	}
}

static void
run_jobs(struct sdk_series *series, void *argv)
{
	struct run run = { series, sdk_clock() + 1 };
	const struct cli_stages stages = {
		.take = take, .work = work, .deliver = deliver, .context = &run
	};
	const char *operand = ((char **)argv)[optind];

	if (operand != NULL)
		cli_usage_error("unexpected operand '%s'", operand);
	cli_run_jobs(&stages);
	cli_progress("");
}

int
main(int argc, char *argv[])
{
	struct sdk_buffer warnings = { 0 }, failure = { 0 }, out = { 0 };

	cli_init(&tool, argc, argv);

	const struct sdk_generator generator = { .letters = SDK_GENERATE_LETTERS
		"n:r:",
		.count = 1,
		.seed = sdk_fresh_seed(),
		.level = cli_level(),
		.run = run_jobs,
		.context = argv,
		.warnings = &warnings,
		.failure = &failure };
	int status = sdk_run_generator(&cli_options, &generator);

	cli_check_options();
	cli_say_lines(&warnings);
	cli_say_lines(&failure);

	/* A last record reports the missing puzzles, to fail a pipeline. */
	if (status == SDK_STATUS_GAVE_UP)
		sdk_buffer_printf(&out, "?\tgave-up\t%s: ", cli_name());
	sdk_buffer_add_span(&out, sdk_buffer_span(&failure));
	out.failed |= warnings.failed || failure.failed;
	cli_write(&out);
	sdk_buffer_free(&warnings);
	sdk_buffer_free(&failure);
	sdk_buffer_free(&out);
	return cli_finish(status);
}
