#include "api/notes.h"

#include "puzzle/marks.h"
#include "puzzle/notation.h"
#include "record/marks_note.h"

enum sdk_text_kind
sdk_note_read(struct sdk_text_grid *other, const struct sdk_record *record,
    struct sdk_span note)
{
	return sdk_text_grid_read_note(
	    other, note, &record->puzzle, SDK_ALPHABET_UNKNOWN);
}

/* Makes the batch's scratch the record's notes. */
static void
keep_notes(struct sdk_batch *batch, struct sdk_record *record)
{
	batch->failed |= batch->scratch.failed;
	record->notes = sdk_batch_keep(batch, sdk_buffer_span(&batch->scratch));
}

void
sdk_put_puzzle_first(struct sdk_batch *batch, struct sdk_record *record)
{
	const struct sdk_puzzle puzzle = sdk_record_posed(record);
	bool is_game = sdk_record_position(record) != NULL,
	     passed_partner = false;
	const char *partner = is_game ? NULL : record->puzzle.cells;
	struct sdk_buffer *notes = &batch->scratch;
	struct sdk_text_grid other;

	if (puzzle.cells == partner)
		return;
	notes->len = 0;
	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);) {
		enum sdk_text_kind kind = sdk_note_read(&other, record, note);

		if (kind != SDK_TEXT_GRID || passed_partner) {
			if (kind != SDK_TEXT_MARKS || !is_game)
				sdk_notes_add(notes, note);
			continue;
		}
		passed_partner = true;
		if (!is_game) {
			sdk_buffer_putc(notes, '\t');
			sdk_put_puzzle(notes, puzzle.rules, partner);
		}
	}
	keep_notes(batch, record);
	record->puzzle = puzzle;
	record->partner = partner;
}

/*
 * Marks that were worked out from the givens allow just its digit in a given's
 * cell, or else all digits. Any other set there shows that the marks state a
 * rule of the puzzle, such as which cells are odd.
 */
static bool
has_worked_out_marks(const struct sdk_puzzle *puzzle)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;
	bool all_fixed = true;

	for (int cell = 0; cell < grid->cells; cell++) {
		sdk_digits given = sdk_symbol_set(puzzle->cells[cell]);

		if (given == 0 || puzzle->marks[cell] == given)
			continue;
		if (puzzle->marks[cell] != sdk_all_digits(grid->size))
			return false;
		all_fixed = false;
	}
	return all_fixed || !sdk_marks_restrict(puzzle);
}

void
sdk_drop_implied_marks(struct sdk_batch *batch, struct sdk_record *record)
{
	struct sdk_puzzle *puzzle = &record->puzzle;
	const sdk_digits *old = puzzle->marks;

	if (old == NULL || !has_worked_out_marks(puzzle))
		return;

	const struct sdk_grid *grid = &puzzle->rules->grid;
	bool restricts = sdk_marks_restrict(puzzle);
	sdk_digits marks[SDK_MAX_CELLS];

	puzzle->marks = NULL;
	sdk_puzzle_candidates(puzzle, marks);
	for (int cell = 0; cell < grid->cells; cell++)
		marks[cell] =
		    old[cell] | (sdk_all_digits(grid->size) & ~marks[cell]);
	batch->scratch.len = 0;
	sdk_notes_put_unmarked(&batch->scratch, grid, record->notes);
	if (restricts) {
		sdk_buffer_putc(&batch->scratch, '\t');
		sdk_marks_write(&batch->scratch, grid, marks);
		puzzle->marks = sdk_batch_keep_marks(batch, grid, marks);
	}
	keep_notes(batch, record);
}

/* A note may spell the record's rules in its own way, and with givens. */
static void
put_note_under(struct sdk_buffer *out, const struct sdk_record *record,
    struct sdk_span note, const struct sdk_rules *rules)
{
	const struct sdk_rules *old = record->puzzle.rules;
	const struct sdk_grid *grid = &old->grid;
	struct sdk_variant own = { .rules = NULL };
	struct sdk_text_grid other;

	if (sdk_note_read(&other, record, note) == SDK_TEXT_GRID &&
	    other.rules.len > 0 &&
	    !sdk_variant_read(&own, other.rules,
	        grid->rows == grid->columns ? grid->rows : 0))
		out->failed |= own.fault[0] == '\0';
	if (own.rules != NULL && sdk_span_equal(own.rules->text, old->text)) {
		for (int cell = 0; cell < grid->cells; cell++)
			if (own.cells[cell] == '.')
				own.cells[cell] = other.cells[cell];
		sdk_put_puzzle(out, rules, own.cells);
	} else {
		sdk_buffer_add_span(
		    out, sdk_span_equal(note, old->text) ? rules->text : note);
	}
	sdk_rules_free(own.rules);
}

void
sdk_put_notes_under(struct sdk_buffer *out, const struct sdk_record *record,
    const struct sdk_rules *rules)
{
	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);) {
		sdk_buffer_putc(out, '\t');
		put_note_under(out, record, note, rules);
	}
}

void
sdk_drop_grid_notes(struct sdk_batch *batch, struct sdk_record *record)
{
	struct sdk_text_grid other;

	batch->scratch.len = 0;
	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);)
		if (sdk_note_read(&other, record, note) != SDK_TEXT_GRID)
			sdk_notes_add(&batch->scratch, note);
	keep_notes(batch, record);
}
