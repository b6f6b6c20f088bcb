/* sdk-generate: new puzzles, each with exactly one solution. */
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>

#include "cli/cli.h"
#include "generate/generate.h"
#include "logic/ladder.h"

static const struct cli_tool tool = {
	"sdk-generate",
	"d:g:j:n:r:s:y:",
	"[-d difficulty] [-g givens] [-j threads] [-n count] [-r seed] [-s "
	"size] [-y symmetry]",
	"Make puzzles that have exactly one solution.\n\n"
	"  -n COUNT    how many (default 1)\n"
	"  -d LEVEL    easy, medium, hard, expert, or ratings such as 7.0-8.5\n"
	"  -y SYMMETRY none (the default), rotate, quarter, mirror, diagonal\n"
	"  -g GIVENS   stop removing at so many givens\n"
	"  -s SIZE     4, 6, 9 (the default), 12, 16 or 25\n"
	"  -r SEED     the same seed gives the same puzzles\n" CLI_HELP_THREADS,
};

/* Failed attempts in a row, after which a difficulty counts as out of reach. */
enum { PATIENCE = 30000 };

struct run {
	struct sdk_recipe recipe;
	uint64_t wanted;
	size_t per_job;
	atomic_bool ended;

	/* Changed only while a job is delivered. */
	uint64_t made, failures, overfull;
	double next_report;
};

static size_t
attempts_in(const struct run *run, const struct cli_job *job)
{
	uint64_t first = job->number * run->per_job;

	if (run->recipe.rated)
		return run->per_job;
	if (first >= run->wanted)
		return 0;
	return run->wanted - first < run->per_job
	    ? (size_t)(run->wanted - first)
	    : run->per_job;
}

static bool
take(struct cli_job *job, void *context)
{
	struct run *run = context;

	job->is_large = run->recipe.rated || run->wanted > run->per_job;
	return !atomic_load(&run->ended) && attempts_in(run, job) > 0;
}

static void
work(struct cli_job *job, void *context)
{
	const struct run *run = context;
	size_t count = attempts_in(run, job);

	if (!sdk_generate(&run->recipe, job->number * run->per_job,
	        cli_job_scratch(job, count, sizeof(struct sdk_attempt)), count))
		cli_out_of_memory();
}

static void
write_puzzle(
    struct run *run, const struct sdk_attempt *attempt, struct sdk_buffer *out)
{
	sdk_put_grid(out, run->recipe.size, attempt->puzzle);
	if (run->recipe.rated)
		sdk_buffer_printf(
		    out, "\t%d.%d", attempt->rating / 10, attempt->rating % 10);
	else if (run->recipe.singles_only)
		sdk_buffer_puts(out, "\t-");
	sdk_buffer_putc(out, '\n');
	run->made++;
	run->overfull += run->recipe.least_givens > 0 &&
	    attempt->givens > run->recipe.least_givens;
}

static void
report_progress(struct run *run, bool writing)
{
	char text[64] = "";

	/* Puzzles and progress may share the terminal. */
	if (writing && isatty(STDOUT_FILENO)) {
		cli_progress("");
	} else if (sdk_clock() > run->next_report) {
		snprintf(text, sizeof text, "%" PRIu64 " of %" PRIu64,
		    run->made, run->wanted);
		cli_progress(text);
		run->next_report = sdk_clock() + 0.25;
	}
}

/* Jobs come here in order, so the same attempts win for any thread count. */
static void
deliver(struct cli_job *job, void *context)
{
	struct run *run = context;
	size_t count = attempts_in(run, job);
	const struct sdk_attempt *attempts =
	    cli_job_scratch(job, count, sizeof *attempts);

	for (size_t i = 0; i < count && !atomic_load(&run->ended); i++) {
		run->failures = attempts[i].accepted ? 0 : run->failures + 1;
		if (attempts[i].accepted)
			write_puzzle(run, &attempts[i], &job->out);
		if (run->made == run->wanted || run->failures == PATIENCE)
			atomic_store(&run->ended, true);
	}
	report_progress(run, job->out.len > 0);
}

static void
read_difficulty(struct sdk_recipe *recipe, const char *text)
{
	static const char *const names[][2] = { { "easy", "1.0-1.5" },
		{ "medium", "1.6-2.9" }, { "hard", "3.0-6.4" },
		{ "expert", "6.5-9.5" } };
	const char *range = text;
	double least = 0, most = 0;

	if (recipe->size != SDK_CLASSIC) {
		if (strcmp(text, "easy") != 0)
			cli_usage_error("only 9x9 puzzles are rated; at other "
			                "sizes -d takes only easy");
		recipe->singles_only = true;
		return;
	}
	for (size_t i = 0; i < SDK_LENGTH(names); i++)
		if (strcmp(text, names[i][0]) == 0)
			range = names[i][1];

	const char *end = cli_decimal(range, &least);

	most = least;
	if (end != NULL && *end == '-')
		end = cli_decimal(end + 1, &most);
	if (end == NULL || *end != '\0' || least > most)
		cli_usage_error("-d takes easy, medium, hard, expert or a "
		                "range such as 7.0-8.5, not '%s'",
		    text);
	if (most < 1 || least > SDK_BEYOND / 10.0)
		cli_usage_error(
		    "ratings run from 1.0 to 9.5, so no puzzle is rated %s",
		    text);

	/* Rounded inwards to tenths, with room for 7.1 not being exact. */
	recipe->rated = true;
	recipe->least_rating = (int)(10 * least + 0.999);
	recipe->most_rating =
	    most > 20 ? SDK_NO_CEILING : (int)(10 * most + 0.001);
}

static enum sdk_symmetry
read_symmetry(const char *text)
{
	static const char *const names[SDK_SYMMETRIES] = { "none", "rotate",
		"quarter", "mirror", "diagonal" };

	for (int i = 0; i < SDK_SYMMETRIES; i++)
		if (strcmp(text, names[i]) == 0)
			return (enum sdk_symmetry)i;
	cli_usage_error(
	    "-y takes none, rotate, quarter, mirror or diagonal, not '%s'",
	    text);
}

static uint64_t
fresh_seed(void)
{
	struct timespec now = { 0 };

	clock_gettime(CLOCK_REALTIME, &now);
	return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^
	    (uint64_t)getpid() << 40;
}

static void
read_options(struct run *run, int argc, char *argv[])
{
	struct sdk_recipe *recipe = &run->recipe;
	const char *difficulty = NULL;

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;) {
		if (c == 'd')
			difficulty = optarg;
		else if (c == 'g')
			recipe->least_givens =
			    (int)cli_number(c, 0, SDK_MAX_CELLS);
		else if (c == 'n')
			run->wanted = cli_number(c, 0, INT64_MAX);
		else if (c == 'r')
			recipe->seed = cli_number(c, 0, UINT64_MAX);
		else if (c == 's')
			recipe->size = cli_size(c);
		else
			recipe->symmetry = read_symmetry(optarg);
	}
	if (optind < argc)
		cli_usage_error("unexpected operand '%s'", argv[optind]);
	if (recipe->least_givens > recipe->size * recipe->size)
		cli_usage_error("-g: the grid has only %d cells",
		    recipe->size * recipe->size);
	if (difficulty != NULL)
		read_difficulty(recipe, difficulty);
	recipe->level = cli_level();
}

static int
conclude(const struct run *run)
{
	char text[160];

	cli_progress("");
	if (run->overfull > 0) {
		snprintf(text, sizeof text,
		    "warning: %" PRIu64 " of the puzzles kept more than %d "
		    "givens, since no more could go",
		    run->overfull, run->recipe.least_givens);
		cli_say(sdk_span_of(text));
	}
	if (run->made == run->wanted)
		return SDK_STATUS_OK;
	snprintf(text, sizeof text,
	    "gave up after %" PRIu64 " puzzles: %d attempts in a row missed "
	    "the difficulty; widen -d, or lower -g",
	    run->made, PATIENCE);
	cli_say(sdk_span_of(text));
	return SDK_STATUS_GAVE_UP;
}

int
main(int argc, char *argv[])
{
	struct run run = { .recipe = { .size = SDK_CLASSIC,
		               .seed = fresh_seed() },
		.wanted = 1,
		.next_report = sdk_clock() + 1 };
	const struct cli_stages stages = { take, work, deliver, &run, false };

	read_options(&run, argc, argv);
	run.per_job = run.recipe.size > SDK_CLASSIC ? 1
	    : run.recipe.rated                      ? 64
	                                            : 256;
	if (run.wanted > 0)
		cli_run_jobs(&stages);
	return cli_finish(conclude(&run));
}
