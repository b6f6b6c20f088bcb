/* Pencil marks: the candidates of each cell. */
#include "puzzle/marks.h"

#include "api/verbs.h"
#include "record/marks_note.h"
#include "solve/pencil_marks.h"

struct settings {
	bool singles, exact;
	struct sdk_goal goal;
};

/* Only a puzzle with several solutions needs more than its task. */
static enum sdk_status
find_exact_marks(const struct sdk_request *r, sdk_digits *marks)
{
	const struct settings *settings = r->context;
	const struct sdk_task *task = r->task;
	bool gave_up = task->gave_up;

	if (task->count > 1 &&
	    !sdk_exact_marks(&task->puzzle, &settings->goal, marks, &gave_up))
		return SDK_STATUS_SYSTEM;
	if (gave_up || task->count > 1)
		return gave_up ? SDK_STATUS_GAVE_UP : SDK_STATUS_OK;

	for (int i = 0; i < task->puzzle.rules->grid.cells; i++)
		marks[i] =
		    task->count > 0 ? sdk_symbol_set(task->solution[i]) : 0;
	if (task->count == 0 && !sdk_say_clash(r, &task->puzzle))
		sdk_batch_add_message(&r->job->batch, r->record->line,
		    "there is no solution, so no cell has a mark");
	return SDK_STATUS_OK;
}

static void
write_marks(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	struct sdk_buffer *out = &r->job->out;
	struct sdk_puzzle puzzle = sdk_record_posed(r->record);
	const char *column_1 = r->record->puzzle.cells;
	const char *position = sdk_record_position(r->record);
	enum sdk_status status = SDK_STATUS_OK;
	char cells[SDK_MAX_CELLS];
	sdk_digits marks[SDK_MAX_CELLS];

	/* A game's marks are the player's, so they belong to its position. */
	if (position != NULL) {
		puzzle.cells = position;
		puzzle.marks = r->record->puzzle.marks;
	}
	if (settings->singles) {
		if (!sdk_place_singles(&puzzle, cells)) {
			r->job->batch.failed = true;
			return;
		}
		column_1 = column_1 == puzzle.cells ? cells : column_1;
		puzzle.cells = cells;
	}
	if (settings->exact)
		status = find_exact_marks(r, marks);
	else
		sdk_puzzle_candidates(&puzzle, marks);
	if (status != SDK_STATUS_OK) {
		sdk_end_search(
		    r, status, "the exact marks were not found in time");
		return;
	}

	sdk_put_puzzle(out, puzzle.rules, column_1);
	sdk_buffer_putc(out, '\t');
	sdk_marks_write(out, &puzzle.rules->grid, marks);
	sdk_notes_put_unmarked(out, &puzzle.rules->grid, r->record->notes);
	sdk_buffer_putc(out, '\n');
}

static bool
has_several_solutions(const struct sdk_request *r)
{
	return r->task != NULL && r->task->count > 1;
}

int
sdk_marks_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct settings s = { .singles = false };

	for (int c; (c = options->next(options, "st:x")) != -1;) {
		if (c == 's')
			s.singles = true;
		else if (c == 'x')
			s.exact = true;
		else
			s.goal.seconds = sdk_option_seconds(options);
	}
	s.goal.limit = s.exact ? 2 : 0;
	s.goal.level = caller->level;

	const struct sdk_filter filter = { .answer = write_marks,
		.context = &s,
		.goal = s.goal,
		.wants_solutions = true,
		.is_slow = has_several_solutions };

	return caller->run(caller, &filter);
}
