#include "print/rule_text.h"

#include <stdio.h>

#include "base/encoding.h"
#include "base/utf8.h"
#include "print/caption.h"
#include "print/paint/style_table.h"
#include "puzzle/notation.h"

struct statement {
	struct sdk_buffer *out;
	const struct sdk_words *words;
	struct sdk_census census;
	size_t first, open;     /* where the list and its last sentence start */
	struct sdk_buffer part; /* that is to fill a placeholder */
};

bool
sdk_list_has(struct sdk_span list, struct sdk_span sentence)
{
	for (struct sdk_span line; sdk_span_word(&list, "\n", &line);)
		if (sdk_span_equal(line, sentence))
			return true;
	return false;
}

/* Takes the sentence back if it has been said. */
static void
end_sentence(struct statement *s)
{
	/* Only a sentence for each of thousands of clues gets further back. */
	enum { MEMORY = 8192 };
	struct sdk_span all = sdk_buffer_span(s->out);
	struct sdk_span said = sdk_span_after(sdk_span_head(all, s->open),
	    s->open - s->first > MEMORY ? s->open - MEMORY : s->first);

	if (sdk_list_has(said, sdk_span_after(all, s->open)))
		s->out->len = s->open;
	if (s->out->len > s->open)
		sdk_buffer_putc(s->out, '\n');
	s->open = s->out->len;
}

static void
say(struct statement *s, const char *name, const struct sdk_filling *fillings)
{
	sdk_put_phrase(s->out, s->words, name, fillings);
	end_sentence(s);
}

/* Whether a subgrid could lie nowhere else on the board than where one does. */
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
add_subgrids(struct statement *s, const struct sdk_grid *grid)
{
	sdk_buffer_putc(s->out, ' ');
	sdk_put_phrase(s->out, s->words, "grids",
	    SDK_FILLINGS({ "number", .number = grid->subgrids },
	        { "rows", .number = grid->rows },
	        { "columns", .number = grid->columns }));
	if (outline_shows_subgrids(grid))
		return;
	s->part.len = 0;
	for (int i = 0; i < grid->subgrids; i++) {
		struct sdk_position at = grid->corners[i];

		sdk_buffer_puts(&s->part, i > 0 ? ", " : "");
		sdk_put_phrase(&s->part, s->words, "row",
		    SDK_FILLINGS({ "number", .number = at.row + 1 }));
		sdk_put_phrase(&s->part, s->words, "column",
		    SDK_FILLINGS({ "number", .number = at.column + 1 }));
	}
	sdk_buffer_putc(s->out, ' ');
	sdk_put_phrase(s->out, s->words, "grids-corners",
	    SDK_FILLINGS({ "cells", .text = sdk_buffer_span(&s->part) }));
}

static void
state_houses(struct statement *s, enum sdk_alphabet alphabet)
{
	const struct sdk_rules *rules = s->census.rules;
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
	    SDK_FILLINGS({ "low", .text = sdk_span_of(low) },
	        { "high", .text = sdk_span_of(high) },
	        { "least", .number = sdk_value(grid, 1) },
	        { "most", .number = most }));
	snprintf(name, sizeof name, "%s%s", are_full ? "once" : "at-most-once",
	    grid->has_boxes ? "-boxes" : (has_regions ? "-regions" : ""));
	sdk_put_phrase(s->out, s->words, name,
	    SDK_FILLINGS({ "digits", .text = sdk_buffer_span(&s->part) }));
	if (grid->subgrids > 1)
		add_subgrids(s, grid);
	end_sentence(s);
}

/* A setter's label is percent-encoded, and may be anything. */
static void
state_blocks(struct statement *s, const struct sdk_grid *grid)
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
		    SDK_FILLINGS(
		        { "blocks", .text = sdk_buffer_span(&s->part) }));
}

static void
state_clue(struct statement *s, const struct sdk_clue *c)
{
	const struct sdk_grid *grid = &s->census.rules->grid;
	const struct sdk_look *look = &sdk_looks[c->rule];
	const struct sdk_block *block =
	    c->count > 0 ? sdk_block_of(grid, c->cells[0]) : NULL;
	char name[64], digits[SDK_LABEL_SIZE];

	if (look->shape == &sdk_custom_shape) {
		say(s, "custom", NULL);
		return;
	}
	snprintf(name, sizeof name, "%s%s", sdk_rule_name(c->rule),
	    look->choose != NULL ? look->choose(&s->census, c) : "");
	sdk_fill_label(digits, c->rule == SDK_CONNECTED_VALUES ? "$" : "", c);
	if (!sdk_replaces_boxes(s->census.rules, c))
		say(s, name,
		    SDK_FILLINGS({ "number", .number = c->value },
		        { "digits", .text = sdk_span_of(digits) },
		        { "block",
		            .text =
		                block != NULL ? block->name : SDK_NO_TEXT }));
	if (look->shape == NULL || look->shape->paint[SDK_OUTLINES] == NULL)
		return;

	/* What is left is a cage, whose labels may need a word. */
	if (sdk_cage_is_scattered(grid, c))
		say(s,
		    look->shape == &sdk_twins_shape ? "pieces-numbered"
		                                    : "pieces",
		    NULL);
	if (sdk_cage_has_weights(c))
		say(s, "weights", NULL);
}

/* Ties the numbers that the drawing gives custom rules to their labels. */
static void
name_custom_rules(struct statement *s)
{
	for (int i = 0, number = 0; i < s->census.rules->count; i++) {
		const struct sdk_clue *c = &s->census.rules->clues[i];
		int count = sdk_looks[c->rule].shape == &sdk_custom_shape
		    ? sdk_kind_length(&s->census, c)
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
turn_of(const struct sdk_painters *shape)
{
	if (shape == NULL)
		return UNDRAWN;
	return shape == &sdk_custom_shape ? CUSTOM : DRAWN;
}

void
sdk_list_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet, const struct sdk_words *words)
{
	struct statement s = { out, words, sdk_take_census(rules), out->len,
		out->len, { 0 } };

	state_houses(&s, alphabet);
	for (enum turn turn = DRAWN; turn < TURNS; turn++)
		for (int i = 0; i < rules->count; i++)
			if (turn_of(sdk_looks[rules->clues[i].rule].shape) ==
			    turn)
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
		if (sdk_list_has(stated, line))
			continue;
		sdk_buffer_puts(out, out->len > start ? " " : "");
		sdk_buffer_add_span(out, line);
	}
	out->failed |= list.failed;
	sdk_buffer_free(&list);
}
