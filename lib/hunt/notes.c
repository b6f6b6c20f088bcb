#include "hunt/notes.h"

#include <stdlib.h>

#include "puzzle/marks.h"
#include "puzzle/notation.h"
#include "record/marks_note.h"

struct sdk_moving_note {
	struct sdk_span before; /* the text since the last, which stays */
	bool is_marks;
	union {
		char cells[SDK_MAX_CELLS];
		sdk_digits marks[SDK_MAX_CELLS];
	};
};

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
	bool is_game = sdk_record_position(record) != NULL, met = false;
	const char *partner = is_game ? NULL : record->puzzle.cells;
	struct sdk_buffer *notes = &batch->scratch;
	struct sdk_text_grid other;

	if (puzzle.cells == partner)
		return;
	notes->len = 0;
	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);) {
		enum sdk_text_kind kind = sdk_note_read(&other, record, note);

		if (kind != SDK_TEXT_GRID || met) {
			if (kind != SDK_TEXT_MARKS || !is_game)
				sdk_notes_add(notes, note);
			continue;
		}
		met = true;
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
 * Marks that were worked out leave a given just its digit, or say nothing of
 * it. Any other choice there shows a rule of the puzzle's, such as odd cells.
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

struct sdk_span
sdk_notes_but_grids(const struct sdk_record *record, struct sdk_buffer *kept)
{
	struct sdk_text_grid other;

	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);)
		if (sdk_note_read(&other, record, note) != SDK_TEXT_GRID)
			sdk_notes_add(kept, note);
	return sdk_buffer_span(kept);
}

bool
sdk_original_read(
    struct sdk_original *original, const struct sdk_record *record)
{
	size_t cells = (size_t)sdk_record_grid(record)->cells, capacity = 0;
	struct sdk_text_grid other;

	*original = (struct sdk_original){ .puzzle = record->puzzle,
		.tail = record->notes };
	for (struct sdk_span rest = record->notes, note;
	     sdk_notes_next(&rest, &note);) {
		enum sdk_text_kind kind = sdk_note_read(&other, record, note);

		if (kind != SDK_TEXT_MARKS &&
		    (kind != SDK_TEXT_GRID || other.rules.len > 0))
			continue;

		struct sdk_moving_note *moving =
		    sdk_array_grow(original->moving, &capacity,
		        original->count + 1, sizeof *moving);

		if (moving == NULL)
			return false;
		original->moving = moving;
		moving += original->count++;
		moving->before =
		    sdk_span_between(original->tail.text, note.text);
		moving->is_marks = kind == SDK_TEXT_MARKS;
		if (moving->is_marks)
			memcpy(moving->marks, other.marks,
			    cells * sizeof *other.marks);
		else
			memcpy(moving->cells, other.cells, cells);
		original->tail = rest;
	}
	return true;
}

void
sdk_original_free(struct sdk_original *original)
{
	free(original->moving);
}

static void
put_grid(struct sdk_buffer *out, const struct sdk_disguise *disguise,
    const char *cells)
{
	char moved[SDK_MAX_CELLS];

	sdk_disguise_grid(disguise, cells, moved);
	sdk_put_grid(out, sdk_square_grid(disguise->size), moved);
}

static void
put_marks(struct sdk_buffer *out, const struct sdk_disguise *disguise,
    const sdk_digits *marks)
{
	sdk_digits moved[SDK_MAX_CELLS];

	sdk_disguise_marks(disguise, marks, moved);
	sdk_marks_write(out, sdk_square_grid(disguise->size), moved);
}

void
sdk_put_disguised(struct sdk_buffer *out, const struct sdk_original *original,
    struct sdk_random *random)
{
	struct sdk_disguise disguise;

	sdk_random_disguise(
	    random, original->puzzle.rules->grid.size, &disguise);
	put_grid(out, &disguise, original->puzzle.cells);
	for (size_t i = 0; i < original->count; i++) {
		const struct sdk_moving_note *note = &original->moving[i];

		sdk_buffer_add_span(out, note->before);
		if (note->is_marks)
			put_marks(out, &disguise, note->marks);
		else
			put_grid(out, &disguise, note->cells);
	}
	sdk_buffer_add_span(out, original->tail);
	sdk_buffer_putc(out, '\n');
}
