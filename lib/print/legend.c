#include "print/legend.h"

#include "base/utf8.h"
#include "print/look.h"

static void
state_houses(struct sdk_buffer *out, const struct sdk_picture *picture)
{
	const struct sdk_rules *rules = picture->puzzle.rules;
	char low[SDK_SPELLING_SIZE], high[SDK_SPELLING_SIZE];

	sdk_alphabet_spell(picture->alphabet, 1, low);
	sdk_alphabet_spell(picture->alphabet, rules->grid.size, high);
	sdk_buffer_printf(out, "Put %s to %s", low, high);
	if (rules->grid.size > SDK_CLASSIC &&
	    picture->alphabet != SDK_ALPHABET_NUMBERS)
		sdk_buffer_printf(out, " (worth 1 to %d)", rules->grid.size);
	sdk_buffer_printf(out, " once in each row%s.",
	    rules->grid.has_boxes                   ? ", column and box"
	        : sdk_rules_have(rules, SDK_JIGSAW) ? ", column and region"
	                                            : " and column");
}

/* Appends the sentence, unless it has been said. */
static void
say(struct sdk_buffer *out, const char *sentence, int value)
{
	size_t start = out->len;

	if (*sentence != '\0')
		sdk_buffer_putc(out, ' ');
	for (; *sentence != '\0'; sentence++) {
		if (*sentence == '#')
			sdk_buffer_printf(out, "%d", value);
		else
			sdk_buffer_putc(out, *sentence);
	}
	for (size_t at = 0, len = out->len - start; at + len <= start; at++) {
		if (len == 0 ||
		    memcmp(out->data + at, out->data + start, len) == 0) {
			out->len = start;
			return;
		}
	}
}

/* Whether an area is in several pieces, which the drawing then tags. */
static bool
is_scattered(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	sdk_cell firsts[SDK_MAX_CELLS];
	int each = c->rule == SDK_JIGSAW ? rules->grid.size : c->count;

	if (sdk_looks[c->rule].paint[SDK_OUTLINES] == NULL ||
	    c->rule == SDK_SAME_VALUES)
		return false;
	for (int i = 0; i < c->count; i += each)
		if (sdk_find_pieces(
		        rules->grid.size, c->cells + i, each, firsts) > 1)
			return true;
	return false;
}

/* Whether a total takes some cell more than once. Its cells are sorted. */
static bool
has_repeat(const struct sdk_clue *c)
{
	if (c->rule != SDK_SUM && (c->rule != SDK_CAGE || c->value == 0))
		return false;
	for (int i = 1; i < c->count; i++)
		if (c->cells[i] == c->cells[i - 1])
			return true;
	return false;
}

static bool
is_drawn(const struct sdk_look *look)
{
	for (int layer = 0; layer < SDK_LAYERS; layer++)
		if (look->paint[layer] != NULL)
			return true;
	return false;
}

static void
state_constraints(
    struct sdk_buffer *out, const struct sdk_rules *rules, bool drawn)
{
	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *c = &rules->clues[i];
		const struct sdk_look *look = &sdk_looks[c->rule];

		if (is_drawn(look) != drawn)
			continue;

		const char *other =
		    look->reword != NULL ? look->reword(rules, c) : NULL;

		say(out, other != NULL ? other : look->sentence, c->value);
		if (is_scattered(rules, c))
			say(out, "Pieces with the same letter belong together.",
			    0);
		if (has_repeat(c))
			say(out, "A cell marked × counts that many times.", 0);
	}
}

bool
sdk_legend_next(struct sdk_legend *legend, struct sdk_span *line)
{
	double ems = legend->width / legend->font;

	return sdk_face_take_line(legend->face, ems, ems, &legend->rest, line);
}

static void
state_rules(struct sdk_buffer *store, const struct sdk_picture *picture)
{
	state_houses(store, picture);

	/* A negative rule makes sense only after the signs it speaks of. */
	state_constraints(store, picture->puzzle.rules, true);
	state_constraints(store, picture->puzzle.rules, false);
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
	if (sdk_rules_are_variant(picture->puzzle.rules))
		state_rules(store, picture);
	else if (picture->step != NULL)
		add_paragraph(store, picture->step->reason);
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
