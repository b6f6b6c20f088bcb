#include "api/answers.h"

#include "api/notes.h"
#include "puzzle/notation.h"
#include "read/cells/rows.h"
#include "record/marks_note.h"
#include "record/rules_suffix.h"
#include "verify/verify.h"

struct check {
	const struct sdk_puzzle *puzzle;
	struct sdk_buffer *faults;
	int grid; /* the one being checked, counted from column 1 */
	bool valid;
};

/* Begins the description of a fault, and returns the buffer for the rest. */
static struct sdk_buffer *
begin_fault(struct check *c)
{
	if (!c->valid)
		sdk_buffer_puts(c->faults, "; ");
	sdk_buffer_printf(c->faults, "grid %d: ", c->grid);
	c->valid = false;
	return c->faults;
}

/* An answer that brings rules must obey them as well as the puzzle's. */
static void
check_own_rules(struct check *c, const struct sdk_text_grid *answer)
{
	const struct sdk_grid *grid = &c->puzzle->rules->grid;
	int side = grid->rows == grid->columns ? grid->rows : 0;
	struct sdk_variant own;

	if (!sdk_variant_read(&own, answer->rules, side)) {
		c->faults->failed |= own.fault[0] == '\0';
		sdk_buffer_puts(begin_fault(c), own.fault);
		return;
	}

	const struct sdk_puzzle puzzle = { own.rules, own.cells, NULL };

	if (!sdk_grids_agree(&own.rules->grid, grid))
		sdk_buffer_puts(
		    begin_fault(c), "its rules are for another shape");
	else if (!sdk_solves(answer->cells, &puzzle))
		sdk_faults_describe(begin_fault(c), answer->cells, &puzzle);
	sdk_rules_free(own.rules);
}

/* A grid with no more digits than the puzzle is no answer, and is skipped. */
static void
check_grid(struct check *c, const struct sdk_text_grid *grid)
{
	const struct sdk_grid *shape = &c->puzzle->rules->grid;
	int blanks = sdk_count_blanks(shape, grid->cells);

	if (blanks > 0 && c->puzzle->cells != NULL &&
	    blanks >= sdk_count_blanks(shape, c->puzzle->cells))
		return;
	if (!sdk_solves(grid->cells, c->puzzle))
		sdk_faults_describe(begin_fault(c), grid->cells, c->puzzle);
	else if (grid->rules.len > 0)
		check_own_rules(c, grid);
}

/*
 * A quick test that spares most records, which have no third grid, a second
 * reading of their notes. A damaged grid may have lost up to half its cells.
 */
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

/* A language model's answer may be spread out, in brackets, or among words. */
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
check_notes(struct check *c, const struct sdk_record *record)
{
	struct sdk_text_grid other;

	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);) {
		enum sdk_text_kind kind = sdk_note_read(&other, record, note);

		if (kind == SDK_TEXT_OTHER &&
		    holds_grid(&other, note, sdk_record_grid(record))) {
			c->grid++;
			check_grid(c, &other);
		}
		if (kind == SDK_TEXT_GRID && ++c->grid > 2)
			check_grid(c, &other);
		if (kind == SDK_TEXT_DAMAGED &&
		    !sdk_note_resembles_marks(sdk_record_grid(record), note)) {
			c->grid++;
			sdk_buffer_puts(
			    begin_fault(c), "wrong length or stray character");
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
	struct check c = { puzzle != NULL ? puzzle : &own, faults, 1, true };

	c.valid = sdk_solves(pair.solution, c.puzzle);
	if (!c.valid && hurry)
		return false;
	if (!c.valid)
		sdk_faults_describe(faults, pair.solution, c.puzzle);
	if (has_two_long_notes(record))
		check_notes(&c, record);
	return c.valid;
}
