#include "print/rule_text.h"

#include <stdio.h>

#include "base/encoding.h"
#include "base/utf8.h"
#include "print/caption.h"
#include "print/paint/graphics.h"
#include "puzzle/notation.h"

struct sentences {
	struct sdk_buffer *out;
	const struct sdk_words *words;
	struct sdk_clue_summary summary;
	size_t first, open;     /* offsets of the first and last sentence */
	struct sdk_buffer part; /* text for a placeholder */
};

bool
sdk_has_line(struct sdk_span list, struct sdk_span sentence)
{
	for (struct sdk_span line; sdk_span_word(&list, "\n", &line);)
		if (sdk_span_equal(line, sentence))
			return true;
	return false;
}

/* Ends a sentence, or removes it if it repeats an earlier one. */
static void
end_sentence(struct sentences *s)
{
	/* Looking back only so many bytes keeps thousands of clues quick. */
	enum { MEMORY = 8192 };
	struct sdk_span all = sdk_buffer_span(s->out);
	struct sdk_span said = sdk_span_after(sdk_span_head(all, s->open),
	    s->open - s->first > MEMORY ? s->open - MEMORY : s->first);

	if (sdk_has_line(said, sdk_span_after(all, s->open)))
		s->out->len = s->open;
	if (s->out->len > s->open)
		sdk_buffer_putc(s->out, '\n');
	s->open = s->out->len;
}

static void
say(struct sentences *s, const char *name, const struct sdk_binding *bindings)
{
	sdk_put_phrase(s->out, s->words, name, bindings);
	end_sentence(s);
}

/* Whether the grid's outline alone shows where its subgrids are. */
static bool
outline_shows_subgrids(const struct sdk_grid *grid)
{
	int places = 0, area = grid->rows * grid->columns;

	for (int corner = 0; corner < grid->main_cells; corner++) {
		int i = 0;

		while (i < area &&
		    sdk_cell_beside(grid, corner, i / grid->columns,
		        i % grid->columns) != SDK_NO_CELL)
			i++;
		places += i == area;
	}
	return places == grid->subgrids;
}

static void
add_subgrids(struct sentences *s, const struct sdk_grid *grid)
{
	sdk_buffer_putc(s->out, ' ');
	sdk_put_phrase(s->out, s->words, "grids",
	    SDK_BINDINGS({ "number", .number = grid->subgrids },
	        { "rows", .number = grid->rows },
	        { "columns", .number = grid->columns }));
	if (outline_shows_subgrids(grid))
		return;
	s->part.len = 0;
	for (int i = 0; i < grid->subgrids; i++) {
		struct sdk_position at = grid->corners[i];

		sdk_buffer_puts(&s->part, i > 0 ? ", " : "");
		sdk_put_phrase(&s->part, s->words, "row",
		    SDK_BINDINGS({ "number", .number = at.row + 1 }));
		sdk_put_phrase(&s->part, s->words, "column",
		    SDK_BINDINGS({ "number", .number = at.column + 1 }));
	}
	sdk_buffer_putc(s->out, ' ');
	sdk_put_phrase(s->out, s->words, "grids-corners",
	    SDK_BINDINGS({ "cells", .text = sdk_buffer_span(&s->part) }));
}

static void
state_houses(struct sentences *s, enum sdk_alphabet alphabet)
{
	const struct sdk_rules *rules = s->summary.rules;
	const struct sdk_grid *grid = &rules->grid;
	bool has_regions = grid->has_boxes || sdk_rules_have(rules, SDK_JIGSAW);
	bool are_full = grid->rows == grid->size &&
	    grid->columns == grid->size &&
	    (!has_regions || grid->region_size == grid->size);
	int most = sdk_value(grid, grid->size);
	char low[SDK_SPELLING_SIZE], high[SDK_SPELLING_SIZE], name[32];

	sdk_spell_digit(grid, alphabet, 1, low);
	sdk_spell_digit(grid, alphabet, grid->size, high);
	sdk_put_phrase(&s->part, s->words,
	    most > SDK_CLASSIC && alphabet != SDK_ALPHABET_NUMBERS
	        ? "digits-lettered"
	        : "digits",
	    SDK_BINDINGS({ "low", .text = sdk_span_of(low) },
	        { "high", .text = sdk_span_of(high) },
	        { "least", .number = sdk_value(grid, 1) },
	        { "most", .number = most }));
	snprintf(name, sizeof name, "%s%s", are_full ? "once" : "at-most-once",
	    grid->has_boxes ? "-boxes" : (has_regions ? "-regions" : ""));
	sdk_put_phrase(s->out, s->words, name,
	    SDK_BINDINGS({ "digits", .text = sdk_buffer_span(&s->part) }));
	if (grid->subgrids > 1)
		add_subgrids(s, grid);
	end_sentence(s);
}

/* A setter's label is percent-encoded, and may be anything. */
static void
state_blocks(struct sentences *s, const struct sdk_grid *grid)
{
	s->part.len = 0;
	for (int i = 0; i < grid->block_count; i++) {
		const struct sdk_block *block = &grid->blocks[i];

		sdk_buffer_puts(&s->part, i > 0 ? ", " : "");
		sdk_buffer_add_span(&s->part, block->name);
		if (block->label.len > 0) {
			sdk_buffer_puts(&s->part, " (");
			sdk_percent_decode(&s->part, block->label);
			sdk_buffer_putc(&s->part, ')');
		}
	}
	if (grid->block_count > 0)
		say(s, "extra-cells",
		    SDK_BINDINGS(
		        { "blocks", .text = sdk_buffer_span(&s->part) }));
}

/* Some rules have several sentences, told apart by a suffix to the name. */
static const char *
phrase_suffix(const struct sdk_clue_summary *summary, const struct sdk_clue *c)
{
	static const char *const lists[] = {
		[SDK_MIXED] = "one-of", [SDK_ODD] = "odd", [SDK_EVEN] = "even"
	};
	const struct sdk_grid *grid = &summary->rules->grid;

	switch (c->rule) {
	case SDK_LOCKOUT:
	case SDK_MODULAR:
	case SDK_SUM_LINE:
	case SDK_WHISPER:
		return summary->use[c->rule].values_vary ? "-varied" : "";
	case SDK_HIDDEN_SKYSCRAPER:
	case SDK_NUMBERED_ROOM:
	case SDK_SKYSCRAPER:
	case SDK_X_SUM:
		return summary->outside_rules > 1 ? "-framed" : "";
	case SDK_CONNECTED_VALUES:
		if (sdk_block_of(grid, c->cells[0]) != NULL)
			return c->value > 0 ? "-block-sized" : "-block";
		return c->value > 0 ? "-sized" : "";
	case SDK_COUNTING_CIRCLES:
		return summary->use[c->rule].clues > 1 ? "-lettered" : "";
	case SDK_DISJOINT_SETS:
		return grid->has_boxes ? "" : "-unboxed";
	case SDK_INDEXING:
		return c->value == 'R' ? "-row" : "-column";
	case SDK_ONE_OF: /* its own name is empty */
		return lists[sdk_parity_of(grid, (sdk_digits)c->value)];
	default:
		return "";
	}
}

static void
state_clue(struct sentences *s, const struct sdk_clue *c)
{
	const struct sdk_grid *grid = &s->summary.rules->grid;
	const struct sdk_rule_style *style = &sdk_rule_styles[c->rule];
	const struct sdk_block *block =
	    c->count > 0 ? sdk_block_of(grid, c->cells[0]) : NULL;
	struct sdk_span block_name = block != NULL ? block->name : SDK_NO_TEXT;
	char name[64], digits[SDK_LABEL_SIZE];

	if (style->graphic == &sdk_custom_graphic) {
		say(s, "custom", NULL);
		return;
	}
	snprintf(name, sizeof name, "%s%s", sdk_rule_name(c->rule),
	    phrase_suffix(&s->summary, c));
	sdk_fill_label(digits, c->rule == SDK_CONNECTED_VALUES ? "$" : "", c);
	if (!sdk_replaces_boxes(s->summary.rules, c))
		say(s, name,
		    SDK_BINDINGS({ "number", .number = c->value },
		        { "digits", .text = sdk_span_of(digits) },
		        { "rows", .number = grid->box_height },
		        { "columns", .number = grid->box_width },
		        { "block", .text = block_name }));
	if (style->graphic == NULL ||
	    style->graphic->paint[SDK_OUTLINES] == NULL)
		return;

	/* Only cages are left, and their labels may need explaining. */
	if (sdk_cage_is_scattered(grid, c))
		say(s,
		    style->graphic == &sdk_linked_cages_graphic
		        ? "pieces-numbered"
		        : "pieces",
		    NULL);
	if (sdk_cage_has_weights(c))
		say(s, "weights", NULL);
}

/* Lists the setter's label for each numbered custom rule in the picture. */
static void
name_custom_rules(struct sentences *s)
{
	for (int i = 0, number = 0; i < s->summary.rules->count; i++) {
		const struct sdk_clue *c = &s->summary.rules->clues[i];
		int count =
		    sdk_rule_styles[c->rule].graphic == &sdk_custom_graphic
		    ? sdk_kind_length(&s->summary, c)
		    : 0;

		number += count > 0;
		if (count > 0 && c->label.len > 0 &&
		    sdk_span_equal(c->label, c[count - 1].label)) {
			s->part.len = 0;
			sdk_percent_decode(&s->part, c->label);
			sdk_buffer_printf(s->out, "#%d: ", number);
			sdk_utf8_put_printable(
			    s->out, sdk_buffer_span(&s->part));
			sdk_buffer_putc(s->out, '.');
			end_sentence(s);
		}
	}
}

/* A negative rule makes sense only after the signs that it speaks of. */
enum turn { DRAWN, UNDRAWN, CUSTOM, TURNS };

static enum turn
turn_of(const struct sdk_graphic *graphic)
{
	if (graphic == NULL)
		return UNDRAWN;
	return graphic == &sdk_custom_graphic ? CUSTOM : DRAWN;
}

void
sdk_list_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet, const struct sdk_words *words)
{
	struct sentences s = { out, words, sdk_summarize_clues(rules), out->len,
		out->len, { 0 } };

	state_houses(&s, alphabet);
	for (enum turn turn = DRAWN; turn < TURNS; turn++)
		for (int i = 0; i < rules->count; i++)
			if (turn_of(sdk_rule_styles[rules->clues[i].rule]
			                .graphic) == turn)
				state_clue(&s, &rules->clues[i]);
	name_custom_rules(&s);
	state_blocks(&s, &rules->grid);
	out->failed |= s.part.failed;
	sdk_buffer_free(&s.part);
}

void
sdk_state_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet, const struct sdk_words *words,
    struct sdk_span stated)
{
	struct sdk_buffer list = { 0 };
	size_t start = out->len;

	sdk_list_rules(&list, rules, alphabet, words);
	for (struct sdk_span rest = sdk_buffer_span(&list), line;
	     sdk_span_word(&rest, "\n", &line);) {
		if (sdk_has_line(stated, line))
			continue;
		sdk_buffer_puts(out, out->len > start ? " " : "");
		sdk_buffer_add_span(out, line);
	}
	out->failed |= list.failed;
	sdk_buffer_free(&list);
}
