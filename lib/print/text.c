/*
 * Drawings in characters: the formats ascii, unicode, board and marks. Comments
 * above a drawing hold its notes, and whatever else is needed to read it back.
 * Only a step drawn as marks does not read back.
 */
#include "base/utf8.h"
#include "print/caption.h"
#include "print/walls.h"
#include "puzzle/marks.h"
#include "record/marks_note.h"
#include "record/prose.h"
#include "record/rules_suffix.h"
#include "record/step_notes.h"

enum { TERMINAL_WIDTH = 80 };

struct drawing {
	struct sdk_printer *printer;
	const struct sdk_record *record;
	enum sdk_wall_style style;
	const struct sdk_grid *grid;
	const struct sdk_walls *walls;
	const char *givens;
	enum sdk_alphabet alphabet;
	const char *blank;
	const sdk_digits *candidates;      /* to draw in each cell, or NULL */
	const struct sdk_step_notes *step; /* that led to the grid, or NULL */
	struct sdk_cell_set starred;       /* the cells of the step's pattern */
	const char *comment;               /* starts each row, or is NULL */
	int width[SDK_MAX_SIDE];           /* of each column's widest text */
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

/* As on the forums, 12-4* has lost its 4 and is part of the pattern. */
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

/* Whether the reader can tell a grid's shape and digits without its rules. */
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

/* Copying the whole struct is one move, and its extra bytes are overwritten. */
static void
put_wall(struct sdk_buffer *out, struct sdk_wall wall)
{
	char *room = sdk_buffer_reserve(out, sizeof wall);

	if (room != NULL) {
		memcpy(room, &wall, sizeof wall);
		out->len += wall.len;
	}
}

/* Holes at the end of a row leave no spaces. */
static void
end_line(struct sdk_buffer *out)
{
	while (out->len > 0 && out->data[out->len - 1] == ' ')
		out->len--;
	sdk_buffer_putc(out, '\n');
}

/* Draws the sum of any cage that starts in a cell, and returns its length. */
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

/* Draws the line above a row, unless it would be empty. */
static void
draw_walls_above(const struct drawing *d, int row, struct sdk_buffer *out)
{
	const struct sdk_walls *walls = d->walls;
	const struct sdk_wall *line = walls->at[2 * row];

	if (!walls->has_row[2 * row])
		return;
	if (d->comment != NULL)
		sdk_buffer_printf(out, "%-*s", (int)strlen(d->comment), "#");
	for (int column = 0; column < d->grid->width; column++) {
		int room = d->width[column] + 1;

		if (walls->has_column[2 * column]) {
			put_wall(out, line[2 * column]);
			room += 1 -
			    draw_sum(d, sdk_cell_at(d->grid, row, column), out);
		}
		while (room-- > 0)
			put_wall(out, line[2 * column + 1]);
	}
	put_wall(out, line[2 * d->grid->width]);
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
			put_wall(out, d->walls->at[2 * row + 1][2 * column]);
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

/* Each row of each block of extra cells is a line under the main grid. */
static void
draw_extra_cells(const struct drawing *d, struct sdk_buffer *out)
{
	int width = d->candidates != NULL ? d->grid->size : d->width[0];
	const char *indent = d->style != SDK_NO_WALLS ? "  " : "";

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
	sdk_walls_build(&d.printer->walls, d.record->puzzle.rules, d.style,
	    d.candidates == NULL);
	d.walls = &d.printer->walls;
	measure_columns(&d);
	for (int row = 0; row < d.grid->height; row++) {
		draw_walls_above(&d, row, out);
		draw_row(&d, row, out);
	}
	draw_walls_above(&d, d.grid->height, out);
	draw_extra_cells(&d, out);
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

/* Writes the record's notes, and its rules in prose. */
static void
write_caption(const struct drawing *d, struct sdk_buffer *out)
{
	struct sdk_span caption = sdk_caption(
	    &d->printer->caption, d->record, SDK_OMIT_NOTHING, NULL);
	struct sdk_span prose = sdk_notes_prose(d->record->notes);

	/* After a second space, the reader takes no note for a setting. */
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

/* A line ends before an item if it can. The backslash takes a column too. */
static size_t
first_fold(struct sdk_span text, size_t room)
{
	for (size_t len = room - 1; len > 0; len--)
		if (text.text[len] == '.')
			return len;
	return room - 1;
}

/* Writes a variant's rules on one line, or folded to fit a terminal. */
static void
write_rules(struct sdk_span rest, bool folds, struct sdk_buffer *out)
{
	size_t indent = strlen(SDK_RULES_COMMENT);

	sdk_buffer_puts(out, SDK_RULES_COMMENT);
	while (folds && indent + rest.len > TERMINAL_WIDTH) {
		size_t len = first_fold(rest, TERMINAL_WIDTH - indent);

		sdk_buffer_add(out, rest.text, len);
		sdk_buffer_printf(
		    out, SDK_RULES_CONTINUED "\n%-*s", (int)indent, "#");
		rest = sdk_span_after(rest, len);
	}
	sdk_buffer_add_span(out, rest);
	sdk_buffer_putc(out, '\n');
}

/* Writes what the reader could not tell from the grid alone. */
static void
write_reader_comments(const struct drawing *d, struct sdk_buffer *out)
{
	const struct sdk_rules *rules = d->record->puzzle.rules;

	if (sdk_rules_are_variant(rules))
		write_rules(rules->text, d->style != SDK_NO_WALLS, out);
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

	/* The board format has numbers, and 0 for a blank, by default. */
	if (d->style == SDK_NO_WALLS &&
	    (d->grid->size <= SDK_CLASSIC ||
	        options->alphabet == SDK_ALPHABET_UNKNOWN))
		d->alphabet = SDK_ALPHABET_NUMBERS;
	if (d->style == SDK_NO_WALLS && d->alphabet == SDK_ALPHABET_NUMBERS)
		d->blank = "0";
}

/* Draws the candidates, in lines that start with `comment`. */
static void
draw_comment(struct drawing d, const char *comment, struct sdk_buffer *out)
{
	sdk_digits candidates[SDK_MAX_CELLS];

	sdk_puzzle_candidates(&d.record->puzzle, candidates);
	d.candidates = candidates;
	d.comment = comment;
	d.style = SDK_ASCII_WALLS;
	choose_spelling(&d);
	draw_cells(d, out);
}

static enum sdk_wall_style
walls_for(enum sdk_print_format format)
{
	if (format == SDK_PRINT_BOARD)
		return SDK_NO_WALLS;
	return format == SDK_PRINT_UNICODE ? SDK_UNICODE_WALLS
	                                   : SDK_ASCII_WALLS;
}

void
sdk_print_text(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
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
		.style = walls_for(printer->options.format),
		.grid = grid,
		.givens = sdk_givens_to_show(record),
	};
	struct sdk_step_notes step;
	char givens[SDK_MAX_CELLS];
	sdk_digits candidates[SDK_MAX_CELLS];

	if (printer->options.format == SDK_PRINT_MARKS &&
	    grid != sdk_square_grid(SDK_MINI)) {
		sdk_puzzle_candidates(&record->puzzle, candidates);
		d.candidates = candidates;
	}
	write_caption(&d, out);
	if (sdk_record_step(&step, record)) {
		sdk_step_givens(givens, &step, &record->puzzle);
		d.step = &step;
		d.givens = givens;
		d.starred =
		    sdk_pattern_cells(step.pattern, grid, SDK_PARTS_PROPER);
	}

	/* Candidates do not read back with a step's signs or an odd shape. */
	if (d.candidates != NULL && (d.step != NULL || !is_ordinary(grid))) {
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
