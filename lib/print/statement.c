#include "print/statement.h"

#include "base/encoding.h"
#include "base/utf8.h"
#include "print/label.h"
#include "print/look/table.h"

static void
state_digits(struct sdk_buffer *out, const struct sdk_grid *grid,
    enum sdk_alphabet alphabet)
{
	char low[SDK_SPELLING_SIZE], high[SDK_SPELLING_SIZE];
	int highest = sdk_value(grid, grid->size);

	sdk_spell_digit(grid, alphabet, 1, low);
	sdk_spell_digit(grid, alphabet, grid->size, high);
	sdk_buffer_printf(out, "%s to %s", low, high);
	if (highest > SDK_CLASSIC && alphabet != SDK_ALPHABET_NUMBERS)
		sdk_buffer_printf(
		    out, " (worth %d to %d)", sdk_value(grid, 1), highest);
}

static void
state_houses(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet)
{
	const struct sdk_grid *grid = &rules->grid;
	bool has_regions = grid->has_boxes || sdk_rules_have(rules, SDK_JIGSAW);
	bool are_full = grid->rows == grid->size &&
	    grid->columns == grid->size &&
	    (!has_regions || grid->region_size == grid->size);

	sdk_buffer_puts(out, are_full ? "Put " : "Use ");
	state_digits(out, grid, alphabet);
	sdk_buffer_puts(out, are_full ? " once" : ", each at most once");
	sdk_buffer_puts(out, " in each row");
	if (has_regions)
		sdk_buffer_printf(
		    out, ", column and %s", grid->has_boxes ? "box" : "region");
	else
		sdk_buffer_puts(out, " and column");
	if (grid->subgrids > 1)
		sdk_buffer_printf(out, " of the %dx%d grids that start at",
		    grid->rows, grid->columns);
	for (int i = 0; grid->subgrids > 1 && i < grid->subgrids; i++)
		sdk_buffer_printf(out, "%s %s",
		    i == 0 ? "" : (i + 1 < grid->subgrids ? "," : " and"),
		    sdk_cell_name(grid, sdk_subgrid_cell(grid, i, 0, 0)).text);
	sdk_buffer_putc(out, '.');
}

/* A setter's label, which is percent-encoded and may be anything. */
static void
put_label(struct sdk_buffer *out, struct sdk_span label)
{
	struct sdk_buffer text = { 0 };

	sdk_percent_decode(&text, label);
	sdk_utf8_put_printable(out, sdk_buffer_span(&text));
	out->failed |= text.failed;
	sdk_buffer_free(&text);
}

static void
state_blocks(struct sdk_buffer *out, const struct sdk_grid *grid)
{
	for (int i = 0; i < grid->block_count; i++) {
		const struct sdk_block *block = &grid->blocks[i];

		sdk_buffer_puts(out, i == 0 ? " The extra cells of " : ", ");
		sdk_buffer_add_span(out, block->name);
		if (block->label.len > 0) {
			sdk_buffer_puts(out, " (");
			put_label(out, block->label);
			sdk_buffer_putc(out, ')');
		}
	}
	if (grid->block_count > 0)
		sdk_buffer_puts(
		    out, " take the grid's digits, which may repeat there.");
}

/* Appends the sentence, unless it has been said. */
static void
say(struct sdk_buffer *out, const char *sentence)
{
	/* Only a sentence for each of thousands of clues gets further back. */
	enum { MEMORY = 8192 };
	size_t len = strlen(sentence);

	for (size_t back = len; back <= out->len && back <= MEMORY; back++) {
		const char *said = out->data + out->len - back;

		if (len == 0 ||
		    (*said == *sentence && memcmp(said, sentence, len) == 0))
			return;
	}
	sdk_buffer_printf(out, " %s", sentence);
}

static void
state_clue(struct sdk_buffer *out, const struct sdk_census *census,
    const struct sdk_clue *c)
{
	const struct sdk_look *look = &sdk_looks[c->rule];
	const struct sdk_painters *shape = look->shape;
	char words[SDK_WORDS_SIZE];

	sdk_look_words(words, look, sdk_sentence_of(census, c), census, c);
	say(out, words);
	if (shape == NULL || shape->paint[SDK_OUTLINES] == NULL ||
	    shape == &sdk_custom_shape)
		return;

	/* What is left is a cage, whose labels may need a word. */
	if (sdk_cage_is_scattered(&census->rules->grid, c))
		say(out,
		    shape == &sdk_twins_shape
		        ? "Pieces with the same letter and number count as one."
		        : "Pieces with the same letter belong together.");
	if (sdk_cage_has_weights(c))
		say(out, "A cell marked × counts that many times.");
}

/* Ties the numbers that the drawing gives custom rules to their labels. */
static void
name_custom_rules(struct sdk_buffer *out, const struct sdk_census *census)
{
	for (int i = 0, number = 0; i < census->rules->count; i++) {
		const struct sdk_clue *c = &census->rules->clues[i];
		int count = sdk_looks[c->rule].shape == &sdk_custom_shape
		    ? sdk_kind_length(census, c)
		    : 0;

		number += count > 0;
		if (count > 0 && c->label.len > 0 &&
		    sdk_span_equal(c->label, c[count - 1].label)) {
			sdk_buffer_printf(out, " #%d: ", number);
			put_label(out, c->label);
			sdk_buffer_putc(out, '.');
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
sdk_state_rules(struct sdk_buffer *out, const struct sdk_rules *rules,
    enum sdk_alphabet alphabet)
{
	struct sdk_census census = sdk_take_census(rules);

	state_houses(out, rules, alphabet);
	for (enum turn turn = DRAWN; turn < TURNS; turn++)
		for (int i = 0; i < rules->count; i++)
			if (turn_of(sdk_looks[rules->clues[i].rule].shape) ==
			    turn)
				state_clue(out, &census, &rules->clues[i]);

	/* Labels come last, so that none can pass for a sentence said. */
	name_custom_rules(out, &census);
	state_blocks(out, &rules->grid);
}
