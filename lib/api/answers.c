#include "api/answers.h"

#include "hunt/notes.h"
#include "puzzle/notation.h"
#include "read/cells/rows.h"
#include "record/marks_note.h"
#include "record/rules_suffix.h"
#include "verify/verify.h"

struct judging {
	const struct sdk_puzzle *puzzle;
	struct sdk_buffer *faults;
	int grid; /* the one in hand, counted from column 1 */
	bool valid;
};

static struct sdk_buffer *
blame(struct judging *j)
{
	if (!j->valid)
		sdk_buffer_puts(j->faults, "; ");
	sdk_buffer_printf(j->faults, "grid %d: ", j->grid);
	j->valid = false;
	return j->faults;
}

/* An answer that brings rules must obey them as well as the puzzle's. */
static void
judge_own_rules(struct judging *j, const struct sdk_text_grid *answer)
{
	const struct sdk_grid *grid = &j->puzzle->rules->grid;
	int side = grid->rows == grid->columns ? grid->rows : 0;
	struct sdk_variant own;

	if (!sdk_variant_read(&own, answer->rules, side)) {
		j->faults->failed |= own.fault[0] == '\0';
		sdk_buffer_puts(blame(j), own.fault);
		return;
	}

	const struct sdk_puzzle puzzle = { own.rules, own.cells, NULL };

	if (!sdk_grids_agree(&own.rules->grid, grid))
		sdk_buffer_puts(blame(j), "its rules are for another shape");
	else if (!sdk_solves(answer->cells, &puzzle))
		sdk_faults_describe(blame(j), answer->cells, &puzzle);
	sdk_rules_free(own.rules);
}

static void
judge_further(struct judging *j, const struct sdk_text_grid *grid)
{
	const struct sdk_grid *shape = &j->puzzle->rules->grid;
	int blanks = sdk_count_blanks(shape, grid->cells);

	if (blanks > 0 && j->puzzle->cells != NULL &&
	    blanks >= sdk_count_blanks(shape, j->puzzle->cells))
		return;
	if (!sdk_solves(grid->cells, j->puzzle))
		sdk_faults_describe(blame(j), grid->cells, j->puzzle);
	else if (grid->rules.len > 0)
		judge_own_rules(j, grid);
}

/* Most records have no third grid, and their partner is not read again. */
static bool
has_two_long_notes(const struct sdk_record *record)
{
	size_t half = (size_t)sdk_record_grid(record)->cells / 2;
	int count = 0;

	if (record->partner == NULL || record->notes.len < 3 * half)
		return false;
	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);)
		count += note.len > half;
	return count >= 2;
}

/* A model's answer may be spread out, in brackets, or among words. */
static bool
holds_grid(struct sdk_text_grid *grid, struct sdk_span note,
    const struct sdk_grid *shape)
{
	const struct sdk_expectation expected = { .named = true,
		.ruled = sdk_grid_is_usual(shape) ? NULL : shape };

	return note.len > (size_t)shape->cells &&
	    (sdk_text_grid_read(grid, note, &expected) == SDK_TEXT_GRID ||
	        sdk_text_grid_read_lines(grid, note, &expected) ==
	            SDK_TEXT_GRID) &&
	    sdk_text_grid_suits(grid, shape) && grid->rules.len == 0;
}

static void
judge_notes(struct judging *j, const struct sdk_record *record)
{
	struct sdk_text_grid other;

	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);) {
		enum sdk_text_kind kind = sdk_note_read(&other, record, note);

		if (kind == SDK_TEXT_OTHER &&
		    holds_grid(&other, note, sdk_record_grid(record))) {
			j->grid++;
			judge_further(j, &other);
		}
		if (kind == SDK_TEXT_GRID && ++j->grid > 2)
			judge_further(j, &other);
		if (kind == SDK_TEXT_DAMAGED &&
		    !sdk_note_resembles_marks(sdk_record_grid(record), note)) {
			j->grid++;
			sdk_buffer_puts(
			    blame(j), "wrong length or stray character");
		}
	}
}

bool
sdk_answers_solve(const struct sdk_record *record,
    const struct sdk_puzzle *puzzle, bool hurry, struct sdk_buffer *faults)
{
	struct sdk_pair pair = sdk_record_pair(record);
	const struct sdk_puzzle own = { record->puzzle.rules, pair.puzzle,
		record->puzzle.marks };
	struct judging j = { puzzle != NULL ? puzzle : &own, faults, 1, true };

	j.valid = sdk_solves(pair.solution, j.puzzle);
	if (!j.valid && hurry)
		return false;
	if (!j.valid)
		sdk_faults_describe(faults, pair.solution, j.puzzle);
	if (has_two_long_notes(record))
		judge_notes(&j, record);
	return j.valid;
}
