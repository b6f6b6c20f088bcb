/*
 * Drawings in characters: ascii, unicode, board and marks. All read back, but
 * for the marks of a step.
 */
#include "base/utf8.h"
#include "print/label.h"
#include "puzzle/marks.h"
#include "record/marks.h"
#include "record/prose.h"
#include "record/rules.h"
#include "record/step.h"

enum edge { TOP, MIDDLE, BOTTOM };

/* How the lines are drawn. Without a bar, there are none. */
struct pen {
	const char *bar, *dash;
	const char *joint[3][3]; /* by edge: left, between boxes, right */
};

static const struct pen ascii_pen = { "|", "-",
	{ { "+", "+", "+" }, { "+", "+", "+" }, { "+", "+", "+" } } };
static const struct pen unicode_pen = { "│", "─",
	{ { "┌", "┬", "┐" }, { "├", "┼", "┤" }, { "└", "┴", "┘" } } };
static const struct pen no_pen = { NULL, NULL, { { NULL } } };

struct drawing {
	struct sdk_printer *printer;
	const struct sdk_record *record;
	const struct pen *pen;
	int size;
	int box_height, box_width; /* the whole grid, if it has no boxes */
	const char *givens;
	enum sdk_alphabet alphabet;
	const char *blank;
	const sdk_digits *candidates;      /* to draw in each cell, or NULL */
	const struct sdk_step_notes *step; /* to show among them, or NULL */
	int width[SDK_MAX_SIZE];           /* of each column's widest text */
};

/* Room for every symbol, a step's two signs, and a terminator. */
enum { CELL_TEXT_SIZE = SDK_MAX_SIZE + 3 };

static int
spell_set(char *text, sdk_digits set)
{
	int len = 0;

	while (set != 0)
		text[len++] = sdk_symbol(sdk_digits_pop(&set));
	return len;
}

/* As on the forums: 12-4* has lost its 4, and is part of the pattern. */
static int
spell_step(char *text, const struct drawing *d, int cell)
{
	sdk_digits removed = d->step->removed[cell];
	int len = spell_set(text, d->candidates[cell] & ~removed);

	if (removed != 0) {
		text[len++] = '-';
		len += spell_set(text + len, removed);
	}
	if (d->step->in_pattern[cell])
		text[len++] = '*';
	return len;
}

static const char *
cell_text(const struct drawing *d, int cell, char store[CELL_TEXT_SIZE])
{
	int digit = sdk_digit(d->record->puzzle.cells[cell]);

	if (d->candidates != NULL) {
		int len = d->step != NULL
		    ? spell_step(store, d, cell)
		    : spell_set(store, d->candidates[cell]);

		store[len] = '\0';
		return len > 0 ? store : SDK_NO_CANDIDATES;
	}
	if (digit == 0)
		return d->blank;
	sdk_alphabet_spell(d->alphabet, digit, store);
	return store;
}

static void
measure_columns(struct drawing *d)
{
	bool two_figures =
	    d->size > SDK_CLASSIC && d->alphabet == SDK_ALPHABET_NUMBERS;

	for (int column = 0; column < d->size; column++)
		d->width[column] = two_figures ? 2 : 1;
	for (int cell = 0; d->candidates != NULL && cell < d->size * d->size;
	     cell++) {
		char store[CELL_TEXT_SIZE];
		int *width = &d->width[cell % d->size];

		/* Lists are easier to tell apart with a second space. */
		int needed = (int)strlen(cell_text(d, cell, store)) +
		    ((cell + 1) % d->box_width != 0);

		if (needed > *width)
			*width = needed;
	}
}

/* The reader has no use for a step's signs, so they go in comments. */
static void
begin_line(const struct drawing *d, struct sdk_buffer *out)
{
	if (d->step != NULL)
		sdk_buffer_puts(out, "# ");
}

static void
draw_rule(const struct drawing *d, enum edge edge, struct sdk_buffer *out)
{
	if (d->pen->bar == NULL)
		return;
	begin_line(d, out);
	for (int column = 0; column < d->size; column++) {
		if (column % d->box_width == 0) {
			sdk_buffer_puts(out, d->pen->joint[edge][column > 0]);
			sdk_buffer_puts(out, d->pen->dash);
		}
		sdk_buffer_repeat(out, d->pen->dash, d->width[column] + 1);
	}
	sdk_buffer_puts(out, d->pen->joint[edge][2]);
	sdk_buffer_putc(out, '\n');
}

/* Numbers line up on the right, and lists of candidates on the left. */
static void
draw_cell(const struct drawing *d, int cell, struct sdk_buffer *out)
{
	bool colour = d->printer->options.colour;
	bool bold =
	    colour && sdk_is_given(d->record->puzzle.cells, d->givens, cell);
	bool red = colour && d->printer->faulty[cell];
	char store[CELL_TEXT_SIZE];
	const char *text = cell_text(d, cell, store);
	int padding = d->width[cell % d->size] - (int)strlen(text);

	if (d->candidates == NULL)
		sdk_buffer_repeat(out, " ", padding);
	if (bold)
		sdk_buffer_puts(out, "\033[1m");
	if (red)
		sdk_buffer_puts(out, "\033[31m");
	sdk_buffer_puts(out, text);
	if (bold || red)
		sdk_buffer_puts(out, "\033[0m");
	if (d->candidates != NULL)
		sdk_buffer_repeat(out, " ", padding);
}

static void
draw_row(const struct drawing *d, int row, struct sdk_buffer *out)
{
	int size = d->size, width = d->box_width;
	const char *bar = d->pen->bar;

	begin_line(d, out);
	for (int column = 0; column <= size; column++) {
		if (column > 0 && (column < size || bar != NULL))
			sdk_buffer_putc(out, ' ');
		if (column % width == 0 && bar != NULL) {
			sdk_buffer_puts(out, bar);
			sdk_buffer_repeat(out, " ", column < size);
		}
		if (column < size)
			draw_cell(d, row * size + column, out);
	}
	sdk_buffer_putc(out, '\n');
}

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

static void
write_caption(const struct drawing *d, struct sdk_buffer *out)
{
	struct sdk_span caption =
	    sdk_caption(&d->printer->caption, d->record, true);
	struct sdk_span prose = sdk_notes_prose(d->record->notes);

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

/* What the reader could not tell from the grid alone. */
static void
write_reader_comments(const struct drawing *d, struct sdk_buffer *out)
{
	const struct sdk_rules *rules = d->record->puzzle.rules;

	if (sdk_rules_are_variant(rules)) {
		sdk_buffer_puts(out, SDK_RULES_COMMENT);
		sdk_buffer_add_span(out, rules->text);
		sdk_buffer_putc(out, '\n');
	}
	if (d->alphabet == SDK_ALPHABET_0F || d->alphabet == SDK_ALPHABET_AP)
		sdk_buffer_printf(out, SDK_ALPHABET_COMMENT "%s\n",
		    sdk_alphabet_name(d->alphabet));
	if (d->candidates != NULL && d->size != SDK_CLASSIC)
		sdk_buffer_printf(
		    out, SDK_CANDIDATES_COMMENT "%dx%d\n", d->size, d->size);
	if (d->candidates == NULL && sdk_marks_restrict(&d->record->puzzle)) {
		sdk_buffer_puts(out, SDK_MARKS_COMMENT);
		sdk_marks_write(out, &rules->grid, d->record->puzzle.marks);
		sdk_buffer_putc(out, '\n');
	}
}

static void
choose_spelling(struct drawing *d)
{
	const struct sdk_print_options *options = &d->printer->options;

	d->alphabet = d->candidates != NULL
	    ? SDK_ALPHABET_1G
	    : sdk_alphabet_for(options, d->size);

	/* A board has numbers, with 0 for a blank, unless told otherwise. */
	if (d->pen == &no_pen &&
	    (d->size <= SDK_CLASSIC ||
	        options->alphabet == SDK_ALPHABET_UNKNOWN))
		d->alphabet = SDK_ALPHABET_NUMBERS;
	d->blank = d->pen == &no_pen && d->alphabet == SDK_ALPHABET_NUMBERS
	    ? "0"
	    : ".";
}

static void
draw(struct sdk_printer *printer, const struct sdk_record *record,
    const struct pen *pen, const sdk_digits *candidates, struct sdk_buffer *out)
{
	if (printer->printed > 0)
		sdk_buffer_putc(out, '\n');
	if (sdk_record_is_failure(record)) {
		sdk_put_failure(out, record);
		return;
	}

	const struct sdk_rules *rules = record->puzzle.rules;
	struct drawing d = {
		.printer = printer,
		.record = record,
		.pen = pen,
		.size = sdk_record_size(record),
		.box_height = rules->grid.has_boxes ? rules->grid.box_height
		                                    : rules->grid.size,
		.box_width = rules->grid.has_boxes ? rules->grid.box_width
		                                   : rules->grid.size,
		.givens = sdk_puzzle_of(record),
		.candidates = candidates,
	};
	struct sdk_step_notes step;

	if (candidates != NULL && sdk_record_step(&step, record))
		d.step = &step;
	choose_spelling(&d);
	measure_columns(&d);
	write_caption(&d, out);
	write_reader_comments(&d, out);
	for (int row = 0; row < d.size; row++) {
		if (row % d.box_height == 0)
			draw_rule(&d, row == 0 ? TOP : MIDDLE, out);
		draw_row(&d, row, out);
	}
	draw_rule(&d, BOTTOM, out);
}

static void
draw_ascii(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	draw(printer, record, &ascii_pen, NULL, out);
}

static void
draw_unicode(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	draw(printer, record, &unicode_pen, NULL, out);
}

static void
draw_board(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	draw(printer, record, &no_pen, NULL, out);
}

static void
draw_marks(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	sdk_digits candidates[SDK_MAX_CELLS];
	bool sudoku = !sdk_record_is_failure(record) &&
	    sdk_record_size(record) != SDK_MINI;

	if (sudoku)
		sdk_puzzle_candidates(&record->puzzle, candidates);
	draw(printer, record, &ascii_pen, sudoku ? candidates : NULL, out);
}

const struct sdk_print_format sdk_ascii_format = { "ascii", false, draw_ascii,
	NULL };
const struct sdk_print_format sdk_unicode_format = { "unicode", false,
	draw_unicode, NULL };
const struct sdk_print_format sdk_board_format = { "board", false, draw_board,
	NULL };
const struct sdk_print_format sdk_marks_format = { "marks", false, draw_marks,
	NULL };
