#include "print/label.h"

#include "base/utf8.h"
#include "record/marks.h"
#include "record/prose.h"
#include "record/verdict.h"

static bool
is_grid(struct sdk_span note, int size)
{
	size_t cells = sdk_cells(size);
	size_t len = sdk_span_until(note, "~");

	if (sdk_span_starts(sdk_span_after(note, len), "~."))
		note.len = len;
	note = sdk_span_after(note, sdk_span_starts(note, "="));
	return (note.len == cells ||
	           (size <= 4 && note.len == cells + (size_t)size - 1)) &&
	    size > SDK_MINI &&
	    sdk_span_only(note,
	        size > SDK_CLASSIC ? "0123456789.-_*xXABCDEFGHIJKLMNOP"
	                           : "0123456789.-_*xX/");
}

bool
sdk_is_puzzle_data(const struct sdk_record *record, struct sdk_span note)
{
	return !sdk_record_is_failure(record) &&
	    (is_grid(note, sdk_record_size(record)) ||
	        sdk_note_is_marks(sdk_record_grid(record), note));
}

static bool
is_good_verdict(struct sdk_span note)
{
	for (int i = 0; i < SDK_VERDICTS; i++)
		if (sdk_span_is(note, sdk_verdict_word((enum sdk_verdict)i)))
			return sdk_verdicts[i].status == SDK_STATUS_OK;
	return false;
}

struct sdk_span
sdk_caption(struct sdk_buffer *store, const struct sdk_record *record,
    bool with_good_verdicts)
{
	struct sdk_span rest = record->notes, note;
	struct sdk_span prose = sdk_notes_prose(rest);

	store->len = 0;
	while (sdk_notes_next(&rest, &note)) {
		if (prose.len > 0 && sdk_span_end(note) == sdk_span_end(prose))
			continue;
		note = sdk_span_trim(note);
		if (note.len == 0 || sdk_span_is(note, "-") ||
		    sdk_is_puzzle_data(record, note) ||
		    (!with_good_verdicts && is_good_verdict(note)))
			continue;
		if (store->len > 0)
			sdk_buffer_puts(store, ", ");
		sdk_utf8_put_printable(store, note);
	}
	return sdk_buffer_span(store);
}

enum sdk_alphabet
sdk_alphabet_for(const struct sdk_print_options *options, int size)
{
	if (size <= SDK_CLASSIC || options->alphabet == SDK_ALPHABET_UNKNOWN)
		return SDK_ALPHABET_1G;
	return options->alphabet;
}

const char *
sdk_puzzle_of(const struct sdk_record *record)
{
	if (record->partner != NULL)
		return sdk_record_pair(record).puzzle;
	return sdk_count_blanks(sdk_record_grid(record), record->puzzle.cells) >
	        0
	    ? record->puzzle.cells
	    : NULL;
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
