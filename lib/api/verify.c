/* Checking solutions, and their givens where the puzzles are known. */
#include "api/answers.h"
#include "api/call.h"
#include "api/grids.h"
#include "record/rules_suffix.h"

static void
write_validity(const struct sdk_request *r)
{
	const bool *quiet = r->context;
	struct sdk_buffer *columns = &r->job->scratch;

	columns->len = 0;
	sdk_buffer_puts(columns, "\tinvalid\t");
	if (sdk_answers_solve(r->record, NULL, *quiet, columns)) {
		if (!*quiet)
			sdk_put_columns(r, sdk_span_of("\tvalid\t-"));
		return;
	}
	r->job->batch.failed |= columns->failed;
	sdk_note_verdict(r, SDK_VERDICT_INVALID);
	if (!*quiet)
		sdk_put_columns(r, sdk_buffer_span(columns));
}

static void
write_nothing(const struct sdk_request *r)
{
	(void)r;
}

int
sdk_verify_verb(struct sdk_options *options, struct sdk_caller *caller)
{
	bool quiet = false;
	struct sdk_filter filter = { .answer = write_validity,
		.context = &quiet };

	while (options->next(options, "q") != -1) {
		quiet = true;
		filter.pass = write_nothing;
	}
	return caller->run(caller, &filter);
}

/* `set` is the puzzle, or NULL. The solution's own notes must hold as well. */
static enum sdk_result
judge(struct sdk_record *solved, const struct sdk_record *set,
    struct sdk_buffer *faults)
{
	faults->len = 0;
	if (set != NULL) {
		struct sdk_puzzle posed = sdk_record_posed(set);

		if (sdk_rules_join(&solved->puzzle, &posed) != NULL)
			return SDK_MALFORMED;
		posed.rules = solved->puzzle.rules;
		if (!sdk_answers_solve(solved, &posed, true, faults))
			return SDK_NO;
		if (solved->notes.len == 0)
			return SDK_YES;
	}
	return sdk_answers_solve(solved, NULL, true, faults) ? SDK_YES : SDK_NO;
}

static enum sdk_result
verify_one(struct sdk_batch *batch, struct sdk_reader **reader,
    const char *solution, const char *puzzle)
{
	char givens[SDK_MAX_CELLS], cells[SDK_MAX_CELLS];
	struct sdk_record set =
	    sdk_grid_string_read(batch, reader, puzzle, NULL, givens);
	struct sdk_record solved = sdk_grid_string_read(
	    batch, reader, solution, set.puzzle.rules, cells);

	if (sdk_record_is_failure(&solved))
		return SDK_MALFORMED;
	if (puzzle == NULL)
		return judge(&solved, NULL, &batch->scratch);

	/* A puzzle of bare cells may need the solution's rules to be read. */
	if (sdk_record_is_failure(&set) ||
	    !sdk_grids_agree(sdk_record_grid(&set), sdk_record_grid(&solved)))
		set = sdk_grid_string_read(
		    batch, reader, puzzle, solved.puzzle.rules, givens);
	return sdk_record_is_failure(&set)
	    ? SDK_MALFORMED
	    : judge(&solved, &set, &batch->scratch);
}

enum sdk_result
sdk_verify(size_t count, const char *const solutions[],
    const char *const puzzles[], enum sdk_result results[])
{
	struct sdk_batch batch = { 0 };
	struct sdk_reader *reader = NULL;
	enum sdk_result worst = SDK_YES;

	for (size_t i = 0; i < count && worst != SDK_NO_MEMORY; i++) {
		sdk_batch_reset(&batch, NULL);
		results[i] = verify_one(&batch, &reader, solutions[i],
		    puzzles != NULL ? puzzles[i] : NULL);
		if (batch.failed || batch.scratch.failed)
			results[i] = SDK_NO_MEMORY;
		worst = results[i] > worst ? results[i] : worst;
	}
	sdk_reader_free(reader);
	sdk_batch_free(&batch);
	return worst;
}
