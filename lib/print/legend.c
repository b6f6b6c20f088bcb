#include "print/legend.h"

#include "base/utf8.h"
#include "print/hint.h"
#include "print/statement.h"

bool
sdk_legend_next(struct sdk_legend *legend, struct sdk_span *line)
{
	double ems = legend->width / legend->font;

	return sdk_face_take_line(legend->face, ems, ems, &legend->rest, line);
}

static void
add_paragraph(struct sdk_buffer *store, struct sdk_span text)
{
	if (text.len > 0)
		sdk_buffer_putc(store, '\n');
	sdk_utf8_put_printable(store, text);
}

struct sdk_legend
sdk_legend_fit(struct sdk_buffer *store, const struct sdk_picture *picture,
    struct sdk_face face, double width, double most_height, double font)
{
	store->len = 0;
	if (picture->step != NULL) {
		add_paragraph(store, picture->step->reason);
		sdk_hint_key(store, picture);
	}
	if (sdk_rules_are_variant(picture->puzzle.rules)) {
		sdk_buffer_puts(store, store->len > 0 ? "\n" : "");
		sdk_state_rules(
		    store, picture->puzzle.rules, picture->alphabet);
	}
	add_paragraph(store, picture->prose);
	add_paragraph(store, picture->caption);
	if (store->len == 0)
		return (struct sdk_legend){ .rest = SDK_NO_TEXT };

	/* The steps grow, so that even a megabyte of prose needs few trials. */
	for (int shrunk = 0;; shrunk += 1 + shrunk / 16) {
		double size = font * 16 / (16 + shrunk);
		struct sdk_legend legend = { sdk_buffer_span(store), face,
			width, size, 1.2 * size, 0.6 * size };
		struct sdk_legend trial = legend;

		for (struct sdk_span line; sdk_legend_next(&trial, &line);)
			legend.height += legend.leading;
		if (legend.height <= most_height)
			return legend;
	}
}
