#include "record/marks_note.h"

#include "base/encoding.h"
#include "puzzle/marks.h"

bool
sdk_note_is_marks(const struct sdk_grid *grid, struct sdk_span note)
{
	return sdk_marks_read(NULL, grid, sdk_span_trim(note));
}

/* The digit that a byte spells in a grid, or 0. */
static int
digit_spelt(const struct sdk_grid *grid, char byte)
{
	int digit = sdk_digit_of_value(grid, sdk_base36(byte));

	return digit > 0 && sdk_spelling(grid, digit) == byte ? digit : 0;
}

sdk_digits
sdk_digits_spelt(const struct sdk_grid *grid, struct sdk_span text)
{
	sdk_digits digits = 0;

	for (size_t i = 0; i < text.len; i++) {
		int digit = digit_spelt(grid, text.text[i]);

		if (digit == 0)
			return 0;
		digits |= sdk_digit_set(digit);
	}
	return digits;
}

bool
sdk_marks_read_comment(
    sdk_digits *marks, const struct sdk_grid *grid, struct sdk_span text)
{
	int cell = 0;

	if (!sdk_span_starts(text, "|"))
		return sdk_marks_read(marks, grid, text);
	for (struct sdk_span word; sdk_span_word(&text, "| ", &word); cell++) {
		word.len = sdk_span_until(word, "-*");
		if (cell == grid->cells)
			return false;
		marks[cell] = sdk_digits_spelt(grid, word);
		if (marks[cell] == 0 && word.len > 0 &&
		    !sdk_span_is(word, SDK_NO_CANDIDATES))
			return false;
	}
	return cell == grid->cells;
}

/*
 * In marks, a digit's position modulo the size is fixed by its value. A lost or
 * added character shifts that pattern just once, while in any other text most
 * digits are out of step.
 */
bool
sdk_note_resembles_marks(const struct sdk_grid *grid, struct sdk_span note)
{
	enum { DIGITS_PER_FAULT = 8 };
	size_t size = (size_t)grid->size;
	size_t digits = 0, strays = 0, missteps = 0, shift = 0;

	/* A note under one and a half grids long is more likely a grid. */
	if (grid == sdk_square_grid(SDK_MINI) ||
	    note.len < (size_t)grid->cells * 3 / 2)
		return false;
	note = sdk_span_trim(note);
	for (size_t i = 0; i < note.len; i++) {
		int digit = digit_spelt(grid, note.text[i]);

		if (digit == 0) {
			strays += note.text[i] != '.' && note.text[i] != '0';
			continue;
		}

		size_t here = (i + 1 + size - (size_t)digit) % size;

		digits++;
		missteps += here != shift;
		shift = here;
	}
	if (note.len == sdk_marks_length(grid) && strays == 0 &&
	    (digits > 0 || !sdk_span_has(note, '0')))
		return true;
	return digits >= DIGITS_PER_FAULT &&
	    digits >= DIGITS_PER_FAULT * (strays + missteps);
}

void
sdk_notes_put_unmarked(
    struct sdk_buffer *out, const struct sdk_grid *grid, struct sdk_span notes)
{
	for (struct sdk_span note; sdk_notes_next(&notes, &note);)
		if (!sdk_note_is_marks(grid, note))
			sdk_notes_add(out, note);
}

const sdk_digits *
sdk_batch_keep_marks(struct sdk_batch *batch, const struct sdk_grid *grid,
    const sdk_digits *marks)
{
	marks = sdk_arena_copy(
	    &batch->arena, marks, (size_t)grid->cells * sizeof *marks);
	batch->failed |= marks == NULL;
	return marks;
}

void
sdk_record_add_marks(
    struct sdk_batch *batch, struct sdk_record *record, const sdk_digits *marks)
{
	struct sdk_puzzle marked = record->puzzle;
	struct sdk_buffer *notes = &batch->scratch;
	const struct sdk_grid *grid = sdk_record_grid(record);
	sdk_digits merged[SDK_MAX_CELLS];

	marked.marks = marks;
	if (!sdk_marks_restrict(&marked))
		return;
	for (int cell = 0; cell < grid->cells; cell++)
		merged[cell] =
		    marks[cell] & sdk_puzzle_allows(&record->puzzle, cell);

	notes->len = 0;
	sdk_notes_put_unmarked(notes, grid, record->notes);
	sdk_buffer_putc(notes, '\t');
	sdk_marks_write(notes, grid, merged);
	batch->failed |= notes->failed;
	record->notes = sdk_batch_keep(batch, sdk_buffer_span(notes));
	record->puzzle.marks = sdk_batch_keep_marks(batch, grid, merged);
}
