/*
 * Decides whether a note is a grid or marks for its record, a damaged one, or
 * other text. A damaged partner must be refused, but a long ID must not be.
 */
#include "puzzle/marks.h"
#include "read/cells/text_grid.h"
#include "record/marks_note.h"

bool
sdk_begins_partner(const struct sdk_puzzle *puzzle, struct sdk_span note)
{
	/* A random ID passes this test about once in a billion times. */
	enum { LEAST_MATCHES = 10, MATCHES_PER_MISS = 8 };
	const struct sdk_grid *grid = &puzzle->rules->grid;
	int size = grid->size, matches = 0, misses = 0;

	if (size < SDK_CLASSIC || note.len < LEAST_MATCHES ||
	    (size == SDK_CLASSIC && note.text[0] > '9'))
		return false;
	for (size_t i = 0;
	     i < note.len && i < (size_t)grid->cells && misses <= size; i++) {
		char symbol = note.text[i];
		char own = sdk_spelling(grid, sdk_digit(puzzle->cells[i]));

		if (symbol == '0' || symbol == '.' || own == '.')
			continue;
		matches += symbol == own;
		misses += symbol != own;
	}
	return matches >= LEAST_MATCHES && matches >= MATCHES_PER_MISS * misses;
}

bool
sdk_digits_form_regions(const struct sdk_grid *grid, const char *cells)
{
	int size = grid->size;
	int count[SDK_MAX_SIZE + 1] = { 0 }, across = 0, down = 0;

	for (int cell = 0; cell < grid->cells; cell++) {
		count[sdk_digit(cells[cell])]++;
		across += cell % size > 0 && cells[cell] == cells[cell - 1];
		down += cell >= size && cells[cell] == cells[cell - size];
	}
	for (int digit = 0; digit <= size; digit++)
		if (count[digit] != 0 && count[digit] != size)
			return false;

	/* A connected region of n cells has at least n - 1 inner edges. */
	return across > 0 && down > 0 && across + down >= size * (size - 1);
}

/* Whether no digit repeats in any row, which is unlikely in a long ID. */
static bool
has_rows_of_puzzle(int size, struct sdk_span digits)
{
	sdk_digits seen = 0;

	for (size_t i = 0; i < digits.len; i++) {
		sdk_digits digit = sdk_digit_set(digits.text[i] - '0');

		seen = i % (size_t)size == 0 ? 0 : seen;
		if (seen & digit)
			return false;
		seen |= digit;
	}
	return !sdk_span_only(digits, "0");
}

static bool
is_near(size_t len, size_t wanted, size_t slack)
{
	return len + slack >= wanted && len <= wanted + slack;
}

/* Whether a note that is no valid grid looks like a damaged partner. */
static bool
is_meant_as_partner(const struct sdk_puzzle *puzzle, struct sdk_span note)
{
	enum { LONGEST_LABEL = 12 }; /* as in "answer: 534..." */
	const struct sdk_grid *shape = &puzzle->rules->grid;
	int size = shape->size;
	size_t cells = (size_t)shape->cells,
	       places = (size_t)shape->height * (size_t)shape->width,
	       slack = size < SDK_CLASSIC ? 2 : (size_t)size;

	if (sdk_exponent_of(note) > SDK_MAX_SIZE)
		return (size_t)sdk_exponent_of(note) > cells / 2;
	if (note.len < cells && sdk_begins_partner(puzzle, note))
		return true;
	if (!sdk_looks_like_grid(note) ||
	    sdk_glyph_of(note.text[0]) == SDK_NO_GLYPH ||
	    sdk_span_until(note, ":=") < LONGEST_LABEL ||
	    sdk_span_only(note, "-_*xX"))
		return false;
	if (is_near(note.len, cells, slack) || is_near(note.len, places, slack))
		return true;

	/* A long number of another length is an ID, unless it fits the grid. */
	return size >= SDK_CLASSIC && note.len > cells / 2 &&
	    note.len < cells + cells / 2 &&
	    (!sdk_span_only(note, SDK_DIGITS) ||
	        has_rows_of_puzzle(size, note) ||
	        sdk_begins_partner(puzzle, note));
}

/* Whether a note is so short that it may be a count, a rating or a '-'. */
static bool
may_be_column(struct sdk_span note)
{
	size_t point = sdk_span_while(note, SDK_DIGITS);

	point += point > 0 && point + 1 < note.len && note.text[point] == '.';
	return note.len < sdk_cells(4) &&
	    (sdk_span_only(sdk_span_after(note, point), SDK_DIGITS) ||
	        !sdk_span_only(note, SDK_VALUES "./")) &&
	    !sdk_span_has(note, '/');
}

/* Says what is wrong with a note that resembles marks, but is none. */
static enum sdk_text_kind
refuse_marks(struct sdk_text_grid *grid, const struct sdk_grid *shape,
    struct sdk_span note)
{
	int size = shape->size, at = 0;

	if (note.len != sdk_marks_length(shape))
		return sdk_grid_refuse(grid,
		    "pencil marks: %zu characters, not %zu", note.len,
		    sdk_marks_length(shape));
	while (note.text[at] == '.' ||
	    note.text[at] == sdk_spelling(shape, at % size + 1))
		at++;
	return sdk_grid_refuse(grid,
	    "pencil marks: character %d, in cell %d, is neither '%c' nor '.'",
	    at + 1, at / size + 1, sdk_spelling(shape, at % size + 1));
}

enum sdk_text_kind
sdk_text_grid_read_note(struct sdk_text_grid *grid, struct sdk_span note,
    const struct sdk_puzzle *puzzle, enum sdk_alphabet chosen)
{
	const struct sdk_grid *shape = &puzzle->rules->grid;
	size_t rules = sdk_rules_start(note = sdk_span_trim(note));
	struct sdk_span cells =
	    sdk_span_head(note, rules > 0 ? rules - 1 : note.len);
	const struct sdk_expectation expected = { .chosen = chosen,
		.ruled = rules > 0 || sdk_rules_are_variant(puzzle->rules)
		    ? shape
		    : NULL };
	char joined[SDK_MAX_CELLS];

	if (sdk_span_count(cells, ' ') == shape->height - 1)
		cells = sdk_join_rows(cells, joined);
	grid->size = shape->size;
	if (shape->size > 1 && sdk_marks_read(grid->marks, shape, cells))
		return rules == 0 ? (grid->kind = SDK_TEXT_MARKS)
		                  : sdk_grid_refuse(grid,
		                        "rules go after a grid, not its marks");
	if (shape->size > 1 && sdk_note_resembles_marks(shape, cells))
		return refuse_marks(grid, shape, cells);

	bool is_grid = cells.len >= (size_t)shape->main_cells &&
	    (rules > 0 || !may_be_column(cells)) &&
	    sdk_grid_read_packed(grid, cells, &expected) == SDK_TEXT_GRID;

	grid->rules = sdk_span_after(note, rules > 0 ? rules : note.len);
	if (is_grid && sdk_text_grid_suits(grid, shape))
		return SDK_TEXT_GRID;
	if (!is_meant_as_partner(puzzle, cells))
		return grid->kind = SDK_TEXT_OTHER;
	if (sdk_grid_read_packed(grid, cells, &expected) == SDK_TEXT_GRID &&
	    !sdk_begins_partner(puzzle, cells))
		return grid->kind = SDK_TEXT_OTHER;
	if (grid->kind == SDK_TEXT_GRID || !grid->sure)
		sdk_cause_set(
		    &grid->cause, "%zu cells, not %d", cells.len, shape->cells);
	return sdk_grid_refuse(grid, "second grid: %s", grid->cause.text);
}
