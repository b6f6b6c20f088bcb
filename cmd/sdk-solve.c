/* sdk-solve: solutions, by one of four engines. */
#include <strings.h>

#include "cli/cli.h"
#include "hunt/notes.h"
#include "solve/reference.h"

static const struct cli_tool tool = {
	"sdk-solve",
	"1ae:j:kn:t:",
	"[-1ak] [-e engine] [-j threads] [-n max] [-t seconds] [file ...]",
	"Solve puzzles. Write each solution with a verdict: unique, solved,\n"
	"multiple, unsolvable or gave-up.\n\n"
	"  -1          stop at the first solution; do not prove it unique\n"
	"  -a          write a record for every solution\n"
	"  -n MAX      the same, but at most MAX for each puzzle\n"
	"  -k          keep the puzzle, as column 3\n"
	"  -e ENGINE   X (the default), or exercise A, B or "
	"C\n" CLI_HELP_SECONDS CLI_HELP_THREADS,
};

struct options {
	sdk_reference_engine *exercise; /* NULL for X */
	struct sdk_goal goal;
	uint64_t listed; /* the most solutions to write, or 0 without -a */
	bool keep;
};

/*
 * Column 1 is about to be replaced, or under -k to be kept as the puzzle.
 * Beside a solution, a game's position would pass for its puzzle.
 */
static void
restate(const struct cli_item *item)
{
	const struct options *options = item->context;

	if (options->keep || sdk_record_position(item->record) != NULL)
		sdk_put_puzzle_first(&item->job->batch, item->record);
	if (item->job->batch.failed)
		cli_out_of_memory();
}

static inline void
write_answer(
    const struct cli_item *item, const char *cells, enum sdk_verdict verdict)
{
	const struct options *options = item->context;
	struct sdk_buffer *out = &item->job->out;

	cli_note_verdict(item, verdict);
	if (sdk_partner_has_blanks(item->record))
		restate(item);
	if (!options->keep) {
		sdk_record_put(
		    out, item->record, cells, sdk_verdicts[verdict].column);
		return;
	}
	sdk_put_puzzle(out, item->record->puzzle.rules, cells);
	sdk_buffer_add_span(out, sdk_verdicts[verdict].column);
	sdk_buffer_putc(out, '\t');
	sdk_record_pass(out, item->record);
}

static void
list_solution(const char *solution, void *context)
{
	const struct cli_item *item = context;

	write_answer(item, solution, SDK_VERDICT_MULTIPLE);
	cli_job_flush(item->job);
}

static void
list_solutions(struct cli_item item)
{
	const struct options *options = item.context;
	struct sdk_task task = { .puzzle = item.task->puzzle };
	struct sdk_goal goal = options->goal;

	goal.limit = options->listed;
	goal.visit = list_solution;
	goal.context = &item;
	if (!sdk_solve_batch(&task, 1, &goal))
		cli_out_of_memory();
	if (task.gave_up)
		write_answer(&item, task.puzzle.cells, SDK_VERDICT_GAVE_UP);
}

static bool
needs_listing(const struct cli_item *item)
{
	const struct options *options = item->context;

	return options->listed > 0 && item->task->count > 1;
}

static void
answer_from_x(const struct cli_item *item)
{
	const struct options *options = item->context;
	const struct sdk_task *task = item->task;
	enum sdk_verdict verdict = sdk_task_verdict(task, options->goal.limit);

	if (verdict == SDK_VERDICT_UNSOLVABLE)
		cli_say_clash(item, &task->puzzle);
	if (needs_listing(item))
		list_solutions(*item);
	else
		write_answer(item,
		    task->count > 0 ? task->solution : task->puzzle.cells,
		    verdict);
}

static void
answer_from_exercise(const struct cli_item *item)
{
	const struct options *options = item->context;
	const struct sdk_puzzle puzzle = sdk_record_posed(item->record);
	const struct sdk_grid *grid = &puzzle.rules->grid;
	enum sdk_verdict verdict = SDK_VERDICT_UNSOLVABLE;
	char cells[SDK_MAX_CELLS];

	memcpy(cells, puzzle.cells, (size_t)grid->cells);
	if (!cli_say_clash(item, &puzzle))
		verdict =
		    options->exercise(grid->size, cells, options->goal.seconds);
	write_answer(item, verdict == SDK_VERDICT_SOLVED ? cells : puzzle.cells,
	    verdict);
}

static sdk_reference_engine *
engine_named(const char *name)
{
	if (strcasecmp(name, "A") == 0)
		return sdk_engine_a;
	if (strcasecmp(name, "B") == 0)
		return sdk_engine_b;
	if (strcasecmp(name, "C") == 0)
		return sdk_engine_c;
	if (strcasecmp(name, "X") != 0)
		cli_usage_error("-e takes A, B, C or X, not '%s'", name);
	return NULL;
}

static void
set_option(struct options *options, int option)
{
	switch (option) {
	case '1':
		options->goal.limit = 1;
		options->goal.repeatable = false;
		break;
	case 'a':
		if (options->listed == 0)
			options->listed = SDK_NO_LIMIT;
		break;
	case 'e':
		options->exercise = engine_named(optarg);
		break;
	case 'k':
		options->keep = true;
		break;
	case 'n':
		options->listed = cli_limit(option);
		break;
	default:
		options->goal.seconds = cli_seconds(option);
	}
}

int
main(int argc, char *argv[])
{
	struct options options = { .goal = { .limit = 2, .repeatable = true } };

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;)
		set_option(&options, c);
	if (options.listed > 0 &&
	    (options.goal.limit == 1 || options.exercise != NULL))
		cli_usage_error("-a and -n need engine X, and not -1");
	options.goal.level = cli_level();

	const struct cli_filter with_x = { .answer = answer_from_x,
		.context = &options,
		.takes = CLI_EVERYTHING,
		.is_slow = options.listed > 0 ? needs_listing : NULL,
		.goal = options.goal,
		.wants_solutions = true };
	const struct cli_filter with_exercise = { .answer =
		                                      answer_from_exercise,
		.context = &options,
		.takes = CLI_ANY_SIZE,
		.name = "this engine",
		.is_slow = cli_always,
		.block_size = 2048 };

	return cli_finish(
	    cli_filter(options.exercise != NULL ? &with_exercise : &with_x,
	        argv + optind));
}
