/* sdk-minimize: puzzles from which no given can go, or no clue either. */
#include "base/clock.h"
#include "cli/cli.h"
#include "hunt/minimals.h"
#include "hunt/reduce.h"

static const struct cli_tool tool = {
	"sdk-minimize",
	"acj:r:t:y:",
	"[-a | -c] [-j threads] [-r seed] [-t seconds] [-y symmetry] [file "
	"...]",
	"Remove givens for as long as the solution stays unique. Write a "
	"minimal\n"
	"puzzle and how many givens went, or else the puzzle and its "
	"verdict.\n\n"
	"  -a          write every minimal puzzle inside each puzzle\n"
	"  -c          then remove and count the needless clues too\n"
	"  -r SEED     try the givens in a random order, not row by row\n"
	"  -y SYMMETRY remove givens in sets: none (the default), rotate, "
	"quarter,\n"
	"              mirror, diagonal, anti-diagonal or "
	"full\n" CLI_HELP_SECONDS CLI_HELP_THREADS,
};

struct options {
	bool all;
	struct sdk_minimize_options how;
};

static void
prepare(struct cli_job *job, void *context)
{
	const struct cli_share *share = &job->share;
	const struct options *options = context;

	sdk_reduce_batch(&options->how, &job->batch, share->records,
	    share->tasks, share->count, cli_record_number(job, share->records));
	if (job->batch.failed)
		cli_out_of_memory();
}

/* Where the minimal puzzles inside one puzzle go. */
struct outlet {
	const struct cli_item *item;
	double *deadline; /* put off while the output waits */
};

static void
write_listed(const char *minimal, void *context)
{
	struct outlet *outlet = context;

	sdk_put_reduced(&outlet->item->job->out, outlet->item->record, minimal);
	sdk_deadline_delay(outlet->deadline, cli_job_flush(outlet->item->job));
}

static void
show_listed(void *context)
{
	struct outlet *outlet = context;

	sdk_deadline_delay(outlet->deadline, cli_job_show(outlet->item->job));
}

static bool
write_all(const struct cli_item *item)
{
	const struct options *options = item->context;
	struct sdk_listing listing = { .puzzle = item->record->puzzle,
		.symmetry = options->how.symmetry,
		.level = cli_level(),
		.deadline = sdk_deadline_in(options->how.seconds),
		.visit = write_listed,
		.pause = show_listed };
	struct outlet outlet = { item, &listing.deadline };

	listing.context = &outlet;
	if (!sdk_list_minimals(&listing))
		cli_out_of_memory();
	return !listing.gave_up;
}

/* If no given went, the puzzle is the only minimal one inside itself. */
static bool
has_work_left(const struct cli_item *item)
{
	const struct options *options = item->context;
	const struct sdk_task *task = item->task;

	if (!sdk_is_reduced_in_bulk(task))
		return sdk_task_verdict(task, 2) == SDK_VERDICT_UNIQUE;
	return options->all &&
	    memcmp(task->puzzle.cells, item->record->puzzle.cells,
	        SDK_CLASSIC_CELLS) != 0;
}

/* Returns false if time ran out. */
static bool
write_minimals(const struct cli_item *item)
{
	const struct options *options = item->context;

	if (options->all && has_work_left(item))
		return write_all(item);
	return sdk_reduce(&options->how, item->record, item->task,
	    cli_record_number(item->job, item->record), &item->job->out);
}

static void
answer(const struct cli_item *item)
{
	const struct options *options = item->context;
	enum sdk_verdict verdict = sdk_task_verdict(item->task, 2);

	if (verdict == SDK_VERDICT_UNSOLVABLE)
		cli_say_clash(item, &item->task->puzzle);
	if (verdict == SDK_VERDICT_UNIQUE) {
		if (write_minimals(item))
			return;
		if (options->all) {
			sdk_batch_give_up(&item->job->batch, item->record,
			    "not all the minimal puzzles were found in time");
			sdk_record_pass(&item->job->out, item->record);
			return;
		}
		verdict = SDK_VERDICT_GAVE_UP;
	}
	cli_note_verdict(item, verdict);
	cli_put_columns(item, sdk_verdicts[verdict].column);
}

static void
set_option(struct options *options, int option)
{
	switch (option) {
	case 'a':
		options->all = true;
		break;
	case 'c':
		options->how.with_clues = true;
		break;
	case 'r':
		options->how.seed = cli_number(option, 0, UINT64_MAX);
		options->how.seeded = true;
		break;
	case 't':
		options->how.seconds = cli_seconds(option);
		break;
	default:
		options->how.symmetry = sdk_symmetry_named(optarg);
		if (options->how.symmetry == SDK_SYMMETRIES)
			cli_usage_error("-y takes " SDK_SYMMETRY_NAMES
			                ", not '%s'",
			    optarg);
	}
}

int
main(int argc, char *argv[])
{
	struct options options = { 0 };

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;)
		set_option(&options, c);
	if (options.all && options.how.with_clues)
		cli_usage_error("-a and -c do not go together");
	options.how.level = cli_level();

	const struct cli_filter filter = { .prepare = prepare,
		.answer = answer,
		.context = &options,
		.takes = CLI_EVERYTHING,
		.is_slow = has_work_left,
		.goal = { .limit = 2, .seconds = options.how.seconds },
		.wants_solutions = true,
		.block_size = 32768 };

	return cli_finish(cli_filter(&filter, argv + optind));
}
