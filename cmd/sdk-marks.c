/* sdk-marks: each puzzle's pencil marks. */
#include "cli/cli.h"
#include "puzzle/marks.h"
#include "record/marks_note.h"
#include "solve/pencil_marks.h"

static const struct cli_tool tool = {
	"sdk-marks",
	"j:st:x",
	"[-sx] [-j threads] [-t seconds] [file ...]",
	"Write each grid with its pencil marks: the candidates of each "
	"cell.\n\n"
	"  -s          place all singles first\n"
	"  -x          exact: only candidates that some solution "
	"uses\n" CLI_HELP_SECONDS CLI_HELP_THREADS,
};

struct options {
	bool singles, exact;
	struct sdk_goal goal;
};

/* Returns false if time ran out. */
static bool
find_exact_marks(const struct cli_item *item, sdk_digits *marks)
{
	const struct options *options = item->context;
	const struct sdk_task *task = item->task;
	bool gave_up = task->gave_up;

	if (task->count > 1 &&
	    !sdk_exact_marks(&task->puzzle, &options->goal, marks, &gave_up))
		cli_out_of_memory();
	if (gave_up || task->count > 1)
		return !gave_up;

	for (int i = 0; i < task->puzzle.rules->grid.cells; i++)
		marks[i] =
		    task->count > 0 ? sdk_symbol_set(task->solution[i]) : 0;
	if (task->count == 0 && !cli_say_clash(item, &task->puzzle))
		sdk_batch_add_message(&item->job->batch, item->record->line,
		    "there is no solution, so no cell has a mark");
	return true;
}

static void
write_marks(const struct cli_item *item)
{
	const struct options *options = item->context;
	struct sdk_buffer *out = &item->job->out;
	struct sdk_puzzle puzzle = sdk_record_posed(item->record);
	const char *shown = item->record->puzzle.cells,
	           *position = sdk_record_position(item->record);
	const struct sdk_grid *grid = &puzzle.rules->grid;
	char cells[SDK_MAX_CELLS];
	sdk_digits marks[SDK_MAX_CELLS];

	/* A game's marks are the player's, so they follow the play. */
	if (position != NULL) {
		puzzle.cells = position;
		puzzle.marks = item->record->puzzle.marks;
	}
	if (options->singles) {
		if (!sdk_place_singles(&puzzle, cells))
			cli_out_of_memory();
		shown = shown == puzzle.cells ? cells : shown;
		puzzle.cells = cells;
	}
	if (!options->exact) {
		sdk_puzzle_candidates(&puzzle, marks);
	} else if (!find_exact_marks(item, marks)) {
		sdk_batch_give_up(&item->job->batch, item->record,
		    "the exact marks were not found in time");
		sdk_record_pass(out, item->record);
		return;
	}

	sdk_put_puzzle(out, puzzle.rules, shown);
	sdk_buffer_putc(out, '\t');
	sdk_marks_write(out, grid, marks);
	sdk_notes_put_unmarked(out, grid, item->record->notes);
	sdk_buffer_putc(out, '\n');
}

static bool
has_several_solutions(const struct cli_item *item)
{
	return item->task != NULL && item->task->count > 1;
}

int
main(int argc, char *argv[])
{
	struct options options = { .goal.limit = 2 };
	struct cli_filter filter = { .answer = write_marks,
		.context = &options,
		.takes = CLI_EVERYTHING,
		.is_slow = has_several_solutions,
		.wants_solutions = true };

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;) {
		if (c == 's')
			options.singles = true;
		else if (c == 'x')
			options.exact = true;
		else
			filter.goal.seconds = options.goal.seconds =
			    cli_seconds(c);
	}
	options.goal.level = cli_level();
	if (options.exact)
		filter.goal = options.goal;
	return cli_finish(cli_filter(&filter, argv + optind));
}
