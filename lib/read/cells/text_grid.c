/* Decides whether one field is a grid, a damaged grid, or other text. */
#include "read/cells/text_grid.h"

#include "puzzle/marks.h"
#include "puzzle/notation.h"

bool
sdk_size_is_plain(int size)
{
	return sdk_size_is_sudoku(size) || size == 8 || size == 10 ||
	    size == SDK_SAMURAI_SIDE;
}

static int
side_of(size_t cells)
{
	int side = 0;

	while (sdk_cells(side) < cells)
		side++;
	return sdk_cells(side) == cells ? side : 0;
}

int
sdk_size_read(size_t cells)
{
	int side = side_of(cells);

	return sdk_size_is_plain(side) ? side : 0;
}

bool
sdk_looks_like_grid(struct sdk_span word)
{
	/* Letters count only where the grid could be large enough for them. */
	int last_letter = word.len > 500 ? 'Y'
	    : word.len > 120             ? 'P'
	    : word.len == sdk_cells(10)  ? 'A'
	                                 : 0;
	size_t cells = 0, spaces = 0;

	if (word.len <= SDK_MAX_SIZE + 2)
		return false;
	for (size_t i = 0; i < word.len; i++) {
		int glyph = sdk_glyph_of(word.text[i]);

		spaces += word.text[i] == ' ';
		cells += glyph <= 9 || sdk_glyph_is_blank(glyph) ||
		    word.text[i] == '/' || word.text[i] == '+' ||
		    glyph - SDK_LETTER_A + 'A' <= last_letter;
	}

	/* Nine characters in ten must be cells; a space counts against it. */
	return 10 * cells >= 9 * word.len + spaces;
}

bool
sdk_leads_with_grid(struct sdk_span text, const char *ends)
{
	size_t run = 0;

	for (size_t i = 0; i < text.len && run < SDK_CLASSIC_CELLS; i++) {
		char c = text.text[i];

		run = c == '.' || (c >= '0' && c <= '9') ? run + 1 : 0;
		if (run == 0 && sdk_is_one_of(c, ends))
			break;
	}
	return run == SDK_CLASSIC_CELLS;
}

/* Whether a word is 16 cells of a 4x4, or about 3 or 4 rows between slashes. */
static bool
looks_like_small_grid(struct sdk_span word)
{
	size_t width = sdk_span_until(word, "/");

	if (word.len == sdk_cells(4) &&
	    sdk_span_only(word, "01234xX" SDK_BLANKS))
		return true;
	return (width == 3 || width == 4) &&
	    word.len >= width * (width + 1) - 2 &&
	    word.len <= width * (width + 1) &&
	    sdk_span_only(word, SDK_DIGITS "/xX" SDK_BLANKS);
}

int
sdk_exponent_of(struct sdk_span word)
{
	const char *plus = memchr(word.text, '+', word.len);

	return plus != NULL && plus > word.text + 1 &&
	        (plus[-1] | 0x20) == 'e' &&
	        sdk_span_only(
	            sdk_span_between(word.text, plus - 1), SDK_DIGITS ".,")
	    ? sdk_span_number(sdk_span_between(plus + 1, sdk_span_end(word)))
	    : -1;
}

static void
name_wrong_count(struct sdk_cause *cause, struct sdk_span word, size_t count)
{
	size_t nearest = SDK_CLASSIC_CELLS;
	int side = side_of(count);

	for (int size = 4; size <= SDK_MAX_SIZE; size++)
		if ((sdk_size_is_sudoku(size) || size == SDK_SAMURAI_SIDE) &&
		    count + (size_t)size >= sdk_cells(size) &&
		    count <= sdk_cells(size) + (size_t)size)
			nearest = sdk_cells(size);
	if (side >= 4)
		sdk_cause_set(cause,
		    "%zu cells, not 81 (%dx%d grids are not supported)", count,
		    side, side);
	else
		sdk_cause_set(cause, "%zu cells, not %zu%s", count, nearest,
		    count < nearest && sdk_span_has(word, '0') &&
		            word.text[0] != '0' &&
		            sdk_span_only(word, SDK_DIGITS)
		        ? " (did a spreadsheet cut its leading zeros?)"
		        : "");
}

/* Whether there is a '/' after each row. Extra cells may follow the last. */
static bool
has_rows(struct sdk_span word, size_t height, size_t width)
{
	size_t board = height * (width + 1) - 1;

	for (size_t i = 0; i < word.len; i++)
		if (i != board &&
		    (word.text[i] == '/') !=
		        (i < board && i % (width + 1) == width))
			return false;
	return word.len >= board && !sdk_span_ends(word, "/");
}

/* The size of a plain grid or mini board that is written with slashes, or 0. */
static int
size_with_slashes(struct sdk_span word)
{
	size_t width = sdk_span_until(word, "/");

	return word.len == width * (width + 1) - 1 &&
	        (width == SDK_MINI || sdk_size_read(width * width) > 0) &&
	        has_rows(word, width, width)
	    ? (int)width
	    : 0;
}

/* Makes a glyph of each cell, and returns the count or 0. "+5" is played. */
static size_t
spell(uint8_t *glyphs, struct sdk_span word, bool in_rows,
    struct sdk_cause *cause)
{
	size_t count = 0;

	if (sdk_exponent_of(word) > SDK_MAX_SIZE)
		return sdk_cause_set(cause,
		    "a spreadsheet has turned the grid into the number %.*s; "
		    "save the column as text",
		    (int)word.len, word.text);
	for (const char *at = word.text; at < sdk_span_end(word); at++) {
		bool played = *at == '+' && at + 1 < sdk_span_end(word) &&
		    at[1] > '0' && at[1] <= '9';
		uint8_t byte = (uint8_t) * (at += played),
		        glyph = sdk_glyph_of(*at);

		if (glyph != SDK_NO_GLYPH) {
			if (count++ < SDK_MOST_PLACES)
				glyphs[count - 1] =
				    (uint8_t)(glyph | played * SDK_PLAYED);
		} else if (byte == ' ' && word.len > SDK_CLASSIC_CELLS &&
		    sdk_span_count(word, ' ') >= SDK_CLASSIC - 1) {
			return sdk_cause_set(cause,
			    "the rows between the spaces do not make a grid");
		} else if (byte != '/' ||
		    (word.len == SDK_CLASSIC_CELLS && !in_rows)) {
			return sdk_cause_set(cause,
			    byte < ' ' || byte > '~'
			        ? "unexpected byte 0x%02x in cell %zu"
			        : "unexpected character '%c' in cell %zu",
			    byte, count + 1);
		} else if (!in_rows) {
			return sdk_cause_set(cause,
			    "the rows between the slashes do not make a grid");
		}
	}
	return count > 0 ? count : sdk_cause_set(cause, "no cells");
}

/*
 * The count of cells must fit any known rules. Unless those state an unusual
 * shape, it may instead give another size, for which they must then hold.
 */
static void
decode_packed(struct sdk_text_grid *grid, struct sdk_span word,
    const struct sdk_expectation *expected)
{
	const struct sdk_grid *ruled = expected->ruled;
	bool has_slashes = sdk_span_has(word, '/');
	bool in_ruled_rows = has_slashes && ruled != NULL &&
	    has_rows(word, (size_t)ruled->height, (size_t)ruled->width);
	int size = has_slashes ? size_with_slashes(word) : 0;
	uint8_t glyphs[SDK_MOST_PLACES];
	size_t count =
	    spell(glyphs, word, size > 0 || in_ruled_rows, &grid->cause);

	grid->kind = SDK_TEXT_DAMAGED;
	if (count == 0)
		return;
	size = has_slashes ? size : sdk_size_read(count);
	if (ruled != NULL && has_slashes == in_ruled_rows &&
	    sdk_count_fits(ruled, count))
		sdk_decode_shape(grid, ruled, glyphs, count, expected);
	else if (size > 0 && !sdk_expects_shape(expected))
		sdk_decode_square(grid, size, glyphs, expected);
	else if (ruled != NULL && ruled->cells != SDK_CLASSIC_CELLS)
		sdk_cause_set(
		    &grid->cause, "%zu cells, not %d", count, ruled->cells);
	else
		name_wrong_count(&grid->cause, word, count);
}

enum sdk_text_kind
sdk_grid_read_packed(struct sdk_text_grid *grid, struct sdk_span word,
    const struct sdk_expectation *expected)
{
	decode_packed(grid, word, expected);

	/* Even a short word is no ID if it has rows between slashes. */
	grid->sure = word.len > SDK_CLASSIC_CELLS / 2 ||
	    sdk_exponent_of(word) > SDK_MAX_SIZE ||
	    (sdk_span_has(word, '/') &&
	        (size_with_slashes(word) > SDK_MINI ||
	            sdk_span_has(word, '.')) &&
	        looks_like_small_grid(word));
	return grid->kind;
}

/* Reads marks that stand in place of a grid. At 9x9, a 0 counts as a dot. */
static enum sdk_text_kind
read_bare_marks(struct sdk_text_grid *grid, struct sdk_span text)
{
	char dotted[SDK_CLASSIC * SDK_CLASSIC_CELLS];
	int size = 4;

	while (size < SDK_MAX_SIZE &&
	    sdk_marks_length(sdk_square_grid(size)) < text.len)
		size++;
	if (text.len == sizeof dotted && sdk_span_only(text, SDK_DIGITS ".")) {
		for (size_t i = 0; i < sizeof dotted; i++)
			dotted[i] =
			    (char)(text.text[i] == '0' ? '.' : text.text[i]);
		text.text = dotted;
	}
	if (!sdk_size_is_sudoku(size) ||
	    !sdk_marks_read(grid->marks, sdk_square_grid(size), text))
		return text.text != dotted ? SDK_TEXT_OTHER
		                           : sdk_grid_refuse(grid,
		                                 "729 characters, but not the "
		                                 "pencil marks of 81 cells");

	/* A 9x9 grid cut to 64 cells is no 4x4's marks: some would be empty. */
	for (int cell = 0; cell < size * size; cell++) {
		if (grid->marks[cell] == 0 && size != SDK_CLASSIC)
			return SDK_TEXT_OTHER;
		grid->cells[cell] = sdk_symbol_of_set(grid->marks[cell]);
	}
	sdk_grid_begin(grid, sdk_square_grid(size));
	grid->sure = grid->has_marks = true;
	return grid->kind = SDK_TEXT_MARKS;
}

size_t
sdk_rules_start(struct sdk_span text)
{
	enum { LONGEST_GRID = SDK_MOST_PLACES + SDK_MAX_SIDE };
	const char *tilde =
	    memchr(text.text, '~', sdk_span_clip(text, LONGEST_GRID).len);
	size_t at = tilde != NULL ? (size_t)(tilde - text.text) + 1 : 0;

	if (at < 2 || at + 1 >= text.len || tilde[1] != '.' ||
	    (tilde[2] != '~' && !sdk_is_letter(tilde[2])))
		return 0;

	/* Nine cells or fewer are a grid only if the rules state a shape. */
	return at > sdk_cells(SDK_MINI) ||
	        sdk_span_mentions(sdk_span_after(text, at), ".Shape")
	    ? at
	    : 0;
}

/* Finds the shape that rules state, or else tries the cells' own square. */
static bool
read_shape(
    struct sdk_variant *variant, struct sdk_span rules, struct sdk_span cells)
{
	size_t count = cells.len -
	    (size_t)(sdk_span_count(cells, '/') + sdk_span_count(cells, '+'));
	bool fits = sdk_variant_read_shape(variant, rules, 0) &&
	    sdk_count_fits(&variant->rules->grid, count);

	if (fits || side_of(count) < SDK_MINI ||
	    (variant->rules == NULL && variant->fault[0] == '\0'))
		return variant->rules != NULL;
	sdk_rules_free(variant->rules);
	return sdk_variant_read_shape(variant, rules, side_of(count));
}

enum sdk_text_kind
sdk_grid_read_ruled(struct sdk_text_grid *grid, struct sdk_span cells,
    struct sdk_span rules, struct sdk_expectation expected)
{
	struct sdk_variant shape;
	char joined[SDK_MAX_CELLS];

	cells = sdk_join_rows(cells, joined);
	if (read_shape(&shape, rules, cells)) {
		expected.ruled = &shape.rules->grid;
		sdk_grid_read_packed(grid, cells, &expected);
		sdk_rules_free(shape.rules);
	} else {
		sdk_grid_refuse_rules(grid, &shape);
	}
	if (grid->kind == SDK_TEXT_DAMAGED && !sdk_looks_like_grid(cells) &&
	    !sdk_span_only(cells, SDK_VALUES SDK_BLANKS "/"))
		grid->kind = SDK_TEXT_OTHER;
	grid->sure = true;
	grid->rules = rules;
	return grid->kind;
}

void
sdk_grid_of_rules(struct sdk_text_grid *grid, struct sdk_span rules)
{
	struct sdk_variant shape;

	if (!sdk_variant_read_shape(&shape, rules, 0)) {
		sdk_grid_refuse_rules(grid, &shape);
		return;
	}
	sdk_grid_begin(grid, &shape.rules->grid);
	sdk_rules_free(shape.rules);
	grid->kind = SDK_TEXT_GRID;
	grid->sure = true;
	grid->rules = rules;
	memset(grid->cells, '.', (size_t)grid->shape.cells);
}

/* Reads "5,3,0,0,7,..." or "53..7.... 6..195... ...". Small grids need keys. */
static bool
read_separated(struct sdk_text_grid *grid, struct sdk_span text,
    const struct sdk_expectation *expected)
{
	struct sdk_span start = sdk_span_clip(text, SDK_MAX_SIZE + 1);
	struct sdk_row row;

	if ((!expected->named && text.len < SDK_CLASSIC_CELLS) ||
	    !sdk_span_has_any(start, " \t|,;") ||
	    !sdk_row_split_whole(&row, text))
		return false;

	if (sdk_expects_shape(expected) && row.width <= SDK_MAX_CELLS &&
	    sdk_count_fits(expected->ruled, (size_t)row.width)) {
		sdk_decode_shape(grid, expected->ruled, row.glyph,
		    (size_t)row.width, expected);
		return true;
	}

	int size = sdk_size_read((size_t)row.width);

	if (size < (expected->named ? 4 : SDK_CLASSIC))
		return false;
	sdk_decode_square(grid, size, row.glyph, expected);
	return true;
}

static bool
fits_rules(struct sdk_span word, const struct sdk_expectation *expected)
{
	return expected->ruled != NULL &&
	    sdk_count_fits(expected->ruled, word.len);
}

/*
 * A truncated 9x9, an ID or a line of dots may happen to have the length of an
 * 8x8 or a 10x10. A real one has a given, and no digit twice in a line.
 */
static bool
is_chance_square(const struct sdk_text_grid *grid, struct sdk_span word,
    const struct sdk_expectation *expected)
{
	int size = side_of(word.len);

	if ((size != 8 && size != 10) || fits_rules(word, expected) ||
	    expected->announced != SDK_ALPHABET_UNKNOWN)
		return false;
	return grid->kind != SDK_TEXT_GRID || grid->size != size ||
	    sdk_count_blanks(&grid->shape, grid->cells) == size * size ||
	    sdk_digits_repeat(grid, 1, size) ||
	    sdk_digits_repeat(grid, size, 1);
}

enum sdk_text_kind
sdk_text_grid_read(struct sdk_text_grid *grid, struct sdk_span text,
    const struct sdk_expectation *expected)
{
	struct sdk_span word = sdk_span_trim(text);
	size_t rules = sdk_rules_start(word);
	char joined[SDK_MAX_CELLS];

	grid->kind = SDK_TEXT_OTHER;
	if (rules > 0)
		return sdk_grid_read_ruled(grid, sdk_span_head(word, rules - 1),
		    sdk_span_after(word, rules), *expected);
	if (read_separated(grid, text, expected) ||
	    (word.len >= sdk_marks_length(sdk_square_grid(4)) &&
	        read_bare_marks(grid, word) != SDK_TEXT_OTHER))
		return grid->kind;
	word = sdk_join_rows(word, joined);

	/* Judge only the text before a '~', in case damaged rules follow. */
	struct sdk_span cells = sdk_span_before(word, "~");

	if (!sdk_looks_like_grid(cells) && !looks_like_small_grid(cells) &&
	    sdk_exponent_of(word) <= SDK_MAX_SIZE &&
	    (word.len <= SDK_CLASSIC ||
	        !(expected->named || fits_rules(word, expected)) ||
	        !sdk_span_only(word, SDK_DIGITS SDK_BLANKS "/")))
		return SDK_TEXT_OTHER;
	sdk_grid_read_packed(grid, word, expected);
	if (is_chance_square(grid, word, expected)) {
		sdk_cause_set(&grid->cause, "%zu cells, not 81", word.len);
		grid->kind = SDK_TEXT_DAMAGED;
	}
	grid->sure |= cells.len < word.len && sdk_span_has(cells, '.');
	return grid->kind;
}
