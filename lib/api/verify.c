/* The installed function that checks solutions. */
#include "api/answers.h"
#include "api/grids.h"
#include "record/rules_suffix.h"
#include "sdk.h"

/* The solution's record may have a partner and marks too, and all must hold. */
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
verify_one(struct sdk_grids *grids, const char *solution, const char *puzzle)
{
	char givens[SDK_MAX_CELLS], cells[SDK_MAX_CELLS];
	struct sdk_record set = sdk_grids_read(grids, puzzle, NULL, givens);
	struct sdk_record solved =
	    sdk_grids_read(grids, solution, set.puzzle.rules, cells);

	if (sdk_record_is_failure(&solved))
		return SDK_MALFORMED;
	if (puzzle == NULL)
		return judge(&solved, NULL, &grids->batch.scratch);

	/* Only the other's rules may tell what grid bare cells spell. */
	if (sdk_record_is_failure(&set) ||
	    !sdk_grids_agree(sdk_record_grid(&set), sdk_record_grid(&solved)))
		set =
		    sdk_grids_read(grids, puzzle, solved.puzzle.rules, givens);
	return sdk_record_is_failure(&set)
	    ? SDK_MALFORMED
	    : judge(&solved, &set, &grids->batch.scratch);
}

enum sdk_result
sdk_verify(size_t count, const char *const solutions[],
    const char *const puzzles[], enum sdk_result results[])
{
	struct sdk_grids grids = { 0 };
	enum sdk_result worst = SDK_YES;

	for (size_t i = 0; i < count && worst != SDK_NO_MEMORY; i++) {
		sdk_batch_reset(&grids.batch, NULL);
		results[i] = verify_one(
		    &grids, solutions[i], puzzles != NULL ? puzzles[i] : NULL);
		if (grids.batch.failed || grids.batch.scratch.failed)
			results[i] = SDK_NO_MEMORY;
		worst = results[i] > worst ? results[i] : worst;
	}
	sdk_grids_free(&grids);
	return worst;
}
