/* JSON Lines: {"grid":"53..7....","size":9,"notes":["unique"]} */
#include "print/json.h"

#include "base/utf8.h"
#include "print/print.h"

void
sdk_json_put_string(struct sdk_buffer *out, struct sdk_span text)
{
	sdk_buffer_putc(out, '"');
	while (text.len > 0) {
		struct sdk_span probe = text;
		uint32_t code = sdk_utf8_take(&text);

		if (code == '"' || code == '\\')
			sdk_buffer_putc(out, '\\');
		if (sdk_utf8_take_printable(&probe) == code)
			sdk_utf8_put(out, code);
		else
			sdk_buffer_printf(out, "\\u%04x", (unsigned)code);
	}
	sdk_buffer_putc(out, '"');
}

void
sdk_json_put_notes(struct sdk_buffer *out, struct sdk_span notes)
{
	sdk_buffer_putc(out, '[');
	for (struct sdk_span note; sdk_notes_next(&notes, &note);) {
		sdk_json_put_string(out, note);
		if (notes.len > 0)
			sdk_buffer_putc(out, ',');
	}
	sdk_buffer_putc(out, ']');
}

/*
 * Writes a member for each name, and returns the notes that are left. The notes
 * of a '?' take no names.
 */
static struct sdk_span
write_named(struct sdk_span names, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	struct sdk_span notes = record->notes, note;

	for (struct sdk_span name; sdk_span_word(&names, ",", &name);) {
		sdk_buffer_putc(out, ',');
		sdk_json_put_string(out, name);
		sdk_buffer_putc(out, ':');
		if (!sdk_record_is_failure(record) &&
		    sdk_notes_next(&notes, &note))
			sdk_json_put_string(out, note);
		else
			sdk_buffer_puts(out, "null");
	}
	return notes;
}

void
sdk_print_json(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	if (record->puzzle.cells != NULL) {
		sdk_buffer_puts(out, "{\"grid\":\"");
		sdk_put_puzzle(out, record->puzzle.rules, record->puzzle.cells);
		sdk_buffer_printf(
		    out, "\",\"size\":%d", sdk_record_size(record));
	} else {
		sdk_buffer_puts(out, "{\"grid\":null,\"size\":null");
	}

	struct sdk_span rest = write_named(printer->options.names, record, out);

	if (rest.len > 0 || printer->options.names.len == 0) {
		sdk_buffer_puts(out, ",\"notes\":");
		sdk_json_put_notes(out, rest);
	}
	sdk_buffer_puts(out, "}\n");
}
