/* sdk-generate: new puzzles, each with exactly one solution. */
#include <inttypes.h>
#include <stdio.h>

#include "api/generate_options.h"
#include "base/clock.h"
#include "cli/cli.h"
#include "generate/series.h"

static const struct cli_tool tool = {
	"sdk-generate",
	SDK_GENERATE_LETTERS "j:n:r:",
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
	struct sdk_series series;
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
	job->is_large = sdk_series_wants(&run->series, 1);
	return sdk_series_wants(&run->series, job->number);
}

static void
work(struct cli_job *job, void *context)
{
	struct run *run = context;
	struct sdk_attempt *attempts = attempts_of(job, &run->series);

	if (!sdk_series_make(&run->series, job->number, attempts))
		cli_out_of_memory();
}

static void
deliver(struct cli_job *job, void *context)
{
	struct run *run = context;
	struct sdk_series *series = &run->series;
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

/* If puzzles are missing, a last record says so, and the pipeline fails too. */
static int
conclude(struct sdk_series *series)
{
	struct sdk_buffer said = { 0 }, why = { 0 }, record = { 0 };
	bool is_whole = sdk_series_finish(series, &said, &why);

	if (!is_whole)
		sdk_buffer_printf(&record, "?\tgave-up\t%s: ", cli_name());
	sdk_buffer_add_span(&record, sdk_buffer_span(&why));
	sdk_buffer_add_span(&said, sdk_buffer_span(&why));
	record.failed |= why.failed;
	cli_progress("");
	for (struct sdk_span rest = sdk_buffer_span(&said), line;
	     sdk_span_word(&rest, "\n", &line);)
		cli_say(line);
	cli_write(&record);
	sdk_buffer_free(&said);
	sdk_buffer_free(&why);
	sdk_buffer_free(&record);
	return is_whole ? SDK_STATUS_OK : SDK_STATUS_GAVE_UP;
}

/* Returns how many puzzles are wanted. */
static uint64_t
read_options(struct sdk_generate_settings *settings, int argc, char *argv[])
{
	uint64_t wanted = 1;

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;) {
		if (c == 'n')
			wanted = sdk_option_number(&cli_options, 0, INT64_MAX);
		else if (c == 'r')
			settings->recipe.seed =
			    sdk_option_number(&cli_options, 0, UINT64_MAX);
		else
			sdk_set_generate_option(settings, &cli_options);
	}
	if (optind < argc)
		cli_usage_error("unexpected operand '%s'", argv[optind]);
	sdk_generate_settings_finish(settings, &cli_options);
	cli_check_options();
	settings->recipe.minimizing.level = cli_level();
	return wanted;
}

int
main(int argc, char *argv[])
{
	struct sdk_generate_settings settings = { .recipe.seed =
		                                      sdk_fresh_seed() };
	struct run run = { .next_report = sdk_clock() + 1 };
	const struct cli_stages stages = {
		.take = take, .work = work, .deliver = deliver, .context = &run
	};

	sdk_series_init(
	    &run.series, &settings.recipe, read_options(&settings, argc, argv));
	cli_run_jobs(&stages);

	int status = conclude(&run.series);

	sdk_recipe_free(&settings.recipe);
	return cli_finish(status);
}
