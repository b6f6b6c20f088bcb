/* Solutions, by engine X or by one of the reference engines. */
#include "api/call.h"
#include "api/grids.h"
#include "api/notes.h"
#include "solve/reference.h"

struct settings {
	sdk_reference_engine *engine; /* NULL for X */
	struct sdk_goal goal;
	uint64_t listed; /* the most solutions to write, or 0 without -a */
	bool keep;       /* the puzzle, as column 3 */
};

static inline void
write_answer(
    const struct sdk_request *r, const char *cells, enum sdk_verdict verdict)
{
	const struct settings *settings = r->context;
	struct sdk_buffer *out = &r->job->out;

	sdk_note_verdict(r, verdict);

	/*
	 * -k keeps column 1, so the puzzle must be there. And a game's position
	 * must go, since beside a solution it would be taken for the puzzle.
	 */
	if (sdk_partner_has_blanks(r->record) &&
	    (settings->keep || sdk_record_position(r->record) != NULL))
		sdk_put_puzzle_first(&r->job->batch, r->record);
	if (!settings->keep) {
		sdk_record_put(
		    out, r->record, cells, sdk_verdicts[verdict].column);
		return;
	}
	sdk_put_puzzle(out, r->record->puzzle.rules, cells);
	sdk_buffer_add_span(out, sdk_verdicts[verdict].column);
	sdk_buffer_putc(out, '\t');
	sdk_record_pass(out, r->record);
}

static void
list_solution(const char *solution, void *context)
{
	const struct sdk_request *r = context;

	write_answer(r, solution, SDK_VERDICT_MULTIPLE);
	sdk_flush(r->job);
}

static void
list_solutions(struct sdk_request r)
{
	const struct settings *settings = r.context;
	struct sdk_task task = { .puzzle = r.task->puzzle };
	struct sdk_goal goal = settings->goal;

	goal.limit = settings->listed;
	goal.level = r.job->caller->level;
	goal.visit = list_solution;
	goal.context = &r;
	if (!sdk_solve_batch(&task, 1, &goal))
		r.job->batch.failed = true;
	else if (task.gave_up)
		write_answer(&r, task.puzzle.cells, SDK_VERDICT_GAVE_UP);
}

static bool
needs_listing(const struct sdk_request *r)
{
	const struct settings *settings = r->context;

	return settings->listed > 0 && r->task->count > 1;
}

static void
answer_from_x(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	const struct sdk_task *task = r->task;
	enum sdk_verdict verdict = sdk_task_verdict(task, settings->goal.limit);

	if (verdict == SDK_VERDICT_UNSOLVABLE)
		sdk_say_clash(r, &task->puzzle);
	if (needs_listing(r))
		list_solutions(*r);
	else
		write_answer(r,
		    task->count > 0 ? task->solution : task->puzzle.cells,
		    verdict);
}

static void
answer_from_reference(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	const struct sdk_puzzle puzzle = sdk_record_posed(r->record);
	const struct sdk_grid *grid = &puzzle.rules->grid;
	enum sdk_verdict verdict = SDK_VERDICT_UNSOLVABLE;
	char cells[SDK_MAX_CELLS];

	memcpy(cells, puzzle.cells, (size_t)grid->cells);
	if (!sdk_say_clash(r, &puzzle))
		verdict =
		    settings->engine(grid->size, cells, settings->goal.seconds);
	write_answer(
	    r, verdict == SDK_VERDICT_SOLVED ? cells : puzzle.cells, verdict);
}

static sdk_reference_engine *
read_engine(struct sdk_options *options)
{
	if (sdk_option_is(options, "A"))
		return sdk_engine_a;
	if (sdk_option_is(options, "B"))
		return sdk_engine_b;
	if (sdk_option_is(options, "C"))
		return sdk_engine_c;
	if (!sdk_option_is(options, "X"))
		sdk_option_expected(options, "A, B, C or X");
	return NULL;
}

int
sdk_solve_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct settings s = { .goal.limit = 2 };

	for (int c; (c = options->next(options, "1ae:kn:t:")) != -1;) {
		if (c == '1')
			s.goal.limit = 1;
		else if (c == 'a')
			s.listed = s.listed > 0 ? s.listed : SDK_NO_LIMIT;
		else if (c == 'e')
			s.engine = read_engine(options);
		else if (c == 'k')
			s.keep = true;
		else if (c == 'n')
			s.listed = sdk_option_limit(options);
		else
			s.goal.seconds = sdk_option_seconds(options);
	}
	if (s.listed > 0 && (s.goal.limit == 1 || s.engine != NULL))
		sdk_options_refuse(
		    options, "-a and -n need engine X, and not -1");
	s.goal.repeatable = s.goal.limit > 1;

	const struct sdk_filter with_x = { .answer = answer_from_x,
		.context = &s,
		.goal = s.goal,
		.wants_solutions = true,
		.is_slow = s.listed > 0 ? needs_listing : NULL };
	const struct sdk_filter with_reference = { .answer =
		                                       answer_from_reference,
		.context = &s,
		.unsupported = SDK_PENCIL_MARKS | SDK_VARIANT_RULES,
		.name = "this engine",
		.is_slow = sdk_always,
		.block_size = 2048 };

	return caller->run(
	    caller, s.engine != NULL ? &with_reference : &with_x);
}

static void
store_solution(const struct sdk_request *r)
{
	char *const *const *solutions = r->context;

	if (r->task->count > 0)
		sdk_grid_string_overwrite((*solutions)[sdk_record_number(r)],
		    sdk_record_grid(r->record), r->task->solution);
	sdk_note_verdict(r, sdk_task_verdict(r->task, 2));
}

enum sdk_result
sdk_solve_within(size_t count, const char *const puzzles[], double seconds,
    char *const solutions[], enum sdk_result results[])
{
	const struct sdk_filter filter = { .answer = store_solution,
		.context = &solutions,
		.goal = { .limit = 2, .repeatable = true, .seconds = seconds },
		.wants_solutions = true };

	for (size_t i = 0; i < count; i++)
		if (puzzles[i] != NULL)
			memcpy(
			    solutions[i], puzzles[i], strlen(puzzles[i]) + 1);
	return sdk_call_on_grids(&filter, count, puzzles, results);
}

enum sdk_result
sdk_solve(size_t count, const char *const puzzles[], char *const solutions[],
    enum sdk_result results[])
{
	return sdk_solve_within(count, puzzles, 0, solutions, results);
}
