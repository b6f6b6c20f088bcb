/*
 * Drawings in characters: ascii, unicode, board and marks. All read back, but
 * for a step in the last.
 */
#include "print/caption.h"
#include "print/preamble.h"
#include "print/walls.h"
#include "puzzle/marks.h"
#include "record/marks_note.h"
#include "record/rules_suffix.h"
#include "record/step_notes.h"

/* How the walls are drawn. */
enum pen { NO_PEN, ASCII_PEN, UNICODE_PEN };

struct drawing {
	struct sdk_printer *printer;
	const struct sdk_record *record;
	enum pen pen;
	const struct sdk_grid *grid;
	const struct sdk_walls *walls;
	const char *givens;
	enum sdk_alphabet alphabet;
	const char *blank;
	const sdk_digits *candidates;      /* to draw in each cell, or NULL */
	const struct sdk_step_notes *step; /* that led to the grid, or NULL */
	struct sdk_cell_set starred;       /* the cells of its pattern */
	const char *comment;     /* starts each row, if they are comments */
	int width[SDK_MAX_SIDE]; /* of each column's widest text */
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

	for (int column = 0; column < SDK_MAX_SIDE; column++)
		d->width[column] = two_figures ? 2 : 1;
	for (int cell = 0; d->candidates != NULL && cell < d->grid->main_cells;
	     cell++) {
		char store[CELL_TEXT_SIZE];
		int column = sdk_position_of(d->grid, cell).column;

		/* Lists are easier to tell apart with a second space. */
		int needed = (int)strlen(cell_text(d, cell, store)) +
		    !d->walls->has_column[2 * column + 2];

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

/* The sum of the cage that starts in a cell, if any. Returns its length. */
static int
draw_sum(const struct drawing *d, int cell, struct sdk_buffer *out)
{
	const struct sdk_clue *cage =
	    cell != SDK_NO_CELL ? d->walls->cage[cell] : NULL;
	size_t start = out->len;

	if (cage != NULL && cage->value > 0)
		sdk_buffer_printf(out, "%d", cage->value);
	else if (cage != NULL)
		sdk_buffer_puts(out, SDK_ANY_SUM);
	return (int)(out->len - start);
}

/* The line above a row, unless it would be empty. */
static void
draw_walls_above(const struct drawing *d, int row, struct sdk_buffer *out)
{
	const struct sdk_walls *walls = d->walls;

	if (!walls->has_row[2 * row])
		return;
	if (d->comment != NULL)
		sdk_buffer_printf(out, "%-*s", (int)strlen(d->comment), "#");
	for (int column = 0; column < d->grid->width; column++) {
		struct sdk_span wall =
		    sdk_wall_at(walls, 2 * row, 2 * column + 1);
		int room = d->width[column] + 1;

		if (walls->has_column[2 * column]) {
			sdk_buffer_add_span(
			    out, sdk_wall_at(walls, 2 * row, 2 * column));
			room += 1 -
			    draw_sum(d, sdk_cell_at(d->grid, row, column), out);
		}
		while (room-- > 0)
			sdk_buffer_add_span(out, wall);
	}
	sdk_buffer_add_span(
	    out, sdk_wall_at(walls, 2 * row, 2 * d->grid->width));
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

		if (d->walls->has_column[2 * column]) {
			sdk_buffer_add_span(out,
			    sdk_wall_at(d->walls, 2 * row + 1, 2 * column));
			sdk_buffer_putc(out, ' ');
		}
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
	const char *indent = d->pen != NO_PEN ? "  " : "";

	/* The reader knows a step's rows of marks by their bar. */
	if (d->step != NULL && d->candidates != NULL)
		indent = "| ";
	for (int cell = d->grid->main_cells; cell < d->grid->cells; cell++) {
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
draw_cells(struct drawing d, struct sdk_buffer *out)
{
	sdk_walls_build(&d.printer->walls,
	    d.pen != NO_PEN ? d.record->puzzle.rules : NULL,
	    d.candidates == NULL);
	d.printer->walls.is_unicode = d.pen == UNICODE_PEN;
	d.walls = &d.printer->walls;
	measure_columns(&d);
	for (int row = 0; row < d.grid->height; row++) {
		draw_walls_above(&d, row, out);
		draw_row(&d, row, out);
	}
	draw_walls_above(&d, d.grid->height, out);
	draw_extra_cells(&d, out);
}

/* What the reader could not tell from the grid alone. */
static void
write_reader_comments(const struct drawing *d, struct sdk_buffer *out)
{
	const struct sdk_rules *rules = d->record->puzzle.rules;

	sdk_put_rules_comment(out, rules, d->pen != NO_PEN);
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
	if (d->pen == NO_PEN &&
	    (d->grid->size <= SDK_CLASSIC ||
	        options->alphabet == SDK_ALPHABET_UNKNOWN))
		d->alphabet = SDK_ALPHABET_NUMBERS;
	if (d->pen == NO_PEN && d->alphabet == SDK_ALPHABET_NUMBERS)
		d->blank = "0";
}

/* The candidates, as lines that start with `comment`. */
static void
draw_comment(struct drawing d, const char *comment, struct sdk_buffer *out)
{
	sdk_digits candidates[SDK_MAX_CELLS];

	sdk_puzzle_candidates(&d.record->puzzle, candidates);
	d.candidates = candidates;
	d.comment = comment;
	d.pen = ASCII_PEN;
	choose_spelling(&d);
	draw_cells(d, out);
}

static void
draw(struct sdk_printer *printer, const struct sdk_record *record, enum pen pen,
    const sdk_digits *candidates, struct sdk_buffer *out)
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
		.givens = sdk_puzzle_of(record),
		.candidates = candidates,
	};
	struct sdk_step_notes step;
	char givens[SDK_MAX_CELLS];

	sdk_put_caption_comments(out, printer, record);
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
	draw_cells(d, out);
}

static void
draw_ascii(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	draw(printer, record, ASCII_PEN, NULL, out);
}

static void
draw_unicode(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	draw(printer, record, UNICODE_PEN, NULL, out);
}

static void
draw_board(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	draw(printer, record, NO_PEN, NULL, out);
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
	draw(printer, record, ASCII_PEN, sudoku ? candidates : NULL, out);
}

const struct sdk_print_format sdk_ascii_format = { "ascii", false, draw_ascii,
	NULL };
const struct sdk_print_format sdk_unicode_format = { "unicode", false,
	draw_unicode, NULL };
const struct sdk_print_format sdk_board_format = { "board", false, draw_board,
	NULL };
const struct sdk_print_format sdk_marks_format = { "marks", false, draw_marks,
	NULL };
