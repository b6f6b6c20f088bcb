#include "read/classify/table.h"

#include "read/classify/csv.h"
#include "read/classify/names.h"
#include "read/sources/source.h"
#include "record/marks.h"

static enum sdk_role
role_named(struct sdk_span name)
{
	if (sdk_span_until(name, SDK_DIGITS) < name.len)
		return SDK_ROLE_CELL;
	if (sdk_names_solution(name))
		return SDK_ROLE_SOLUTION;
	if (sdk_names_rule(name))
		return SDK_ROLE_RULE;
	return sdk_names_puzzle(name) ? SDK_ROLE_PUZZLE : SDK_ROLE_NOTE;
}

/* Counts the columns of each role. False if a field cannot be a name. */
static bool
read_names(struct sdk_table *table, struct sdk_span rest, int counts[],
    struct sdk_buffer *store)
{
	int numbers = 0, last = 0;

	for (struct sdk_span name;
	     sdk_csv_field(&rest, table->separator, &name, store);) {
		enum sdk_role role = role_named(name);

		/* Numbers are data, unless they count the cells. */
		if (name.len > 0 && sdk_span_only(name, SDK_DIGITS ".")) {
			if (sdk_span_number(name) != ++last && numbers > 0)
				return false;
			last = sdk_span_number(name);
			numbers++;
		}
		if (name.len > SDK_LONGEST_NAME ||
		    table->columns == SDK_MOST_COLUMNS)
			return false;
		if (role == SDK_ROLE_RULE &&
		    counts[role] == SDK_MOST_RULE_COLUMNS)
			role = SDK_ROLE_NOTE;
		if (role == SDK_ROLE_RULE)
			memcpy(table->rule_name[counts[role]], name.text,
			    name.len);
		counts[role] += name.len > 0;
		table->role[table->columns++] = (uint8_t)role;
	}
	return numbers == 0 || numbers >= SDK_CLASSIC_CELLS;
}

/* The size of the grid, or of two, that has so many columns; or 0. */
static int
size_in_columns(int cells)
{
	int size = sdk_size_of_cells((size_t)cells);

	if (size == 0 && cells % 2 == 0)
		size = sdk_size_of_cells((size_t)cells / 2);
	return size >= SDK_CLASSIC ? size : 0;
}

bool
sdk_classify_header(struct sdk_table *table, struct sdk_span line, bool in_list,
    struct sdk_buffer *store)
{
	size_t first = sdk_span_until(line, "\t,;|");
	int counts[SDK_ROLE_RULE + 1] = { 0 }, names = 0;

	*table = (struct sdk_table){ .separator = ',' };
	if (first < line.len)
		table->separator = line.text[first];
	if (sdk_link_refusal(line) != NULL ||
	    !read_names(table, line, counts, store))
		return false;
	for (size_t i = 0; i < SDK_LENGTH(counts); i++)
		names += counts[i];

	bool puzzles = counts[SDK_ROLE_PUZZLE] > 0,
	     solutions = counts[SDK_ROLE_SOLUTION] > 0;

	table->rules = counts[SDK_ROLE_RULE];
	table->has_solutions = puzzles && solutions;
	if (!puzzles && size_in_columns(counts[SDK_ROLE_CELL]) > 0)
		table->cells = counts[SDK_ROLE_CELL];

	/* With no column of puzzles, the solutions are the records. */
	for (int i = 0; i < table->columns && !puzzles; i++)
		if (table->role[i] == SDK_ROLE_SOLUTION)
			table->role[i] = SDK_ROLE_NOTE;
	if (names == 1)
		table->columns = table->rules = 0;

	/* In the midst of records it takes more to tell a header from junk. */
	if (table->has_solutions || table->cells > 0)
		return true;
	return !in_list && (puzzles || solutions || table->rules > 0) &&
	    (names > 1 || !sdk_span_has(sdk_span_trim(line), ' '));
}

bool
sdk_classify_cells(struct sdk_record_line *found, struct sdk_span line,
    const struct sdk_setting *setting)
{
	const struct sdk_table *table = &setting->table;
	struct sdk_spelling grids[2] = { { .size = size_in_columns(
		                               table->cells) } };
	int cells = grids->size * grids->size, count = 0, column = 0;
	struct sdk_field *grid = &found->entry.grid;

	if (cells == 0 || !sdk_span_has(line, table->separator))
		return false;
	for (struct sdk_span field;
	     sdk_csv_field(&line, table->separator, &field, found->store);
	     column++) {
		if (column >= table->columns ||
		    table->role[column] != SDK_ROLE_CELL) {
			sdk_notes_add(found->notes, field);
			continue;
		}
		grids[count / cells].glyph[count % cells] =
		    sdk_glyph_of_word(field);
		if (sdk_glyph_of_word(field) == SDK_NO_GLYPH) {
			sdk_field_refuse(
			    grid, "column %d holds no cell", column + 1);
			return true;
		}
		count++;
	}
	grids[1].size = grids[0].size;
	if (column != table->columns) {
		sdk_field_refuse(
		    grid, "%d columns, not %d", column, table->columns);
		return true;
	}
	if (count > cells) {
		if (sdk_field_settle(grid, &grids[1], &setting->expected) !=
		    SDK_FIELD_GRID)
			return true;
		sdk_notes_add(found->notes,
		    (struct sdk_span){ grid->cells, (size_t)cells });
	}
	sdk_field_settle(grid, &grids[0], &setting->expected);
	return true;
}

void
sdk_check_rule_columns(struct sdk_record_line *found, struct sdk_span line,
    const struct sdk_table *table)
{
	struct sdk_span field;

	for (int column = 0, rule = 0; rule < table->rules &&
	     sdk_csv_field(&line, table->separator, &field, found->store);
	     column++) {
		if (table->role[column] != SDK_ROLE_RULE)
			continue;

		const char *name = table->rule_name[rule++];
		struct sdk_cause stated;

		if (!sdk_states_rule(sdk_span_of(name), field))
			continue;
		sdk_cause_set(&stated, "%s: %.*s", name,
		    field.len < 20 ? (int)field.len : 20, field.text);
		sdk_field_refuse(
		    &found->entry.grid, SDK_VARIANT, 60, stated.text);
		return;
	}
}

static bool
next_column(struct sdk_span *rest, char separator, struct sdk_span *field,
    struct sdk_buffer *store)
{
	if (separator == ' ')
		return sdk_span_word(rest, " #", field);
	if (separator == '\t')
		return sdk_span_field(rest, separator, field);
	return sdk_csv_field(rest, separator, field, store);
}

/* A stray quote can make a column of what did not become a note. */
static bool
is_note(const struct sdk_record_line *found, struct sdk_span text)
{
	for (struct sdk_span rest = found->entry.notes, note;
	     sdk_notes_next(&rest, &note);)
		if (sdk_span_equal(note, text))
			return true;
	return false;
}

struct sdk_shape
sdk_shape_of(const struct sdk_record_line *found, struct sdk_span line,
    const struct sdk_expectation *expected)
{
	struct sdk_shape shape = { -1, -1, '\0', 0 };
	const char *after = sdk_span_end(found->word),
	           *before = found->word.text;
	struct sdk_span rest = line, field;
	struct sdk_field other;

	if (found->word.len == 0)
		return (struct sdk_shape){ 0, -1, '\0', 0 };
	after += after < sdk_span_end(line) && *after == '"';
	before -= before > line.text && before[-1] == '"';
	if (after < sdk_span_end(line))
		shape.separator = *after;
	else if (before > line.text)
		shape.separator = before[-1];

	for (; next_column(&rest, shape.separator, &field, found->store);
	     shape.columns++) {
		if (shape.grid < 0 && (rest.text == NULL || rest.text >= after))
			shape.grid = shape.columns;
		else if (shape.partner < 0 && field.len == found->word.len &&
		    is_note(found, field) &&
		    sdk_field_read(&other, field, expected) == SDK_FIELD_GRID)
			shape.partner = shape.columns;
	}
	if (shape.grid <= 0 && shape.partner < 0)
		return (struct sdk_shape){ 0, -1, '\0', 0 };
	return shape;
}

/* Whether the text could be how the grid's solution begins. */
static bool
begins_solution(struct sdk_span text, const struct sdk_field *grid)
{
	enum { SHORTEST = 4 }; /* fewer digits may be a count or a rating */

	for (size_t i = 0; i < text.len; i++)
		if (text.text[i] <= '0' ||
		    (text.text[i] != grid->cells[i] && grid->cells[i] != '.'))
			return false;
	return text.len >= SHORTEST;
}

/* Whether a line has about two grids' worth of cells, in long runs. */
static bool
has_cells_of_pair(struct sdk_span line, size_t cells)
{
	enum { LONG_RUN = 6 };
	size_t total = 0;

	while (line.len > 0) {
		size_t run = sdk_span_while(line, SDK_DIGITS ".");

		total += run >= LONG_RUN ? run : 0;
		line = sdk_span_after(line, run > 0 ? run : 1);
	}
	return total + LONG_RUN >= 2 * cells && total <= 2 * cells + cells / 2;
}

/* The digits of one large grid may be as many as those of a 9x9 pair. */
static bool
has_large_grid(struct sdk_span line)
{
	const struct sdk_expectation nothing = { 0 };
	struct sdk_field field;

	for (struct sdk_span word; sdk_span_word(&line, ",;:| \"'", &word);)
		if (sdk_field_read(&field, word, &nothing) == SDK_FIELD_GRID &&
		    field.size > SDK_CLASSIC)
			return true;
	return false;
}

bool
sdk_is_broken_pair(struct sdk_span line, const struct sdk_shape *shape,
    struct sdk_buffer *store, struct sdk_cause *cause)
{
	const struct sdk_expectation nothing = { 0 };
	struct sdk_field grid = { .size = 0 }, other;
	char part[SDK_MAX_CELLS];
	struct sdk_span field, cut = { NULL, 0 };
	int column = 0, cut_column = 0;

	if (shape->partner < 0)
		return false;
	if (shape->separator != '\t' && !sdk_span_has(line, '+') &&
	    has_cells_of_pair(line, SDK_CLASSIC_CELLS) && !has_large_grid(line))
		return !sdk_cause_set(
		    cause, "a stray character spoils the second grid");
	for (; next_column(&line, shape->separator, &field, store); column++) {
		if (column != shape->grid && column != shape->partner)
			continue;
		if (sdk_field_read(&other, field, &nothing) == SDK_FIELD_GRID &&
		    other.size > grid.size) {
			if (grid.size > 0)
				cut = (struct sdk_span){
					memcpy(part, grid.cells,
					    sdk_cells(grid.size)),
					sdk_cells(grid.size)
				};
			grid = other;
		} else if (field.len < sizeof part &&
		    sdk_span_only(field, SDK_DIGITS SDK_BLANKS "xX")) {
			cut = (struct sdk_span){
				memcpy(part, field.text, field.len), field.len
			};
			cut_column = column;
		}
	}
	if ((column != shape->columns &&
	        (column != cut_column + 1 || column > shape->columns ||
	            shape->separator == '\t')) ||
	    cut.text == NULL || cut.len >= sdk_cells(grid.size) ||
	    (sdk_count_blanks(grid.size, grid.cells) > 0 &&
	        !begins_solution(cut, &grid)))
		return false;
	return !sdk_cause_set(cause, "column %d has %zu cells, not %zu",
	    cut_column + 1, cut.len, sdk_cells(grid.size));
}

static bool
holds_givens_of(const struct sdk_field *grid, const struct sdk_field *other)
{
	for (size_t i = 0; i < sdk_cells(grid->size); i++)
		if (other->cells[i] != '.' && other->cells[i] != grid->cells[i])
			return false;
	return true;
}

/* A word that may be what damage has left of a puzzle, and not its ID. */
static bool
is_remnant(struct sdk_span word, const struct sdk_field *field, bool is_first)
{
	return field->kind == SDK_FIELD_DAMAGED ||
	    (word.len == 1 && sdk_glyph_of_char(*word.text) == SDK_NO_GLYPH) ||
	    (!is_first && sdk_span_only(word, SDK_DIGITS SDK_BLANKS));
}

/* Two grids are a pair if one could be a game of the other. */
bool
sdk_is_several_puzzles(
    struct sdk_span line, const struct sdk_expectation *expected)
{
	struct sdk_field grid[2], next;
	bool run_together = false;
	int puzzles = 0, words = 0;

	for (struct sdk_span word; sdk_span_word(&line, SDK_PUZZLE_GAPS, &word);
	     words++) {
		if (sdk_field_read(&next, word, expected) != SDK_FIELD_GRID) {
			if (!is_remnant(word, &next, words == 0))
				return false;
			run_together |= word.len / 2 == SDK_CLASSIC_CELLS &&
			    !sdk_note_resembles_marks(SDK_CLASSIC, word);
		} else if (sdk_count_blanks(next.size, next.cells) == 0) {
			return false;
		} else if (puzzles++ < 2) {
			grid[puzzles - 1] = next;
		}
	}
	if (puzzles < 2)
		return puzzles == 1 && run_together;
	return grid[0].size == grid[1].size &&
	    !holds_givens_of(&grid[0], &grid[1]) &&
	    !holds_givens_of(&grid[1], &grid[0]);
}
