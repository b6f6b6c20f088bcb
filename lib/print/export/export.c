/* A record's puzzle as a line for another program: JSON, a link or a string. */
#include <stdio.h>

#include "base/lzstring.h"
#include "base/utf8.h"
#include "print/caption.h"
#include "print/export/fpuzzles_builder.h"
#include "print/export/iss.h"
#include "print/json.h"
#include "puzzle/notation.h"
#include "puzzle/peers.h"
#include "puzzle/spell.h"
#include "record/fpuzzles_keys.h"
#include "record/prose.h"
#include "record/verdict.h"

#define LINK_START "https://sudokupad.app/fpuzzles"

/* In bytes: the most that the reader takes, as a line or inside a link. */
enum { LONGEST = (1 << 20) - 1 };

struct export
{
	struct sdk_printer *printer;
	const struct sdk_record *record;
	struct sdk_puzzle puzzle;
	struct sdk_buffer text;
};

static void
refuse(struct export *e, const char *what, const char *name, const char *where)
{
	snprintf(e->printer->refusal, sizeof e->printer->refusal,
	    "%s%s is not supported %s", what, name, where);
}

/*
 * SudokuPad takes these strings as HTML, with \n for a break. A character that
 * could start markup becomes its full-width form, which no decoding turns back.
 */
static void
put_text(struct sdk_buffer *out, struct sdk_span text)
{
	enum { FULL_WIDTH = 0xfee0 };

	while (text.len > 0) {
		uint32_t code = sdk_utf8_take_printable(&text);

		if (code == '\\' ||
		    ((code == '<' || code == '&') &&
		        !sdk_span_starts(text, " ")))
			code += FULL_WIDTH;
		sdk_buffer_puts(out, code == '"' ? "\\" : "");
		sdk_utf8_put(out, code);
	}
}

static void
put_title(struct export *e)
{
	struct sdk_span title = sdk_span_of(e->printer->options.book.title);
	struct sdk_span caption = sdk_caption(&e->printer->caption, e->record,
	    SDK_OMIT_RATINGS, &e->printer->options.words);

	/* A small number is a count; one such as 159 may be a name. */
	bool is_title =
	    caption.len > 2 || !sdk_span_only(caption, "0123456789");

	sdk_buffer_puts(&e->text, ",\"title\":\"");
	put_text(&e->text,
	    is_title && sdk_span_is(title, SDK_USUAL_TITLE) ? caption : title);
	sdk_buffer_putc(&e->text, '"');
}

/* A game's solution is a later note: a full grid that keeps the givens. */
static bool
read_solution(
    char *cells, const struct sdk_puzzle *puzzle, struct sdk_span note)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;
	int count = 0;

	for (size_t i = 0; i < note.len && note.text[i] != '~'; i++) {
		char symbol = note.text[i];

		if (symbol == '/' || symbol == ' ')
			continue;
		if (count == grid->cells ||
		    memchr(&SDK_VALUES[1], symbol, (size_t)grid->size) ==
		        NULL ||
		    (puzzle->cells[count] != '.' &&
		        puzzle->cells[count] != symbol))
			return false;
		cells[count++] = symbol;
	}
	return count == grid->cells;
}

/* After a bad verdict the solution is left out: it may not be the player's. */
static void
put_solution(struct export *e)
{
	const struct sdk_grid *grid = sdk_record_grid(e->record);
	const char *cells = sdk_record_pair(e->record).solution;
	struct sdk_span rest = e->record->notes, note;
	char later[SDK_FP_CELLS];

	while (!sdk_is_full(grid, cells) && sdk_notes_next(&rest, &note))
		if (e->record->partner != NULL &&
		    read_solution(later, &e->puzzle, note))
			cells = later;
	if (e->record->status != SDK_STATUS_OK || cells == e->puzzle.cells ||
	    !sdk_is_full(grid, cells))
		return;
	for (int cell = 0; cell < grid->cells; cell++)
		sdk_buffer_printf(&e->text, "%s%d",
		    cell == 0 ? ",\"solution\":[" : ",",
		    sdk_digit(cells[cell]));
	sdk_buffer_putc(&e->text, ']');
}

static void
put_cell(struct sdk_buffer *out, const struct sdk_variant *posed, int cell)
{
	const struct sdk_rules *rules = posed->rules;
	const struct sdk_clue *jigsaw = sdk_rules_find(rules, SDK_JIGSAW);
	int at = 0;

	sdk_buffer_putc(out, '{');
	if (posed->cells[cell] != '.')
		sdk_buffer_printf(out, "\"value\":%d,\"given\":true,",
		    sdk_digit(posed->cells[cell]));
	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *c = &rules->clues[i];
		sdk_digits set = (sdk_digits)c->value;

		if (c->rule != SDK_ONE_OF || c->cells[0] != cell ||
		    sdk_parity_of(&rules->grid, set) != SDK_MIXED)
			continue;
		sdk_buffer_puts(out, "\"givenPencilMarks\":[");
		while (set != 0) {
			sdk_buffer_printf(out, "%d", sdk_digits_pop(&set));
			sdk_buffer_puts(out, set != 0 ? "," : "],");
		}
	}
	while (
	    jigsaw != NULL && at < jigsaw->count && jigsaw->cells[at] != cell)
		at++;
	if (!rules->grid.has_boxes && jigsaw != NULL && at < jigsaw->count)
		sdk_buffer_printf(
		    out, "\"region\":%d,", at / jigsaw->region_size);
	else if (!rules->grid.has_boxes)
		sdk_buffer_puts(out, "\"region\":null,");
	out->len -= sdk_span_ends(sdk_buffer_span(out), ",");
	sdk_buffer_putc(out, '}');
}

static void
put_grid(struct sdk_buffer *out, const struct sdk_variant *posed)
{
	int size = posed->rules->grid.size;

	sdk_buffer_puts(out, ",\"grid\":[[");
	for (int cell = 0; cell < size * size; cell++) {
		if (cell > 0)
			sdk_buffer_puts(out, cell % size == 0 ? "],[" : ",");
		put_cell(out, posed, cell);
	}
	sdk_buffer_puts(out, "]]");
}

/* Writes the rules, and a checksum by which the reader notices edits. */
static void
put_rules(struct export *e, const struct sdk_rules *rules)
{
	struct sdk_fpuzzles_builder fp = { &rules->grid,
		.summary = sdk_summarize_clues(rules) };
	struct sdk_span prose = sdk_notes_prose(e->record->notes);
	struct sdk_buffer *out = &e->text, words = { 0 };
	size_t start = out->len;

	for (int i = 0; i < rules->count && e->printer->refusal[0] == '\0'; i++)
		if (!sdk_fp_add(&fp, &rules->clues[i]))
			refuse(e, "the rule .",
			    rules->clues[i].rule == SDK_ONE_OF
			        ? "~ with no digit"
			        : sdk_rule_name(rules->clues[i].rule),
			    "in f-puzzles: it cannot be drawn there as it "
			    "stands");
	sdk_fp_draw_small_text(&fp);
	sdk_buffer_puts(out, ",\"ruleset\":\"");
	sdk_fp_state_rules(&words, &fp, &e->printer->options.words);
	put_text(out, sdk_buffer_span(&words));
	sdk_buffer_puts(out, prose.len > 0 ? "\\n\\n" : "");
	put_text(out, prose);
	sdk_buffer_putc(out, '"');
	for (struct sdk_fp_member *m = fp.members; m->key != NULL; m++) {
		sdk_buffer_printf(
		    out, ",\"%s\":%s", m->key, m->items.len > 0 ? "[" : "true");
		sdk_buffer_add_span(out, sdk_buffer_span(&m->items));
		sdk_buffer_puts(out, m->items.len > 0 ? "]" : "");
		out->failed |= m->items.failed;
		sdk_buffer_free(&m->items);
	}
	if (fp.fieldless.len > 0) {
		sdk_buffer_puts(out, ",\"" SDK_ISS_KEY "\":");
		sdk_json_put_string(out, sdk_buffer_span(&fp.fieldless));
	}
	out->failed |= fp.fieldless.failed || words.failed;
	sdk_buffer_free(&words);
	sdk_buffer_free(&fp.fieldless);
	sdk_buffer_printf(out, ",\"" SDK_CHECKSUM_KEY "\":%d",
	    sdk_fpuzzles_checksum(sdk_span_after(sdk_buffer_span(out), start)));
}

/* Returns the item that gives a grid a shape which f-puzzles lacks, or NULL. */
static const char *
foreign_shape(const struct sdk_grid *grid)
{
	if (grid->block_count > 0)
		return ".Var";
	if (!sdk_grid_is_square(grid) || grid->offset != 0 || grid->size < 4)
		return ".Shape, unless N by N with digits 1 to N, from 4x4 up,";
	return grid->region_size != grid->size ? ".RegionSize" : NULL;
}

static void
make_json(struct export *e)
{
	const struct sdk_rules *rules = e->puzzle.rules;
	struct sdk_variant posed;

	if (foreign_shape(&rules->grid) != NULL) {
		refuse(e, "", foreign_shape(&rules->grid), "in f-puzzles");
		return;
	}

	/* Going through a string turns the marks into clues like any others. */
	sdk_spell_rules(&e->text, rules, SIZE_MAX);
	sdk_iss_put_cells(&e->text, &e->puzzle);
	if (e->text.len == 0)
		sdk_buffer_printf(&e->text, ".Shape~%dx%d", rules->grid.rows,
		    rules->grid.columns);
	if (!sdk_variant_read(
	        &posed, sdk_buffer_span(&e->text), rules->grid.size)) {
		e->text.failed |= posed.fault[0] == '\0';
		refuse(e, "", "so long a puzzle", "in f-puzzles");
		return;
	}
	e->text.len = 0;
	sdk_buffer_printf(&e->text, "{\"size\":%d", rules->grid.size);
	put_title(e);
	put_solution(e);
	put_grid(&e->text, &posed);
	put_rules(e, posed.rules);
	sdk_buffer_putc(&e->text, '}');
	sdk_rules_free(posed.rules);
}

static void
make_link(struct export *e)
{
	make_json(e);
	if (e->text.failed || e->text.len > LONGEST)
		return;

	struct sdk_buffer json = e->text;

	e->text = (struct sdk_buffer){ 0 };
	sdk_buffer_puts(&e->text, LINK_START);
	sdk_lz_compress(&e->text, sdk_buffer_span(&json));
	sdk_buffer_free(&json);
}

static void
make_string(struct export *e)
{
	const char *fault = sdk_iss_put(&e->text, &e->puzzle);

	if (fault != NULL)
		refuse(e, "", fault, "in ISS");
}

void
sdk_print_export(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	if (sdk_record_is_failure(record)) {
		sdk_put_failure(out, record);
		return;
	}

	struct export e = { printer, record,
		.puzzle = sdk_record_posed(record) };
	const struct sdk_grid *grid = sdk_record_grid(record);

	if (grid->subgrids > 1)
		refuse(&e, "", ".Grids, as in a samurai,", "in an export");
	else if (grid->size > SDK_MAX_VARIANT_SIZE)
		refuse(&e, "", "a grid above 16x16", "in an export");
	else if (e.puzzle.rules == &sdk_plain_rules[SDK_MINI])
		refuse(&e, "", "the mini board", "in an export");
	else if (printer->options.format == SDK_PRINT_ISS)
		make_string(&e);
	else if (printer->options.format == SDK_PRINT_LINK)
		make_link(&e);
	else
		make_json(&e);
	if (e.text.len > LONGEST && printer->refusal[0] == '\0')
		refuse(&e, "", "more than 1 MiB", "in an export");
	sdk_buffer_putc(&e.text, '\n');
	out->failed |= e.text.failed;
	if (!out->failed && printer->refusal[0] == '\0')
		sdk_buffer_add_span(out, sdk_buffer_span(&e.text));
	sdk_buffer_free(&e.text);
}
