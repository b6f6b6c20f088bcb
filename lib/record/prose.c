#include "record/prose.h"

static const char *const drawings[SDK_UNREAD_KINDS] = {
	[SDK_UNREAD_LINE] = "line",
	[SDK_UNREAD_CIRCLE] = "circle",
	[SDK_UNREAD_RECTANGLE] = "rectangle",
	[SDK_UNREAD_TEXT] = "text",
	[SDK_UNREAD_CAGE] = "cage",
};

enum sdk_unread
sdk_drawing_named(struct sdk_span name)
{
	for (int kind = 0; kind < SDK_UNREAD_KINDS; kind++)
		if (drawings[kind] != NULL && sdk_span_is(name, drawings[kind]))
			return (enum sdk_unread)kind;
	return SDK_UNREAD_NONE;
}

const char *
sdk_drawing_name(enum sdk_unread kind)
{
	return drawings[kind];
}

bool
sdk_notes_add_prose(struct sdk_buffer *notes, struct sdk_span text)
{
	const char *gap = "\t" SDK_PROSE_NOTE;
	size_t start = notes->len;

	/* Control characters count as spaces: CSV could not give them back. */
	for (size_t i = 0; i < text.len; i++) {
		if ((uint8_t)text.text[i] > ' ' && text.text[i] != '\177') {
			sdk_buffer_puts(notes, gap);
			sdk_buffer_putc(notes, text.text[i]);
			gap = "";
		} else if (notes->len > start) {
			gap = " ";
		}
	}
	return notes->len > start;
}

struct sdk_span
sdk_notes_prose(struct sdk_span notes)
{
	for (struct sdk_span note; sdk_notes_next(&notes, &note);)
		if (sdk_span_starts(note, SDK_PROSE_NOTE))
			return sdk_span_after(note, strlen(SDK_PROSE_NOTE));
	return SDK_NO_TEXT;
}
