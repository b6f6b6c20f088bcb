/*
 * Checks lines with two grids: a puzzle and its solution, or two puzzles. Half
 * a pair must not pass for a record, since a lone solution would verify as
 * valid.
 */
#include "read/lines/line.h"
#include "record/marks_note.h"

enum { MOST_SUSPECTS = 32 };

/* Whether a field may be what damage has left of the grid's partner. */
static bool
is_truncated_partner(const struct sdk_text_grid *grid, struct sdk_span text)
{
	enum { SHORTEST = 4 }; /* fewer digits may be a count or a rating */

	if (text.len >= (size_t)grid->shape.cells ||
	    !sdk_span_only(text, SDK_DIGITS SDK_BLANKS "xX"))
		return false;
	if (sdk_count_blanks(&grid->shape, grid->cells) == 0)
		return true;
	return text.len >= SHORTEST && !sdk_span_has_any(text, "0.-*") &&
	    sdk_keeps_givens(text.text, grid->cells, text.len);
}

/* Whether a line has about two 9x9 grids' worth of cells, in long runs. */
static bool
has_cells_of_pair(struct sdk_span line)
{
	enum { LONG_RUN = 6, PAIR = 2 * SDK_CLASSIC_CELLS };
	size_t total = 0;

	while (line.len > 0) {
		size_t run = sdk_span_while(line, SDK_DIGITS ".");

		total += run >= LONG_RUN ? run : 0;
		line = sdk_span_after(line, run > 0 ? run : 1);
	}
	return total + LONG_RUN >= PAIR && total <= PAIR + PAIR / 4;
}

static struct sdk_line_format
format_of(
    const struct sdk_reading *r, const struct sdk_field *own, char separator)
{
	const struct sdk_fields *fields = &r->fields;
	struct sdk_line_format format = { (int)(own - fields->field), -1,
		separator, (int)fields->count };
	struct sdk_text_grid other;

	for (int i = 0; i < format.columns && format.partner < 0; i++)
		if (i != format.grid &&
		    fields->field[i].text.len == own->text.len &&
		    sdk_text_grid_read(&other, fields->field[i].text,
		        &r->expected) == SDK_TEXT_GRID)
			format.partner = i;
	if (format.grid == 0 && format.partner < 0)
		format.separator = '\0';
	return format;
}

/* The format of the last line if that had a pair, or else of the header's. */
static struct sdk_line_format
expected_format(const struct sdk_lines *l)
{
	const struct sdk_fields *names = &l->table.names;
	struct sdk_line_format format = { -1, -1, l->table.separator,
		(int)names->count };

	for (int i = format.columns - 1; i >= 0; i--) {
		format.grid =
		    names->field[i].role == SDK_ROLE_PUZZLE ? i : format.grid;
		format.partner = names->field[i].role == SDK_ROLE_SOLUTION
		    ? i
		    : format.partner;
	}
	return l->format.partner >= 0 || format.partner < 0 ? l->format
	                                                    : format;
}

/* The column in which a pair has the other grid, if one is in column `own`. */
static uint32_t
other_column(const struct sdk_line_format *pair, int own)
{
	int other = own == pair->grid ? pair->partner
	    : own == pair->partner    ? pair->grid
	                              : -1;

	return pair->partner >= 0 && other >= 0 && other < MOST_SUSPECTS
	    ? sdk_bit(other)
	    : 0;
}

void
sdk_check_pair(struct sdk_lines *l, int64_t line, struct sdk_span text,
    const struct sdk_field *own, char separator)
{
	struct sdk_reading *r = l->backlog.reading;
	struct sdk_line_format pair = expected_format(l),
	                       format = format_of(r, own, separator);
	bool is_damaged = format.partner < 0 && r->grid.size <= SDK_CLASSIC &&
	    !r->grid.is_played &&
	    text.len > own->text.len + SDK_CLASSIC_CELLS / 2 &&
	    has_cells_of_pair(text);
	uint32_t cut = 0;

	/* Only the second line can show that the first was half a pair. */
	if (l->first_line != 0 &&
	    (separator != '\t' || format.columns == l->format.columns) &&
	    (l->suspect_columns & other_column(&format, l->format.grid)) != 0)
		sdk_refuse(r, l->first_line, "the record above is half a pair");
	for (int i = 0;
	     format.partner < 0 && i < format.columns && i < MOST_SUSPECTS; i++)
		if (i != format.grid &&
		    is_truncated_partner(&r->grid, r->fields.field[i].text))
			cut |= sdk_bit(i);

	/*
	 * A truncated line loses its later columns too. With tabs, though, any
	 * line may have fewer notes than the last.
	 */
	uint32_t fault = cut & other_column(&pair, format.grid);
	int column = fault != 0 ? sdk_bits_first(fault) : 0;

	if (fault != 0 && separator == pair.separator &&
	    (format.columns == pair.columns ||
	        (separator != '\t' && format.columns == column + 1)))
		sdk_grid_refuse(&r->grid, "column %d has %zu cells, not %zu",
		    column + 1, r->fields.field[column].text.len,
		    sdk_cells(r->grid.size));
	else if (is_damaged && pair.partner >= 0 && pair.separator != '\t')
		sdk_grid_refuse(
		    &r->grid, "a stray character spoils the second grid");
	else
		l->format = format;
	l->suspect_columns = is_damaged && separator != '\t' ? UINT32_MAX : cut;
	l->first_line = l->suspect_columns != 0 && !r->has_emitted ? line : 0;
}

/* Whether a word may be what damage has left of a puzzle, and not an ID. */
static bool
is_remnant(struct sdk_span word, bool is_first)
{
	return (word.len == 1 && sdk_glyph_of(*word.text) == SDK_NO_GLYPH) ||
	    (!is_first && sdk_span_only(word, SDK_DIGITS SDK_BLANKS));
}

/* Two grids are a pair, not two puzzles, if one keeps the other's givens. */
bool
sdk_is_several_puzzles(const struct sdk_lines *l, struct sdk_span line)
{
	struct sdk_text_grid grid[3];
	bool run_together = false;
	int puzzles = 0, words = 0;

	/* After such a line, a puzzle and a few cells are a truncated one. */
	if (l->had_several && line.len < 2 * sdk_cells(SDK_CLASSIC) &&
	    sdk_span_only(line, SDK_DIGITS SDK_BLANKS SDK_PUZZLE_GAPS))
		return true;
	for (struct sdk_span word; sdk_take_word(&line, SDK_PUZZLE_GAPS, &word);
	     words++) {
		struct sdk_text_grid *next = &grid[puzzles];
		enum sdk_text_kind kind = sdk_text_grid_read(
		    next, word, &l->backlog.reading->expected);

		if (kind == SDK_TEXT_GRID
		        ? sdk_count_blanks(&next->shape, next->cells) == 0
		        : kind != SDK_TEXT_DAMAGED &&
		            !is_remnant(word, words == 0))
			return false;
		puzzles += kind == SDK_TEXT_GRID && puzzles < 2;
		run_together |= word.len / 2 == SDK_CLASSIC_CELLS &&
		    !sdk_note_resembles_marks(
		        sdk_square_grid(SDK_CLASSIC), word);
	}
	if (puzzles < 2)
		return puzzles == 1 && run_together;

	size_t cells = (size_t)grid[0].shape.cells;

	return sdk_text_grid_suits(&grid[0], &grid[1].shape) &&
	    !sdk_keeps_givens(grid[0].cells, grid[1].cells, cells) &&
	    !sdk_keeps_givens(grid[1].cells, grid[0].cells, cells);
}
