/* sdk-minimize: puzzles from which no given can go. */
#include <stdlib.h>

#include "base/clock.h"
#include "base/number.h"
#include "base/random.h"
#include "cli/cli.h"
#include "transform/minimals.h"
#include "transform/minimize.h"
#include "transform/notes.h"

static const struct cli_tool tool = {
	"sdk-minimize",
	"aj:r:t:y:",
	"[-a] [-j threads] [-r seed] [-t seconds] [-y symmetry] [file ...]",
	"Remove givens for as long as the solution stays unique. Write a "
	"minimal\n"
	"puzzle and how many givens went, or else the puzzle and its "
	"verdict.\n\n"
	"  -a          write every minimal puzzle inside each puzzle\n"
	"  -r SEED     try the givens in a random order, not row by row\n"
	"  -y SYMMETRY remove givens in sets: none (the default), rotate, "
	"quarter,\n"
	"              mirror, diagonal, anti-diagonal or "
	"full\n" CLI_HELP_SECONDS CLI_HELP_THREADS,
};

struct options {
	bool all, seeded;
	uint64_t seed;
	enum sdk_symmetry symmetry;
	double seconds;
};

static bool
is_unique(const struct sdk_task *task)
{
	return sdk_task_verdict(task, 2) == SDK_VERDICT_UNIQUE;
}

/* These are minimised a block at a time, and the rest each on its own. */
static bool
is_quick(const struct sdk_task *task)
{
	return is_unique(task) && task->puzzle.marks == NULL &&
	    sdk_rules_are_classic(task->puzzle.rules);
}

static void
set_up(struct sdk_carving *carving, const struct options *options,
    const struct sdk_task *task, uint64_t number)
{
	size_t cells = (size_t)task->puzzle.rules->grid.cells;
	struct sdk_random random = sdk_random_stream(options->seed, number);

	memcpy(carving->puzzle, task->puzzle.cells, cells);
	memcpy(carving->solution, task->solution, cells);
	carving->marks = task->puzzle.marks;
	if (options->seeded)
		sdk_random_order(&random, carving->order, (int)cells);
	else
		for (size_t cell = 0; cell < cells; cell++)
			carving->order[cell] = (uint16_t)cell;
}

/* Returns false if time ran out. */
static bool
minimize(const struct options *options, const struct sdk_rules *rules,
    double deadline, struct sdk_carving *carvings, size_t count)
{
	const struct sdk_minimizing how = { .rules = rules,
		.symmetry = options->symmetry,
		.level = cli_level(),
		.deadline = deadline };
	bool done = sdk_minimize(&how, carvings, count);

	if (!done && !sdk_deadline_passed(deadline))
		cli_out_of_memory();
	return done;
}

/* Replaces the puzzle of each quick task by a minimal one. */
static void
minimize_quick(struct cli_job *job, const struct options *options, size_t count)
{
	const struct cli_share *share = &job->share;
	struct sdk_carving *carvings = malloc(count * sizeof *carvings),
	                   *next = carvings;

	if (carvings == NULL)
		cli_out_of_memory();
	for (size_t i = 0; i < share->count; i++)
		if (is_quick(&share->tasks[i]))
			set_up(next++, options, &share->tasks[i],
			    cli_record_number(job, &share->records[i]));
	minimize(options, &sdk_plain_rules[SDK_CLASSIC], 0, carvings, count);
	next = carvings;
	for (size_t i = 0; i < share->count; i++) {
		if (!is_quick(&share->tasks[i]))
			continue;

		struct sdk_span cells = { next++->puzzle, SDK_CLASSIC_CELLS };

		share->tasks[i].puzzle.cells =
		    sdk_batch_keep(&job->batch, cells).text;
	}
	free(carvings);
}

static void
prepare(struct cli_job *job, void *context)
{
	const struct cli_share *share = &job->share;
	const struct options *options = context;
	size_t quick = 0;

	for (size_t i = 0; i < share->count; i++) {
		struct sdk_record *record = &share->records[i];
		struct sdk_task *task = &share->tasks[i];

		if (sdk_record_is_failure(record))
			continue;
		if (!sdk_has_symmetry(
		        sdk_record_grid(record), options->symmetry)) {
			sdk_batch_refuse(
			    &job->batch, record, SDK_SYMMETRY_LACKING);
			*task = (struct sdk_task){ 0 };
			continue;
		}
		if (sdk_partner_has_blanks(record))
			sdk_put_puzzle_first(&job->batch, record);
		if (is_unique(task) || task->gave_up) {
			sdk_drop_implied_marks(&job->batch, record);
			task->puzzle = record->puzzle;
		}
		quick += is_quick(task);
	}
	if (quick > 0)
		minimize_quick(job, options, quick);
	if (job->batch.failed)
		cli_out_of_memory();
}

static int
givens_gone(const struct cli_item *item, const char *minimal)
{
	const struct sdk_grid *grid = sdk_record_grid(item->record);

	return sdk_count_blanks(grid, minimal) -
	    sdk_count_blanks(grid, item->record->puzzle.cells);
}

static void
write_minimal(const struct cli_item *item, const char *minimal)
{
	char column[16], *end = column + sizeof column;
	char *at = sdk_number_before(end, (uint64_t)givens_gone(item, minimal));

	*--at = '\t';
	sdk_record_put(
	    &item->job->out, item->record, minimal, sdk_span_between(at, end));
}

static bool
write_one(const struct cli_item *item)
{
	const struct options *options = item->context;
	struct sdk_carving carving;

	set_up(&carving, options, item->task,
	    cli_record_number(item->job, item->record));
	if (!minimize(options, item->task->puzzle.rules,
	        sdk_deadline_in(options->seconds), &carving, 1))
		return false;
	write_minimal(item, carving.puzzle);
	return true;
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

	write_minimal(outlet->item, minimal);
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
		.symmetry = options->symmetry,
		.level = cli_level(),
		.deadline = sdk_deadline_in(options->seconds),
		.visit = write_listed,
		.pause = show_listed };
	struct outlet outlet = { item, &listing.deadline };

	listing.context = &outlet;
	if (!sdk_list_minimals(&listing))
		cli_out_of_memory();
	return !listing.gave_up;
}

/*
 * prepare() has made a quick task's puzzle minimal, but not its record's.
 * If no given went, that is the only minimal puzzle inside it.
 */
static bool
has_work_left(const struct cli_item *item)
{
	const struct options *options = item->context;

	if (!is_quick(item->task))
		return is_unique(item->task);
	return options->all && givens_gone(item, item->task->puzzle.cells) > 0;
}

/* Returns false if time ran out. */
static bool
write_minimals(const struct cli_item *item)
{
	const struct options *options = item->context;

	if (has_work_left(item))
		return options->all ? write_all(item) : write_one(item);
	write_minimal(item, item->task->puzzle.cells);
	return true;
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
	case 'r':
		options->seed = cli_number(option, 0, UINT64_MAX);
		options->seeded = true;
		break;
	case 't':
		options->seconds = cli_seconds(option);
		break;
	default:
		options->symmetry = sdk_symmetry_named(optarg);
		if (options->symmetry == SDK_SYMMETRIES)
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

	const struct cli_filter filter = { .prepare = prepare,
		.answer = answer,
		.context = &options,
		.takes = CLI_EVERYTHING,
		.is_slow = has_work_left,
		.goal = { .limit = 2, .seconds = options.seconds },
		.wants_solutions = true,
		.block_size = 32768 };

	return cli_finish(cli_filter(&filter, argv + optind));
}
