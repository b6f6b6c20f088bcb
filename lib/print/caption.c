#include "print/caption.h"

#include "base/utf8.h"
#include "record/marks_note.h"
#include "record/prose.h"
#include "record/step_notes.h"
#include "record/verdict.h"

static bool
is_grid(struct sdk_span note, const struct sdk_grid *grid)
{
	size_t cells = (size_t)grid->cells;
	size_t len = sdk_span_until(note, "~");

	if (sdk_span_starts(sdk_span_after(note, len), "~."))
		note.len = len;
	note = sdk_span_after(note, sdk_span_starts(note, "="));

	int gaps = sdk_span_count(note, '/') + sdk_span_count(note, ' ');

	return (gaps == 0 || gaps == grid->rows - 1) &&
	    note.len == cells + (size_t)gaps &&
	    grid != sdk_square_grid(SDK_MINI) &&
	    sdk_span_only(note,
	        sdk_value(grid, grid->size) > SDK_CLASSIC
	            ? SDK_VALUES ".-_*xX/ "
	            : "0123456789.-_*xX/ ");
}

bool
sdk_is_puzzle_data(const struct sdk_record *record, struct sdk_span note)
{
	if (sdk_record_is_failure(record))
		return false;

	const struct sdk_grid *grid = sdk_record_grid(record);
	struct sdk_step_part part;

	return is_grid(note, grid) || sdk_note_is_marks(grid, note) ||
	    sdk_pattern_next(&note, grid, &part);
}

static bool
is_good_verdict(struct sdk_span note)
{
	for (int i = 0; i < SDK_VERDICTS; i++)
		if (sdk_span_is(note, sdk_verdict_word((enum sdk_verdict)i)))
			return sdk_verdicts[i].status == SDK_STATUS_OK;
	return false;
}

/* Whether a note is a rating, such as 1.5 or 10.2. */
static bool
is_rating(struct sdk_span note)
{
	size_t whole = sdk_span_while(note, "0123456789");

	return (whole == 1 || whole == 2) && note.len == whole + 2 &&
	    note.text[whole] == '.' &&
	    sdk_span_number(sdk_span_after(note, whole + 1)) >= 0;
}

struct sdk_span
sdk_caption(struct sdk_buffer *store, const struct sdk_record *record,
    enum sdk_omission omitted, const struct sdk_words *words)
{
	struct sdk_span rest = record->notes, note;
	struct sdk_span prose = sdk_notes_prose(rest);

	store->len = 0;
	while (sdk_notes_next(&rest, &note)) {
		if (prose.len > 0 && sdk_span_end(note) == sdk_span_end(prose))
			continue;
		note = sdk_span_trim(note);
		if (sdk_span_is(note, "-") ||
		    sdk_is_puzzle_data(record, note) ||
		    (omitted >= SDK_OMIT_VERDICTS && is_good_verdict(note)) ||
		    (omitted >= SDK_OMIT_RATINGS && is_rating(note)))
			continue;
		if (words != NULL)
			note = sdk_worded_note(words, note);
		if (store->len > 0 && note.len > 0)
			sdk_buffer_puts(store, ", ");
		sdk_utf8_put_printable(store, note);
	}
	return sdk_buffer_span(store);
}

/* 0-F and A-P would shift digits whose range is shifted already. */
enum sdk_alphabet
sdk_alphabet_for(
    const struct sdk_print_options *options, const struct sdk_grid *grid)
{
	if (sdk_value(grid, grid->size) <= SDK_CLASSIC ||
	    options->alphabet == SDK_ALPHABET_UNKNOWN ||
	    (grid->offset != 0 && options->alphabet != SDK_ALPHABET_NUMBERS))
		return SDK_ALPHABET_1G;
	return options->alphabet;
}

void
sdk_spell_digit(const struct sdk_grid *grid, enum sdk_alphabet alphabet,
    int digit, char spelling[SDK_SPELLING_SIZE])
{
	if (alphabet == SDK_ALPHABET_1G) {
		spelling[0] = sdk_spelling(grid, digit);
		spelling[1] = '\0';
	} else {
		sdk_alphabet_spell(alphabet, sdk_value(grid, digit), spelling);
	}
}

const char *
sdk_givens_to_show(const struct sdk_record *record)
{
	if (record->partner != NULL)
		return sdk_record_pair(record).puzzle;
	return sdk_is_full(sdk_record_grid(record), record->puzzle.cells)
	    ? NULL
	    : record->puzzle.cells;
}

bool
sdk_is_given(const char *cells, const char *givens, int cell)
{
	return givens != NULL && givens[cell] != '.' &&
	    givens[cell] == cells[cell];
}

void
sdk_put_failure(struct sdk_buffer *out, const struct sdk_record *record)
{
	struct sdk_span rest = record->notes, note;

	sdk_buffer_putc(out, '?');
	while (sdk_notes_next(&rest, &note)) {
		sdk_buffer_putc(out, '\t');
		sdk_utf8_put_printable(out, note);
	}
	sdk_buffer_putc(out, '\n');
}
