/* CSV, quoted as in RFC 4180. A record's row has its grid, then each note. */
#include "base/utf8.h"
#include "print/caption.h"

/* Whether a spreadsheet would run a note. Bare dashes and numbers are safe. */
static bool
is_formula(struct sdk_span note)
{
	note = sdk_span_trim(note);
	if (note.len == 0 || !sdk_is_one_of(note.text[0], "=+-@"))
		return false;
	return note.text[0] != '-' ||
	    !(sdk_span_only(note, "-") ||
	        sdk_span_only(sdk_span_after(note, 1), "0123456789."));
}

static void
write_field(struct sdk_span note, struct sdk_buffer *out)
{
	bool quoted = note.len == 0 ||
	    sdk_span_until(note, ",;\"") < note.len ||
	    sdk_span_trim(note).len < note.len;

	sdk_buffer_puts(out, quoted ? ",\"" : ",");
	if (is_formula(note))
		sdk_buffer_putc(out, '\'');
	while (note.len > 0) {
		uint32_t code = sdk_utf8_take_printable(&note);

		if (code == '"')
			sdk_buffer_putc(out, '"');
		sdk_utf8_put(out, code);
	}
	if (quoted)
		sdk_buffer_putc(out, '"');
}

/*
 * A grid that starts with a dash would be a formula, and with an apostrophe it
 * would not read back. So its blanks become dots.
 */
static void
write_dotted(struct sdk_span grid, struct sdk_buffer *out)
{
	size_t cells = sdk_span_until(grid, "~");

	sdk_buffer_putc(out, ',');
	for (size_t i = 0; i < grid.len; i++)
		sdk_buffer_putc(
		    out, i < cells && grid.text[i] == '-' ? '.' : grid.text[i]);
}

/* Writes the header, unless it is written. Even an empty table has one. */
void
sdk_finish_csv(struct sdk_printer *printer, struct sdk_buffer *out)
{
	struct sdk_span names = printer->options.names, name;

	if (printer->printed > 0 || names.len == 0)
		return;
	sdk_buffer_puts(out, "grid");
	while (sdk_span_word(&names, ",", &name))
		write_field(name, out);
	sdk_buffer_putc(out, '\n');
}

void
sdk_print_csv(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	struct sdk_span rest = record->notes, note;
	struct sdk_span names = printer->options.names, name;

	sdk_finish_csv(printer, out);
	if (record->puzzle.cells != NULL)
		sdk_put_puzzle(out, record->puzzle.rules, record->puzzle.cells);
	else
		sdk_buffer_putc(out, '?');
	while (sdk_notes_next(&rest, &note)) {
		sdk_span_word(&names, ",", &name);
		if (sdk_span_starts(note, "-") &&
		    sdk_is_puzzle_data(record, note))
			write_dotted(note, out);
		else
			write_field(note, out);
	}
	while (sdk_span_word(&names, ",", &name))
		sdk_buffer_putc(out, ',');
	sdk_buffer_putc(out, '\n');
}
