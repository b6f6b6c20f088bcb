#include "print/legend.h"

#include "base/utf8.h"
#include "print/paint/hint.h"
#include "print/rule_text.h"

bool
sdk_legend_next(struct sdk_legend *legend, struct sdk_span *line)
{
	return sdk_face_take_line(legend->face, legend->measure / legend->font,
	    legend->width / legend->font, &legend->rest, line);
}

static int
count_lines(struct sdk_legend legend)
{
	int count = 0;

	for (struct sdk_span line; sdk_legend_next(&legend, &line);)
		count++;
	return count;
}

/* Finds, by bisection, the narrowest measure that adds no line. */
void
sdk_legend_balance(struct sdk_legend *legend)
{
	int lines = count_lines(*legend);

	for (int share = 2; share <= 32; share *= 2) {
		struct sdk_legend narrower = *legend;

		narrower.measure -= legend->width / share;
		if (count_lines(narrower) == lines)
			*legend = narrower;
	}
}

static void
add_paragraph(struct sdk_buffer *store, struct sdk_span text)
{
	if (text.len > 0)
		sdk_buffer_putc(store, '\n');
	sdk_utf8_put_printable(store, text);
}

struct sdk_span
sdk_legend_text(struct sdk_buffer *store, const struct sdk_picture *picture,
    struct sdk_span stated)
{
	store->len = 0;
	if (picture->step != NULL) {
		sdk_put_phrase(store, picture->words, "reason",
		    SDK_BINDINGS({ "english", .text = picture->step->reason }));
		sdk_hint_key(store, picture);
	}
	if (sdk_rules_are_variant(picture->puzzle.rules)) {
		sdk_buffer_puts(store, store->len > 0 ? "\n" : "");
		sdk_state_rules(store, picture->puzzle.rules, picture->alphabet,
		    picture->words, stated);
	}
	if (!sdk_has_line(stated, picture->prose))
		add_paragraph(store, picture->prose);
	add_paragraph(store, picture->caption);
	return sdk_buffer_span(store);
}

struct sdk_legend
sdk_legend_fit(struct sdk_span text, struct sdk_face face, double width,
    double most_height, double font)
{
	if (text.len == 0)
		return (struct sdk_legend){ .rest = SDK_NO_TEXT };

	/* The steps grow, so that even a megabyte of prose needs few tries. */
	for (int shrunk = 0;; shrunk += 1 + shrunk / 16) {
		double size = font * 16 / (16 + shrunk);
		struct sdk_legend legend = { text, face, width, size,
			1.2 * size, 0.6 * size, width };

		legend.height += count_lines(legend) * legend.leading;
		if (legend.height <= most_height)
			return legend;
	}
}
