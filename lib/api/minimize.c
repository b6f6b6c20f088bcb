/*
 * Minimal puzzles: those from which no given can go, or with -c no clue either.
 *
 * Classic 9x9s without marks are minimised a whole job at a time, which keeps
 * the SIMD lanes full; each task's puzzle is then already minimal when it is
 * answered. Any other puzzle is minimised on its own, in its answer.
 */
#include <stdlib.h>

#include "api/notes.h"
#include "api/verbs.h"
#include "base/clock.h"
#include "base/number.h"
#include "hunt/minimals.h"
#include "hunt/remove_clues.h"
#include "puzzle/notation.h"

struct settings {
	bool all, with_clues;
	bool seeded;   /* else givens and clues are tried in order */
	uint64_t seed; /* with a record's number, it gives a random order */
	enum sdk_symmetry symmetry;
	double seconds;
};

static bool
goes_in_bulk(const struct sdk_task *task)
{
	return sdk_task_verdict(task, 2) == SDK_VERDICT_UNIQUE &&
	    task->puzzle.marks == NULL &&
	    sdk_rules_are_classic(task->puzzle.rules);
}

/* Returns the record's random stream, for ordering its clues next. */
static struct sdk_random
set_up(struct sdk_reduction *reduction, const struct settings *settings,
    const struct sdk_task *task, uint64_t number)
{
	size_t cells = (size_t)task->puzzle.rules->grid.cells;
	struct sdk_random random = sdk_random_stream(settings->seed, number);

	memcpy(reduction->puzzle, task->puzzle.cells, cells);
	memcpy(reduction->solution, task->solution, cells);
	reduction->marks = task->puzzle.marks;
	if (settings->seeded)
		sdk_random_order(&random, reduction->order, (int)cells);
	else
		for (size_t cell = 0; cell < cells; cell++)
			reduction->order[cell] = (uint16_t)cell;
	return random;
}

/* Refuses a record, or puts its puzzle first and drops its implied marks. */
static void
prepare_record(const struct settings *settings, struct sdk_batch *batch,
    struct sdk_record *record, struct sdk_task *task)
{
	if (sdk_record_is_failure(record))
		return;
	if (!sdk_has_symmetry(sdk_record_grid(record), settings->symmetry)) {
		sdk_batch_refuse(batch, record, SDK_SYMMETRY_LACKING);
		*task = (struct sdk_task){ 0 };
		return;
	}
	if (sdk_partner_has_blanks(record))
		sdk_put_puzzle_first(batch, record);
	if (task->count == 1 || task->gave_up) {
		sdk_drop_implied_marks(batch, record);
		task->puzzle = record->puzzle;
	}
}

static void
minimize_in_bulk(struct sdk_job *job, void *context)
{
	const struct settings *settings = context;
	const struct sdk_removal_options how = {
		.rules = &sdk_plain_rules[SDK_CLASSIC],
		.symmetry = settings->symmetry,
		.level = job->caller->level
	};
	struct sdk_task *tasks = job->slice.tasks;
	size_t count = job->slice.count, bulk = 0;

	for (size_t i = 0; i < count; i++) {
		prepare_record(
		    settings, &job->batch, &job->slice.records[i], &tasks[i]);
		bulk += goes_in_bulk(&tasks[i]);
	}
	if (bulk == 0)
		return;

	struct sdk_reduction *reductions = malloc(bulk * sizeof *reductions);

	for (size_t i = 0, next = 0; reductions != NULL && i < count; i++)
		if (goes_in_bulk(&tasks[i]))
			set_up(&reductions[next++], settings, &tasks[i],
			    job->slice.first_number + i);

	bool done =
	    reductions != NULL && sdk_remove_givens(&how, reductions, bulk);

	for (size_t i = 0, next = 0; done && i < count; i++) {
		if (!goes_in_bulk(&tasks[i]))
			continue;

		struct sdk_span cells = { reductions[next++].puzzle,
			SDK_CLASSIC_CELLS };

		tasks[i].puzzle.cells = sdk_batch_keep(&job->batch, cells).text;
	}
	job->batch.failed |= !done;
	free(reductions);
}

/* Writes what is left of a record, and how many givens and clues went. */
static void
put_minimal(const struct sdk_request *r, const struct sdk_rules *rules,
    const char *cells)
{
	const struct sdk_puzzle *whole = &r->record->puzzle;
	struct sdk_buffer *out = &r->job->out;
	int gone = sdk_count_blanks(&whole->rules->grid, cells) -
	    sdk_count_blanks(&whole->rules->grid, whole->cells) +
	    whole->rules->count - rules->count;
	char column[16], *end = column + sizeof column;
	char *at = sdk_number_before(end, (uint64_t)gone);

	*--at = '\t';
	if (rules == whole->rules) {
		sdk_record_put(
		    out, r->record, cells, sdk_span_between(at, end));
		return;
	}
	sdk_put_puzzle(out, rules, cells);
	sdk_buffer_add_span(out, sdk_span_between(at, end));
	sdk_put_notes_under(out, r->record, rules);
	sdk_buffer_putc(out, '\n');
}

/*
 * Removing a clue may make another clue or a given needless, as when the dots
 * of a negative rule follow that rule. So both are tried until no clue goes.
 */
static enum sdk_status
minimize_alone(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	const struct sdk_rules *whole = r->task->puzzle.rules;
	struct sdk_removal_options how = { .rules = whole,
		.symmetry = settings->symmetry,
		.level = r->job->caller->level,
		.deadline = sdk_deadline_in(settings->seconds) };
	struct sdk_reduction reduction;
	struct sdk_random random =
	    set_up(&reduction, settings, r->task, sdk_record_number(r));
	enum sdk_status status = SDK_STATUS_OK;

	for (bool again = true; again;) {
		const struct sdk_rules *fewer = NULL;

		if (!sdk_remove_givens(&how, &reduction, 1))
			status = sdk_deadline_passed(how.deadline)
			    ? SDK_STATUS_GAVE_UP
			    : SDK_STATUS_SYSTEM;
		else if (settings->with_clues)
			status = sdk_remove_clues(&how, &reduction,
			    settings->seeded ? &random : NULL, &fewer);
		again = fewer != NULL;
		if (!again && status == SDK_STATUS_OK)
			put_minimal(r, how.rules, reduction.puzzle);
		if (how.rules != whole)
			sdk_rules_free(how.rules);
		how.rules = fewer;
	}
	return status;
}

static double
write_listed(const char *cells, void *context)
{
	const struct sdk_request *r = context;

	put_minimal(r, r->record->puzzle.rules, cells);
	return sdk_flush(r->job);
}

static void
write_all(struct sdk_request r)
{
	const struct settings *settings = r.context;
	const struct sdk_visitor visitor = { write_listed, sdk_show_output,
		&r };

	sdk_end_search(&r,
	    sdk_list_minimals(&r.record->puzzle, settings->symmetry,
	        r.job->caller->level, settings->seconds, &visitor),
	    "not all the minimal puzzles were found in time");
}

static bool
has_work_left(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	const char *cells = r->task->puzzle.cells;

	if (sdk_task_verdict(r->task, 2) != SDK_VERDICT_UNIQUE)
		return false;

	/* Even a classic 9x9 misses the bulk step if its solve was deferred. */
	if (cells == r->record->puzzle.cells)
		return true;

	/* If no given went, the puzzle is the only minimal one inside it. */
	return settings->all &&
	    memcmp(cells, r->record->puzzle.cells, SDK_CLASSIC_CELLS) != 0;
}

static void
write_verdict(const struct sdk_request *r, enum sdk_verdict verdict)
{
	if (verdict == SDK_VERDICT_UNSOLVABLE)
		sdk_say_clash(r, &r->task->puzzle);
	sdk_note_verdict(r, verdict);
	sdk_put_columns(r, sdk_verdicts[verdict].column);
}

static void
answer(const struct sdk_request *r)
{
	const struct settings *settings = r->context;
	enum sdk_verdict verdict = sdk_task_verdict(r->task, 2);

	if (verdict != SDK_VERDICT_UNIQUE) {
		write_verdict(r, verdict);
	} else if (!has_work_left(r)) {
		put_minimal(r, r->task->puzzle.rules, r->task->puzzle.cells);
	} else if (settings->all) {
		write_all(*r);
	} else {
		enum sdk_status status = minimize_alone(r);

		r->job->batch.failed |= status == SDK_STATUS_SYSTEM;
		if (status == SDK_STATUS_GAVE_UP)
			write_verdict(r, SDK_VERDICT_GAVE_UP);
	}
}

int
sdk_minimize_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	struct settings s = { .symmetry = SDK_NO_SYMMETRY };

	for (int c; (c = options->next(options, "acr:t:y:")) != -1;) {
		s.seeded |= c == 'r';
		if (c == 'a')
			s.all = true;
		else if (c == 'c')
			s.with_clues = true;
		else if (c == 'r')
			s.seed = sdk_option_number(options, 0, UINT64_MAX);
		else if (c == 't')
			s.seconds = sdk_option_seconds(options);
		else
			s.symmetry = sdk_option_symmetry(options);
	}
	if (s.all && s.with_clues)
		sdk_options_refuse(options, "-a and -c do not go together");

	const struct sdk_filter filter = { .answer = answer,
		.context = &s,
		.goal = { .limit = 2, .seconds = s.seconds },
		.wants_solutions = true,
		.prepare = minimize_in_bulk,
		.is_slow = has_work_left,
		.block_size = 32768 };

	return caller->run(caller, &filter);
}
