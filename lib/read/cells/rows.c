/* Finds the size, labels and boxes of a board, and makes a grid of its rows. */
#include "read/cells/rows.h"

#include "read/keywords.h"

enum { SQUARE = SDK_MAX_SIZE * SDK_MAX_SIZE };

static bool
starts_count(int glyph)
{
	return glyph == 0 || glyph == 1 || glyph == SDK_LETTER_A;
}

static bool
ends_empty(const struct sdk_row *row)
{
	return row->style == SDK_DELIMITED && row->width <= SDK_MAX_CELLS &&
	    row->glyph[row->width - 1] == SDK_EMPTY;
}

bool
sdk_row_counts_columns(const struct sdk_row *row)
{
	if (row->width < 4 || row->width > SDK_MAX_SIZE + 2)
		return false;

	int first = row->glyph[0] >= SDK_EMPTY,
	    end = row->width - ends_empty(row);

	for (int i = first + 1; i < end; i++)
		if (row->glyph[i] != row->glyph[i - 1] + 1)
			return false;
	return sdk_size_is_plain(end - first) &&
	    starts_count(row->glyph[first]);
}

/* Whether three rows in four have an extra first cell that numbers them. */
static bool
has_labels(const struct sdk_held *rows, int count, int size)
{
	int votes = 0, trailing = 0;

	count = count < size ? count : size;
	for (int i = 0; i < count; i++) {
		const struct sdk_row *row = &rows[i].row;

		votes += row->width > size && row->style != SDK_PACKED &&
		    starts_count(row->glyph[0] - i);
		trailing += row->width == size + 1 && ends_empty(row);
	}
	return size > SDK_MINI && count > 1 && 4 * votes > 3 * count - 3 &&
	    (trailing < count || rows->is_under_labels);
}

/* The commonest width of the first 9 rows, unless they start a small board. */
static int
common_width(const struct sdk_held *rows, int count)
{
	int width = 0, most = 0, alike = 1;
	bool lacks_blanks = false;

	count = count < SDK_CLASSIC ? count : SDK_CLASSIC;
	while (alike < count && rows[alike].row.width == rows->row.width)
		alike++;
	if (alike == count || (alike >= rows->row.width && alike >= SDK_MINI))
		return rows->row.width;
	for (int i = 0; i < count; i++) {
		int own = rows[i].row.width, votes = 0;

		for (int j = 0; j < count; j++)
			votes += own > 0 && rows[j].row.width == own;
		if (votes > most ||
		    (votes == most && sdk_size_is_grid(own) &&
		        (own > width || !sdk_size_is_grid(width)))) {
			width = own;
			most = votes;
		}
		lacks_blanks |= rows[i].row.lacks_blanks;
	}
	return lacks_blanks && width < SDK_CLASSIC ? SDK_CLASSIC : width;
}

int
sdk_board_size(const struct sdk_held *rows, int count, int ruled_size)
{
	int width = common_width(rows, count);
	bool trailing = width > 0;

	if (sdk_size_is_grid(width) || width == ruled_size)
		return width;
	for (int i = 0; i < count && i < width - 1; i++)
		trailing &=
		    rows[i].row.width != width || ends_empty(&rows[i].row);

	/* A label may come before the cells, and a separator after them. */
	for (int size = width - 1; size >= width - 2; size--)
		if ((sdk_size_is_sudoku(size) || size == SDK_SAMURAI_SIDE) &&
		    width - size <= trailing + has_labels(rows, count, size))
			return size;
	return sdk_size_is_plain(width - 1) &&
	        has_labels(rows, count, width - 1)
	    ? width - 1
	    : width;
}

bool
sdk_row_fits(const struct sdk_row *row, int width, struct sdk_cause *cause)
{
	if (row->lacks_blanks && row->width != width)
		return sdk_cause_set(cause,
		    "spaces seem to stand for blanks, with no bars to fix the "
		    "columns; try sdk-parse -f spaces");
	if (row->stray != '\0')
		return sdk_cause_set(cause,
		    row->stray > ' ' && row->stray <= '~'
		        ? "unexpected character '%c'"
		        : "unexpected byte 0x%02x",
		    (unsigned char)row->stray);
	return row->width == width ||
	    (row->width == width + 1 && ends_empty(row)) ||
	    sdk_cause_set(cause, "%d cells, not %d", row->width, width);
}

int
sdk_first_bad_row(
    const struct sdk_held *rows, int count, int size, struct sdk_cause *cause)
{
	int width = size + has_labels(rows, count, size), i = 0;

	while (i < count && sdk_row_fits(&rows[i].row, width, cause))
		i++;
	return i;
}

int
sdk_board_band(const struct sdk_held *rows, int size)
{
	int band = 2;

	while (band < size && rows[band].gap == rows[1].gap)
		band++;
	for (int i = band; i < size; i++)
		if (size % band != 0 || rows[band].gap < rows[1].gap ||
		    rows[i].gap != rows[i % band == 0 ? band : 1].gap)
			return 0;
	return band;
}

static void
gather(uint8_t *glyph, const struct sdk_held *rows, int size)
{
	bool labelled = has_labels(rows, size, size);

	for (int r = 0; r < size; r++)
		memcpy(glyph + r * size, rows[r].row.glyph + labelled,
		    (size_t)size);
}

/* The height of the boxes that bars or gaps show; 0 if none, -1 if uneven. */
static int
drawn_height(const struct sdk_held *rows, int size)
{
	int band = sdk_board_band(rows, size), width = 0, uneven = 0;
	bool labelled = has_labels(rows, size, size);

	for (int r = 0; r < size; r++) {
		uint32_t bars = rows[r].row.bars >> labelled &
		    sdk_bits_below(size) & ~1U,
		         even = 0;
		int step = bars != 0 ? sdk_bits_first(bars) : size;

		for (int n = step; n < size; n += step)
			even |= sdk_bit(n);
		if (bars != even || size % step != 0)
			uneven += rows[r].row.has_bar;
		else if (step < size)
			width = step;
	}
	if (2 * uneven > size)
		return -1;

	/* Bars or bands alone count only if they suit the usual boxes. */
	int usual = sdk_usual_box_height(size), upright = size / usual;

	if (width > 1 && band * width == size)
		return band;
	if (usual > 1 &&
	    (width == usual || (band == upright && width != upright)))
		return upright;
	return width == upright || band == usual ? usual : 0;
}

bool
sdk_board_clashes(const struct sdk_held *rows, int size)
{
	uint8_t glyph[SQUARE] = { 0 };
	int height = sdk_usual_box_height(size);

	gather(glyph, rows, size);

	/* A samurai that is out of step has digits in its holes. */
	if (size == SDK_SAMURAI_SIDE) {
		struct sdk_text_grid grid;

		return sdk_decode_square(&grid, size, glyph,
		           &(struct sdk_expectation){ 0 }) != SDK_TEXT_GRID;
	}
	return sdk_glyphs_repeat(glyph, size, size, 1) ||
	    (height > 1 &&
	        sdk_glyphs_repeat(glyph, size, height, size / height));
}

void
sdk_check_boxes(struct sdk_text_grid *grid)
{
	if (grid->kind != SDK_TEXT_GRID)
		return;

	int size = grid->size, low = sdk_usual_box_height(size),
	    high = size / low;

	if (low > 1 && low != high && !sdk_is_full(&grid->shape, grid->cells) &&
	    sdk_digits_repeat(grid, low, high) &&
	    !sdk_digits_repeat(grid, high, low) &&
	    !sdk_digits_repeat(grid, 1, size) &&
	    !sdk_digits_repeat(grid, size, 1))
		sdk_grid_refuse(grid,
		    "the givens fit only boxes %d high and %d wide; draw the "
		    "boxes",
		    high, low);
}

/* Mixed styles show damage that happened to leave enough cells in a row. */
static bool
are_written_alike(const struct sdk_held *rows, int size)
{
	int marked = 0, closed = 0, runs = 0;

	for (int r = 0; r < size; r++) {
		const struct sdk_row *row = &rows[r].row;

		if (row->width != rows->row.width)
			return false;
		marked += row->has_candidates;
		closed += row->has_candidates && row->ends_with_bar;
		runs += row->has_runs;
	}
	return marked == 0 || (runs == 0 && (closed == 0 || closed == marked));
}

void
sdk_board_read(struct sdk_text_grid *grid, const struct sdk_held *rows,
    int size, const struct sdk_expectation *expected)
{
	uint8_t glyph[SQUARE] = { 0 };

	gather(glyph, rows, size);
	if (sdk_decode_square(grid, size, glyph, expected) != SDK_TEXT_GRID)
		return;
	for (int r = 0; r < size; r++)
		grid->has_marks |= rows[r].row.has_candidates;
	if (size == SDK_SAMURAI_SIDE) {
		if (grid->has_marks)
			sdk_grid_refuse(
			    grid, "candidates are not supported in a samurai");
		return;
	}
	for (int i = 0; i < size * size && grid->has_marks; i++)
		grid->marks[i] = rows[i / size].row.has_candidates
		    ? rows[i / size].row.candidates[i % size]
		    : sdk_all_digits(size);

	/* Stated rules say what the regions are, whatever is drawn. */
	int height = expected->ruled != NULL || size == SDK_MINI
	    ? sdk_usual_box_height(size)
	    : drawn_height(rows, size);

	if (!are_written_alike(rows, size))
		sdk_grid_refuse(
		    grid, "the rows of this grid are not written alike");
	else if (height < 0)
		sdk_grid_refuse(
		    grid, "its bars do not mark boxes; is it a jigsaw?");
	else if (height == 0)
		sdk_check_boxes(grid);
	else if (height != sdk_usual_box_height(size))
		grid->box_height = height;
}

/* Reads the rows so far, and returns true, if they are over half a board. */
static bool
read_gathered(struct sdk_text_grid *grid, const struct sdk_held *rows,
    int count, const struct sdk_expectation *expected)
{
	int size = count > 0 ? sdk_board_size(rows, count, 0) : 0;

	if (count == size + 1 && sdk_row_counts_columns(&rows->row)) {
		rows++;
		count--;
	}
	if (!sdk_size_is_plain(size) || 2 * count <= size)
		return false;
	if (sdk_first_bad_row(rows, count, size, &grid->cause) < count)
		sdk_grid_refuse(grid, "%s", grid->cause.text);
	else if (count != size)
		sdk_grid_refuse(grid, "%d rows, not %d", count, size);
	else
		sdk_board_read(grid, rows, size, expected);
	grid->sure = true;
	return true;
}

/* Adds the one-word grids of a line to a count. The first is kept in *grid. */
static int
count_grids(struct sdk_text_grid *grid, struct sdk_span line, int grids,
    const struct sdk_expectation *expected)
{
	struct sdk_text_grid other;

	for (struct sdk_span word; sdk_span_word(&line, " `*:<>", &word);) {
		word.len -= word.len == SDK_CLASSIC_CELLS + 1 &&
		    sdk_span_ends(word, ".");
		if (word.len >= SDK_CLASSIC_CELLS &&
		    sdk_text_grid_read(&other, word, expected) ==
		        SDK_TEXT_GRID &&
		    other.rules.len == 0 && grids++ == 0)
			*grid = other;
	}
	return grids;
}

/* Dashes are no gap, but a row of blanks, if they are as wide as a row. */
static bool
is_gap(struct sdk_span line, const struct sdk_held *rows, int count)
{
	int width = rows[count].row.width;

	if (sdk_span_only(line, "- |") && sdk_span_has(line, '-'))
		return count > 0 ? width != rows->row.width
		                 : !sdk_size_is_plain(width);
	return sdk_span_only(line, " ") || sdk_is_divider(line);
}

enum sdk_text_kind
sdk_text_grid_read_lines(struct sdk_text_grid *grid, struct sdk_span text,
    const struct sdk_expectation *expected)
{
	enum { MOST_ROWS = SDK_MAX_SIZE + 2 };
	struct sdk_held rows[MOST_ROWS + 1];
	struct sdk_buffer store = { 0 };
	int count = 0, gap = 0, grids = 0;
	bool has_prose = false, names_rule = false;

	for (struct sdk_span line; sdk_span_field(&text, '\n', &line);) {
		struct sdk_held *held = &rows[count];
		bool is_row = sdk_row_split(
		    &held->row, line = sdk_plain_drawing(line, &store));

		if (is_gap(line, rows, count)) {
			gap++;
		} else if (is_row && held->row.width > SDK_MINI &&
		    held->row.width <= MOST_ROWS) {
			held->gap = gap;
			held->is_under_labels = false;
			gap = 0;
			count += count < MOST_ROWS;
		} else {
			grids = count_grids(grid, line,
			    grids + read_gathered(grid, rows, count, expected),
			    expected);
			has_prose |= !sdk_span_only(line, SDK_DIGITS ". `");
			names_rule |= sdk_mentions_rule(line);
			count = 0;
		}
	}
	grids += read_gathered(grid, rows, count, expected);
	sdk_buffer_free(&store);
	if (grids == 0)
		return grid->kind = SDK_TEXT_OTHER;
	if (grids > 1)
		sdk_grid_refuse(grid, "%d grids in one string", grids);
	else if (names_rule && grid->kind == SDK_TEXT_GRID &&
	    !sdk_is_full(&grid->shape, grid->cells))
		sdk_grid_refuse(
		    grid, "variant rules in the text round the grid");
	grid->has_prose = has_prose;
	return grid->kind;
}
