#include "print/preamble.h"

#include "base/utf8.h"
#include "print/caption.h"
#include "record/prose.h"
#include "record/rules_suffix.h"

enum { TERMINAL_WIDTH = 80 };

static bool
has_keyword(struct sdk_span caption)
{
	static const char *const keywords[] = { "alphabet", "candidates",
		"marks", "rule", "constraint", "variant", "variation", "type",
		NULL };
	size_t sign = sdk_span_until(caption, ":=");

	return sign < caption.len &&
	    sdk_span_mentions_any(sdk_span_head(caption, sign), keywords);
}

void
sdk_put_caption_comments(struct sdk_buffer *out, struct sdk_printer *printer,
    const struct sdk_record *record)
{
	struct sdk_span caption = sdk_caption(&printer->caption, record, true);
	struct sdk_span prose = sdk_notes_prose(record->notes);

	/* With a second space, a note cannot pass for a reader's comment. */
	if (caption.len > 0) {
		sdk_buffer_puts(out, has_keyword(caption) ? "#  " : "# ");
		sdk_buffer_add_span(out, caption);
		sdk_buffer_putc(out, '\n');
	}
	if (prose.len > 0) {
		sdk_buffer_puts(out, "#  " SDK_PROSE_NOTE);
		sdk_utf8_put_printable(out, prose);
		sdk_buffer_putc(out, '\n');
	}
}

/* A line ends before an item if it can. The backslash takes a column too. */
static size_t
first_fold(struct sdk_span text, size_t room)
{
	for (size_t len = room - 1; len > 0; len--)
		if (text.text[len] == '.')
			return len;
	return room - 1;
}

void
sdk_put_rules_comment(
    struct sdk_buffer *out, const struct sdk_rules *rules, bool folds)
{
	size_t indent = strlen(SDK_RULES_COMMENT),
	       room = TERMINAL_WIDTH - indent;
	struct sdk_span rest = rules->text;

	if (!sdk_rules_are_variant(rules))
		return;
	sdk_buffer_puts(out, SDK_RULES_COMMENT);
	while (folds && rest.len > room) {
		size_t len = first_fold(rest, room);

		sdk_buffer_add(out, rest.text, len);
		sdk_buffer_printf(
		    out, SDK_RULES_CONTINUED "\n%-*s", (int)indent, "#");
		rest = sdk_span_after(rest, len);
	}
	sdk_buffer_add_span(out, rest);
	sdk_buffer_putc(out, '\n');
}
