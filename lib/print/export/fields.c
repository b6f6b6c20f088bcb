/* Clues as the rule fields of f-puzzles. */
#include <limits.h>
#include <stdlib.h>

#include "print/export/fpuzzles_builder.h"
#include "print/paint/graphics.h"
#include "puzzle/peers.h"
#include "puzzle/rule_table.h"
#include "puzzle/spell.h"
#include "record/fpuzzles_keys.h"

/* Some rules are a special case of another, and use its field. */
static const struct sdk_fpuzzles_key *
key_of(enum sdk_rule rule)
{
	switch (rule) {
	case SDK_BLACK_DOT:
		return &sdk_fpuzzles_keys[SDK_RATIO];
	case SDK_WHITE_DOT:
		return &sdk_fpuzzles_keys[SDK_DIFFERENCE];
	case SDK_V:
		return &sdk_fpuzzles_keys[SDK_X];
	case SDK_PILL_ARROW:
		return &sdk_fpuzzles_keys[SDK_ARROW];
	case SDK_JIGSAW:
	case SDK_WINDOKU:
		return &sdk_fpuzzles_keys[SDK_ALL_DIFFERENT];
	default:
		return &sdk_fpuzzles_keys[rule];
	}
}

/* Whether the rule's field would mean just what this clue does. */
static bool
fits_field(const struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	struct sdk_cell_set cells;

	switch (c->rule) {
	case SDK_MODULAR:
		return c->value == 3;
	case SDK_SAME_VALUES:
		return c->count == 2;
	case SDK_RENBAN:
		sdk_set_fill(&cells, fp->grid, c->cells, c->count);
		return sdk_set_count(&cells) == c->count;
	case SDK_REGION_SUM_LINE:
		for (int i = 0; i < c->count; i++)
			if (sdk_region_of(fp->summary.rules, c->cells[i]) < 0)
				return false;
		return true;
	default:
		return key_of(c->rule)->names[0] != NULL;
	}
}

/*
 * Adds a negative rule, if f-puzzles has one that means the same. It infers
 * what such a rule bans from the kinds of dot in the puzzle.
 */
static bool
put_negative(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	const struct sdk_rule_use *use = fp->summary.use;
	bool has_dots = use[SDK_WHITE_DOT].clues + use[SDK_BLACK_DOT].clues +
	        use[SDK_DIFFERENCE].clues + use[SDK_RATIO].clues >
	    0;
	bool is_alone = use[SDK_ANTI_CONSECUTIVE].clues +
	        use[SDK_STRICT_KROPKI].clues + use[SDK_STRICT_RATIO].clues +
	        use[SDK_STRICT_WHITE_DOT].clues ==
	    1;
	bool of_black = is_alone && use[SDK_RATIO].clues == 0 &&
	    (c->rule == SDK_STRICT_KROPKI ||
	        (c->rule == SDK_STRICT_RATIO && c->value == 2));
	bool of_white = c->rule == SDK_STRICT_KROPKI ? of_black
	                                             : is_alone &&
	        c->rule ==
	            (has_dots ? SDK_STRICT_WHITE_DOT : SDK_ANTI_CONSECUTIVE);

	if (of_white)
		sdk_fp_member(fp, "nonconsecutive");
	if (!of_black && c->rule != SDK_STRICT_XV)
		return of_white;

	struct sdk_buffer *out = sdk_fp_member(fp, "negative");

	sdk_buffer_printf(out, "%s\"%s\"", out->len > 0 ? "," : "",
	    of_black ? "ratio" : "xv");
	return true;
}

/* A pill must be a straight run. The shaft leaves from its nearest cell. */
static bool
put_arrow(struct sdk_buffer *out, struct sdk_fpuzzles_builder *fp,
    const struct sdk_clue *c)
{
	int head = c->rule == SDK_PILL_ARROW ? c->value : 1, start = 0;
	int least = INT_MAX;
	struct sdk_position next = sdk_position_of(fp->grid, c->cells[head]);

	for (int i = 0; i < head; i++) {
		struct sdk_position at = sdk_position_of(fp->grid, c->cells[i]);
		int distance =
		    abs(at.row - next.row) + abs(at.column - next.column);

		if (i > 0 &&
		    (!sdk_are_adjacent(
		         fp->grid, c->cells[i - 1], c->cells[i]) ||
		        c->cells[i] - c->cells[i - 1] !=
		            c->cells[1] - c->cells[0]))
			return false;
		start = distance < least ? i : start;
		least = distance < least ? distance : least;
	}
	sdk_fp_put_cells(out, fp, "\"cells\":[", c->cells, head, "],");
	sdk_fp_put_cells(out, fp, "\"lines\":[[", c->cells + start, 1, ",");
	sdk_fp_put_cells(out, fp, "", c->cells + head, c->count - head, "]]");
	return least > 0;
}

/* A sandwich or a little killer means the same from its other end. */
static bool
put_outside(struct sdk_buffer *out, struct sdk_fpuzzles_builder *fp,
    const struct sdk_clue *c)
{
	if (c->count < 2)
		return false;

	struct sdk_position at = sdk_fp_outside(fp, c, false);

	/* An add-on's number claims its place later, when it is drawn. */
	if (!key_of(c->rule)->is_add_on && !sdk_fp_claim(fp, at, at)) {
		at = sdk_fp_outside(fp, c, true);
		if (!sdk_fp_claim(fp, at, at))
			return false;
	}
	sdk_buffer_puts(out, "\"cell\":");
	sdk_fp_put_place(out, at);
	if (c->rule != SDK_LITTLE_KILLER)
		return true;

	struct sdk_position on = sdk_position_of(fp->grid, c->cells[0]);

	sdk_buffer_printf(out, ",\"direction\":\"%c%c\"",
	    on.row > at.row ? 'D' : 'U', on.column > at.column ? 'R' : 'L');
	sdk_fp_put_cells(out, fp, ",\"cells\":[", c->cells, c->count, "]");
	return true;
}

/* Writes a dot, an X, a V or a quadruple. */
static bool
put_sign(struct sdk_buffer *out, struct sdk_fpuzzles_builder *fp,
    const struct sdk_clue *c)
{
	sdk_fp_put_cells(out, fp, "\"cells\":[", c->cells, c->count, "]");
	if (c->rule == SDK_X || c->rule == SDK_V)
		sdk_buffer_printf(
		    out, ",\"value\":\"%s\"", sdk_rule_table[c->rule].name);
	if (c->rule == SDK_QUAD) {
		sdk_buffer_puts(out, ",\"values\":[");
		for (int i = 0; i < c->number_count; i++)
			sdk_buffer_printf(
			    out, "%s%d", i > 0 ? "," : "", c->numbers[i]);
		sdk_buffer_putc(out, ']');
	}
	return sdk_fp_claim(fp, sdk_position_of(fp->grid, c->cells[0]),
	    sdk_position_of(fp->grid, c->cells[c->count - 1]));
}

/* Writes the members that say where a clue, or a region of it, is. */
static bool
put_place(struct sdk_buffer *out, struct sdk_fpuzzles_builder *fp,
    const struct sdk_clue *c)
{
	enum sdk_operands operands = sdk_rule_table[c->rule].operands;

	if (c->rule == SDK_ARROW || c->rule == SDK_PILL_ARROW)
		return put_arrow(out, fp, c);
	if (c->rule == SDK_LITTLE_KILLER || sdk_is_outside(c->rule))
		return put_outside(out, fp, c);
	if (c->rule == SDK_QUAD || operands == SDK_ADJACENT_CELLS)
		return put_sign(out, fp, c);
	if (c->rule == SDK_SAME_VALUES) {
		sdk_fp_put_cells(out, fp, "\"cells\":[", c->cells, 1, "],");
		sdk_fp_put_cells(
		    out, fp, "\"cloneCells\":[", c->cells + 1, 1, "]");
	} else if (operands == SDK_LINE_OF_CELLS) {
		sdk_fp_put_cells(
		    out, fp, "\"lines\":[[", c->cells, c->count, "]]");
	} else {
		sdk_fp_put_cells(
		    out, fp, "\"cells\":[", c->cells, c->count, "]");
	}
	return true;
}

static bool
put_field(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	const struct sdk_rule_info *form = &sdk_rule_table[c->rule];
	const char *const *names = key_of(c->rule)->names;
	bool ok = true;

	if (form->operands == SDK_NO_CELLS && c->rule != SDK_WINDOKU) {
		sdk_fp_member(fp, names[c->value > 0]);
		return true;
	}
	for (int at = 0; at < c->count;) {
		struct sdk_buffer *out = sdk_fp_object(
		    fp, names[c->rule == SDK_INDEXING && c->value == 'R']);
		struct sdk_clue part = *c;

		part.cells += at;
		part.count = c->region_size > 0 ? c->region_size : c->count;
		ok &= put_place(out, fp, &part);
		if (form->most > 0 && c->rule != SDK_PILL_ARROW &&
		    c->rule != SDK_SAME_VALUES &&
		    (c->rule != SDK_CAGE || c->value > 0))
			sdk_buffer_printf(out, ",\"value\":\"%d\"", c->value);
		sdk_buffer_putc(out, '}');
		at += part.count;
	}
	return ok;
}

/*
 * Lists other than odd and even are pencil marks in the grid. SudokuPad ignores
 * those, so they are drawn too.
 */
static bool
put_list(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	enum sdk_parity parity = sdk_parity_of(fp->grid, (sdk_digits)c->value);

	if (parity == SDK_MIXED)
		return c->value != 0 && sdk_fp_draw(fp, c);
	sdk_fp_put_cells(
	    sdk_fp_object(fp, key_of(c->rule)->names[parity == SDK_ODD]), fp,
	    "\"cell\":", c->cells, 1, "}");
	return true;
}

bool
sdk_fp_add(struct sdk_fpuzzles_builder *fp, const struct sdk_clue *c)
{
	const struct sdk_graphic *graphic = sdk_rule_styles[c->rule].graphic;

	if (graphic == &sdk_jigsaw_graphic)
		sdk_fp_letter(fp, c);
	if (sdk_replaces_boxes(fp->summary.rules, c) || put_negative(fp, c))
		return true;
	if (c->rule == SDK_ONE_OF)
		return put_list(fp, c);
	if (sdk_cage_has_weights(c) ||
	    (c->rule == SDK_DISJOINT_SETS && !fp->grid->has_boxes) ||
	    (graphic != NULL && graphic->is_line && c->count < 2))
		return false;
	if (!fits_field(fp, c)) {
		sdk_spell_clues(&fp->fieldless, fp->grid, c, 1);
		return sdk_fp_draw(fp, c);
	}
	if (graphic == &sdk_cage_graphic ||
	    graphic == &sdk_linked_cages_graphic)
		sdk_fp_letter(fp, c);
	return put_field(fp, c) &&
	    (!key_of(c->rule)->is_add_on || sdk_fp_draw(fp, c));
}
