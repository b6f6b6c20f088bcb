/*
 * Drawings in characters: ascii, unicode, board and marks. All read back, but
 * for a step in the last.
 */
#include "base/utf8.h"
#include "print/label.h"
#include "puzzle/marks.h"
#include "record/marks.h"
#include "record/prose.h"
#include "record/rules.h"
#include "record/step.h"

/* The ways in which lines leave a joint. */
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, JOINTS = 16 };

/* How the lines are drawn. Without a bar, there are none. */
struct pen {
	const char *bar, *dash;
	const char *joint[JOINTS]; /* NULL for a plus sign */
};

static const struct pen ascii_pen = { "|", "-", { " " } };
static const struct pen unicode_pen = { "│", "─",
	{ " ", [DOWN | RIGHT] = "┌", [DOWN | LEFT | RIGHT] = "┬",
	    [DOWN | LEFT] = "┐", [UP | DOWN | RIGHT] = "├",
	    [UP | DOWN | LEFT | RIGHT] = "┼", [UP | DOWN | LEFT] = "┤",
	    [UP | RIGHT] = "└", [UP | LEFT | RIGHT] = "┴",
	    [UP | LEFT] = "┘" } };
static const struct pen no_pen = { NULL, NULL, { NULL } };

struct drawing {
	struct sdk_printer *printer;
	const struct sdk_record *record;
	const struct pen *pen;
	const struct sdk_grid *grid;
	int tile_height, tile_width; /* a box, or else the whole board */
	const char *givens;
	enum sdk_alphabet alphabet;
	const char *blank;
	const sdk_digits *candidates;      /* to draw in each cell, or NULL */
	const struct sdk_step_notes *step; /* that led to the grid, or NULL */
	struct sdk_cell_set starred;       /* the cells of its pattern */
	const char *comment; /* starts each row, if they are comments */
	int width[SDK_MAX_BOARD_SIDE]; /* of each column's widest text */
};

/* Room for every symbol, a step's two signs, and a terminator. */
enum { CELL_TEXT_SIZE = SDK_MAX_SIZE + 3 };

static int
spell_set(char *text, const struct drawing *d, sdk_digits set)
{
	int len = 0;

	while (set != 0)
		text[len++] = sdk_spelling(d->grid, sdk_digits_pop(&set));
	return len;
}

/* As on the forums: 12-4* has lost its 4, and is part of the pattern. */
static int
spell_step(char *text, const struct drawing *d, int cell)
{
	sdk_digits removed = d->step->removed[cell];
	int len = spell_set(text, d, d->candidates[cell] & ~removed);

	if (removed != 0) {
		text[len++] = '-';
		len += spell_set(text + len, d, removed);
	}
	if (sdk_set_has(&d->starred, cell))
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
		    : spell_set(store, d, d->candidates[cell]);

		store[len] = '\0';
		return len > 0 ? store : SDK_NO_CANDIDATES;
	}
	if (digit == 0)
		return d->blank;
	sdk_spell_digit(d->grid, d->alphabet, digit, store);
	return store;
}

static void
measure_columns(struct drawing *d)
{
	bool two_figures = d->alphabet == SDK_ALPHABET_NUMBERS &&
	    sdk_value(d->grid, d->grid->size) > SDK_CLASSIC;

	for (int column = 0; column < SDK_MAX_BOARD_SIDE; column++)
		d->width[column] = two_figures ? 2 : 1;
	for (int cell = 0; d->candidates != NULL && cell < d->grid->board_cells;
	     cell++) {
		char store[CELL_TEXT_SIZE];
		int column = sdk_position_of(d->grid, cell).column;

		/* Lists are easier to tell apart with a second space. */
		int needed = (int)strlen(cell_text(d, cell, store)) +
		    ((column + 1) % d->tile_width != 0);

		if (needed > d->width[column])
			d->width[column] = needed;
	}
}

/* Whether the reader could tell its shape and digits without its rules. */
static bool
is_ordinary(const struct sdk_grid *grid)
{
	return sdk_grid_is_square(grid) && grid->offset == 0;
}

static void
begin_row(const struct drawing *d, struct sdk_buffer *out)
{
	if (d->comment != NULL)
		sdk_buffer_puts(out, d->comment);
}

/* Holes at the end of a row leave no spaces. */
static void
end_line(struct sdk_buffer *out)
{
	while (out->len > 0 && out->data[out->len - 1] == ' ')
		out->len--;
	sdk_buffer_putc(out, '\n');
}

/* Whether a place lies in a tile that has lines round it. */
static bool
is_framed(const struct drawing *d, int row, int column)
{
	if (d->tile_width == d->grid->width &&
	    d->tile_height == d->grid->height)
		return row >= 0 && row < d->grid->height && column >= 0 &&
		    column < d->grid->width;
	return sdk_cell_at(d->grid, row, column) != SDK_NO_CELL;
}

/* The lines that meet at the top left corner of a tile. */
static int
joint_at(const struct drawing *d, int row, int column)
{
	return (is_framed(d, row - 1, column - 1) ? UP | LEFT : 0) |
	    (is_framed(d, row - 1, column) ? UP | RIGHT : 0) |
	    (is_framed(d, row, column - 1) ? DOWN | LEFT : 0) |
	    (is_framed(d, row, column) ? DOWN | RIGHT : 0);
}

/* The line above a row. */
static void
draw_rule(const struct drawing *d, int row, struct sdk_buffer *out)
{
	if (d->pen->bar == NULL)
		return;
	if (d->comment != NULL)
		sdk_buffer_printf(out, "%-*s", (int)strlen(d->comment), "#");
	for (int column = 0; column <= d->grid->width; column++) {
		int ways = joint_at(d, row, column);
		const char *dash = ways & RIGHT ? d->pen->dash : " ";
		const char *joint = d->pen->joint[ways];

		if (column % d->tile_width == 0) {
			sdk_buffer_puts(out, joint != NULL ? joint : "+");
			sdk_buffer_puts(out, dash);
		}
		if (column < d->grid->width)
			sdk_buffer_repeat(out, dash, d->width[column] + 1);
	}
	end_line(out);
}

/* Numbers line up on the right, and lists of candidates on the left. */
static void
draw_cell(const struct drawing *d, int cell, int width, struct sdk_buffer *out)
{
	bool colour = d->printer->options.colour;
	bool bold =
	    colour && sdk_is_given(d->record->puzzle.cells, d->givens, cell);
	bool red = colour && d->printer->faulty[cell];
	bool is_new = colour && d->step != NULL && d->step->added[cell] != 0;
	char store[CELL_TEXT_SIZE];
	const char *text = cell_text(d, cell, store);
	int padding = width - (int)strlen(text);

	if (d->candidates == NULL)
		sdk_buffer_repeat(out, " ", padding);
	if (bold)
		sdk_buffer_puts(out, "\033[1m");
	if (red)
		sdk_buffer_puts(out, "\033[31m");
	if (is_new)
		sdk_buffer_puts(out, "\033[7m");
	sdk_buffer_puts(out, text);
	if (bold || red || is_new)
		sdk_buffer_puts(out, "\033[0m");
	if (d->candidates != NULL)
		sdk_buffer_repeat(out, " ", padding);
}

static void
draw_row(const struct drawing *d, int row, struct sdk_buffer *out)
{
	begin_row(d, out);
	for (int column = 0; column <= d->grid->width; column++) {
		int cell = sdk_cell_at(d->grid, row, column);
		bool has_bar =
		    is_framed(d, row, column - 1) || is_framed(d, row, column);

		if (column % d->tile_width == 0 && d->pen->bar != NULL)
			sdk_buffer_printf(
			    out, "%s ", has_bar ? d->pen->bar : " ");
		if (cell != SDK_NO_CELL)
			draw_cell(d, cell, d->width[column], out);
		else if (column < d->grid->width)
			sdk_buffer_repeat(out, " ", d->width[column]);
		sdk_buffer_putc(out, ' ');
	}
	end_line(out);
}

/* Each row of each block is a line, under the board. */
static void
draw_extra_cells(const struct drawing *d, struct sdk_buffer *out)
{
	int width = d->candidates != NULL ? d->grid->size : d->width[0];
	const char *indent = d->pen->bar != NULL ? "  " : "";

	/* The reader knows a step's rows of marks by their bar. */
	if (d->step != NULL && d->candidates != NULL)
		indent = "| ";
	for (int cell = d->grid->board_cells; cell < d->grid->cells; cell++) {
		if (sdk_position_of(d->grid, cell).column == 0) {
			begin_row(d, out);
			sdk_buffer_puts(out, indent);
		}
		draw_cell(d, cell, width, out);
		sdk_buffer_putc(out, ' ');
		if (sdk_cell_beside(d->grid, cell, 0, 1) == SDK_NO_CELL)
			end_line(out);
	}
}

static void
draw_cells(struct drawing *d, struct sdk_buffer *out)
{
	measure_columns(d);
	for (int row = 0; row < d->grid->height; row++) {
		if (row % d->tile_height == 0)
			draw_rule(d, row, out);
		draw_row(d, row, out);
	}
	draw_rule(d, d->grid->height, out);
	draw_extra_cells(d, out);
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
	if (d->candidates != NULL && d->grid->size != SDK_CLASSIC)
		sdk_buffer_printf(out, SDK_CANDIDATES_COMMENT "%dx%d\n",
		    d->grid->rows, d->grid->columns);
	if (d->candidates == NULL && d->step == NULL &&
	    sdk_marks_restrict(&d->record->puzzle)) {
		sdk_buffer_puts(out, SDK_MARKS_COMMENT);
		sdk_marks_write(out, &rules->grid, d->record->puzzle.marks);
		sdk_buffer_putc(out, '\n');
	}
}

static void
choose_spelling(struct drawing *d)
{
	const struct sdk_print_options *options = &d->printer->options;

	d->alphabet = SDK_ALPHABET_1G;
	d->blank = ".";
	if (d->candidates != NULL || !is_ordinary(d->grid))
		return;
	d->alphabet = sdk_alphabet_for(options, d->grid);

	/* A board has numbers, with 0 for a blank, unless told otherwise. */
	if (d->pen == &no_pen &&
	    (d->grid->size <= SDK_CLASSIC ||
	        options->alphabet == SDK_ALPHABET_UNKNOWN))
		d->alphabet = SDK_ALPHABET_NUMBERS;
	if (d->pen == &no_pen && d->alphabet == SDK_ALPHABET_NUMBERS)
		d->blank = "0";
}

/* Whether the boxes of all the subgrids line up. */
static bool
boxes_tile(const struct sdk_grid *grid)
{
	for (int i = 0;
	     grid->has_boxes && grid->subgrids > 1 && i < grid->subgrids; i++)
		if (grid->corners[i].row % grid->box_height != 0 ||
		    grid->corners[i].column % grid->box_width != 0)
			return false;
	return grid->has_boxes;
}

/* The candidates, as lines that start with `comment`. */
static void
draw_comment(struct drawing d, const char *comment, struct sdk_buffer *out)
{
	sdk_digits candidates[SDK_MAX_CELLS];

	sdk_puzzle_candidates(&d.record->puzzle, candidates);
	d.candidates = candidates;
	d.comment = comment;
	d.pen = &ascii_pen;
	choose_spelling(&d);
	draw_cells(&d, out);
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

	const struct sdk_grid *grid = sdk_record_grid(record);
	struct drawing d = {
		.printer = printer,
		.record = record,
		.pen = pen,
		.grid = grid,
		.tile_height =
		    boxes_tile(grid) ? grid->box_height : grid->height,
		.tile_width = boxes_tile(grid) ? grid->box_width : grid->width,
		.givens = sdk_puzzle_of(record),
		.candidates = candidates,
	};
	struct sdk_step_notes step;
	char givens[SDK_MAX_CELLS];

	write_caption(&d, out);
	if (sdk_record_step(&step, record)) {
		sdk_step_givens(givens, &step, &record->puzzle);
		d.step = &step;
		d.givens = givens;
		d.starred =
		    sdk_pattern_cells(step.pattern, grid, SDK_PARTS_PROPER);
	}

	/* No candidate grid reads back with a step's signs or an odd shape. */
	if (candidates != NULL && (d.step != NULL || !is_ordinary(grid))) {
		draw_comment(d, "# ", out);
		if (d.step != NULL)
			return;
		d.candidates = NULL;
	}
	choose_spelling(&d);
	write_reader_comments(&d, out);
	if (d.step != NULL && sdk_marks_restrict(&record->puzzle))
		draw_comment(d, SDK_MARKS_COMMENT, out);
	draw_cells(&d, out);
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
	    sdk_record_grid(record) != sdk_square_grid(SDK_MINI);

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
