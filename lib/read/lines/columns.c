/*
 * Splits a line into fields, whose keys are the names in the header. Where the
 * grid is not a whole column, the bytes next to it show how to split the rest:
 *
 *      Puzzle 7: 083020090000800100...  7.2 easy
 *      `before-' `-------- word -----'`- after -'
 */
#include "puzzle/marks.h"
#include "read/lines/line.h"
#include "read/sources/source.h"
#include "record/marks_note.h"

#define SEPARATORS "\t,;:|"
#define QUOTES "\"'"
#define WORD_ENDS SEPARATORS QUOTES " #="

/* A header has room for two 25x25 grids by cells. A longer name is prose. */
enum { MOST_COLUMNS = 2048, LONGEST_NAME = 40 };

/* The size at which one grid, or two, has this many cells; or 0. */
static int
size_in_columns(int cells)
{
	int size = sdk_size_of_cells((size_t)cells);

	if (size == 0 && cells % 2 == 0)
		size = sdk_size_of_cells((size_t)cells / 2);
	return size >= SDK_CLASSIC ? size : 0;
}

/* Returns how many names there are, or 0 if a field cannot be one. */
static int
read_names(struct sdk_table *table, struct sdk_span line)
{
	int numbers = 0, last = 0, names = 0;

	table->names.count = table->text.len = 0;
	memset(table->roles, 0, sizeof table->roles);
	sdk_buffer_add_span(&table->text, line);
	for (struct sdk_span rest = sdk_buffer_span(&table->text), name;
	     sdk_take_field(&rest, table->separator, &name, NULL);) {
		/* Numbers are data, unless they count 81 or more cells. */
		if (name.len > 0 && sdk_span_only(name, SDK_DIGITS ".")) {
			if (sdk_span_number(name) != last + 1 && numbers > 0)
				return 0;
			last = sdk_span_number(name);
			numbers++;
		}
		if (name.len > LONGEST_NAME ||
		    table->names.count == MOST_COLUMNS)
			return 0;

		enum sdk_role role = sdk_role_of_column(name);

		sdk_fields_add(&table->names,
		    (struct sdk_field){ .key = name, .role = role });
		table->roles[role] += name.len > 0;
		names += name.len > 0;
	}
	return numbers == 0 || numbers >= SDK_CLASSIC_CELLS ? names : 0;
}

bool
sdk_read_header(struct sdk_lines *l, struct sdk_span line)
{
	struct sdk_table *table = &l->spare_table;
	size_t first = sdk_span_until(line, "\t,;|");
	int *roles = table->roles;

	table->separator = (char)(first < line.len ? line.text[first] : ',');

	int names =
	    sdk_link_refusal(line) == NULL ? read_names(table, line) : 0;

	if (names == 0)
		return false;
	if (roles[SDK_ROLE_PUZZLE] > 0 ||
	    size_in_columns(roles[SDK_ROLE_CELL]) == 0)
		roles[SDK_ROLE_CELL] = 0;
	if (names == 1)
		table->names.count = 0;

	/* With no column of puzzles, the solutions are the records. */
	for (size_t i = 0;
	     i < table->names.count && roles[SDK_ROLE_PUZZLE] == 0; i++)
		if (table->names.field[i].role == SDK_ROLE_SOLUTION)
			table->names.field[i].role = SDK_ROLE_NOTE;

	/* Within a list, only a very clear header can be told from noise. */
	if ((roles[SDK_ROLE_PUZZLE] > 0 && roles[SDK_ROLE_SOLUTION] > 0) ||
	    roles[SDK_ROLE_CELL] > 0)
		return true;
	return !l->backlog.reading->in_list &&
	    roles[SDK_ROLE_PUZZLE] + roles[SDK_ROLE_SOLUTION] +
	        roles[SDK_ROLE_RULE] >
	    0 &&
	    (names > 1 || !sdk_span_has(sdk_span_trim(line), ' '));
}

static void
begin_fields(struct sdk_lines *l, struct sdk_span line)
{
	struct sdk_fields *fields = &l->backlog.reading->fields;

	fields->count = l->store.len = 0;
	fields->of_document = fields->is_overfull = fields->is_spaced = false;
	fields->names_puzzle = l->table.roles[SDK_ROLE_PUZZLE] > 0;

	/* Fields point into the store, so it must not move meanwhile. */
	sdk_buffer_reserve(&l->store, 2 * line.len + 2);
}

static void
add_field(struct sdk_lines *l, struct sdk_span text)
{
	struct sdk_fields *fields = &l->backlog.reading->fields;
	const struct sdk_fields *names = &l->table.names;
	struct sdk_field field = { .key = SDK_NO_TEXT };

	if (fields->count < names->count)
		field = names->field[fields->count];
	field.text = text;
	sdk_fields_add(fields, field);
	fields->is_overfull = names->count > 0 && fields->count > names->count;
	fields->is_misaligned = fields->count != names->count;
}

/* Some programs end every line with a separator: that adds no field. */
static void
add_columns(struct sdk_lines *l, struct sdk_span text, char separator)
{
	for (struct sdk_span field; text.text != NULL &&
	     (!sdk_span_only(text, " ") ||
	         (separator == l->table.separator &&
	             l->backlog.reading->fields.count + 1 ==
	                 l->table.names.count &&
	             l->table.roles[SDK_ROLE_CELL] > 0));) {
		sdk_take_field(&text, separator, &field, &l->store);
		add_field(l, field);
	}
}

/* Whether notes follow a grid's rules in the same field. */
static bool
has_free_text(struct sdk_span text)
{
	return sdk_rules_start(text) > 0 &&
	    sdk_span_has_any(text, " ,;:|#\"") &&
	    !sdk_span_mentions(sdk_span_from(text, "~"), " .") &&
	    !sdk_span_mentions(text, " ~");
}

/* Reads column 1 by the rules on a note, if that is a grid as long. */
static bool
read_by_partner(
    struct sdk_reading *r, struct sdk_span first, struct sdk_span note)
{
	struct sdk_text_grid *grid = &r->grid, other;

	if (sdk_rules_start(note) != first.len + 1 ||
	    sdk_text_grid_read(&other, note, &r->expected) != SDK_TEXT_GRID ||
	    sdk_grid_read_ruled(grid, first, other.rules, r->expected) !=
	        SDK_TEXT_GRID)
		return false;
	if (sdk_grid_is_usual(&grid->shape)) {
		grid->rules = SDK_NO_TEXT;
		return true;
	}

	/* A solution's rules may not change the digits of a plain puzzle. */
	return sdk_size_read(first.len) == 0 || grid->shape.subgrids > 1 ||
	    sdk_is_full(&grid->shape, grid->cells) ||
	    !sdk_is_full(&other.shape, other.cells);
}

/* Reads column 1 of the stream, whose shape only its partner may state. */
static bool
read_first_field(
    struct sdk_reading *r, struct sdk_span first, struct sdk_span notes)
{
	if (sdk_rules_start(first) > 0)
		return !has_free_text(first) &&
		    sdk_text_grid_read(&r->grid, first, &r->expected) !=
		    SDK_TEXT_OTHER;
	if (notes.len == 0 || sdk_span_has_any(first, " ,;|"))
		return false;
	for (struct sdk_span note; sdk_notes_next(&notes, &note);)
		if (read_by_partner(r, first, note))
			return true;
	return first.len != sdk_cells(4) &&
	    sdk_text_grid_read(&r->grid, first, &r->expected) == SDK_TEXT_GRID;
}

const struct sdk_field *
sdk_split_stream(struct sdk_lines *l, struct sdk_span line)
{
	struct sdk_reading *r = l->backlog.reading;
	const struct sdk_table *table = &l->table;
	struct sdk_span rest = line, first;

	sdk_span_field(&rest, '\t', &first);

	struct sdk_span notes = sdk_span_after(line, first.len);

	first = sdk_span_trim(first);
	if (table->names.count > 0 &&
	    (sdk_span_has(first, table->separator) ||
	        (table->separator == '\t' &&
	            table->roles[SDK_ROLE_PUZZLE] > 0 &&
	            table->names.field[0].role != SDK_ROLE_PUZZLE)))
		return NULL;
	if (!sdk_read_source(r, first) && !read_first_field(r, first, notes))
		return NULL;
	begin_fields(l, SDK_NO_TEXT);
	add_field(l, first);
	for (struct sdk_span note; sdk_notes_next(&notes, &note);)
		add_field(l, note);
	return r->fields.count > 0 ? r->fields.field : NULL;
}

/* In text with spaces, each grid is a field, and so is the text between two. */
static void
add_words(struct sdk_lines *l, struct sdk_span text)
{
	static const struct sdk_expectation nothing = { 0 };
	struct sdk_text_grid grid;

	text = sdk_span_skip(text, " \t#");
	if (sdk_span_starts(text, "//"))
		text = sdk_span_after(text, 2);
	for (struct sdk_span part, word; sdk_span_field(&text, '\t', &part);) {
		const char *start = part.text;

		do {
			if (sdk_take_word(&part, " ", &word) &&
			    (word.len < sdk_cells(6) ||
			        sdk_text_grid_read(&grid, word, &nothing) ==
			            SDK_TEXT_OTHER))
				continue;

			struct sdk_span between =
			    sdk_span_trim(sdk_span_between(start, word.text));

			if (between.len > 0)
				add_field(l, between);
			if (word.len > 0)
				add_field(l, word);
			start = part.text;
		} while (word.len > 0);
	}
}

/* Splits the line on each side of a word. Returns the separator next to it. */
static char
split_round(struct sdk_lines *l, struct sdk_span line, struct sdk_span word)
{
	struct sdk_span before = sdk_span_strip(
	                    sdk_span_between(line.text, word.text),
	                    QUOTES " ="),
	                after = sdk_span_between(
	                    sdk_span_end(word), sdk_span_end(line));
	char separator = ' ';

	after = sdk_span_skip(after, QUOTES);
	after = sdk_span_skip(after, " ");
	begin_fields(l, line);
	if (before.len > 0 &&
	    sdk_is_one_of(sdk_span_end(before)[-1], SEPARATORS))
		add_columns(l, before, separator = sdk_span_end(before)[-1]);
	else
		add_words(l, before);
	add_field(l, word);
	if (after.len > 0 && sdk_is_one_of(after.text[0], SEPARATORS)) {
		add_columns(l, sdk_span_after(after, 1), after.text[0]);
		return after.text[0];
	}
	add_words(l, after);
	return (char)(after.len > 0 ? ' ' : separator);
}

/* Takes the next word. Within rules, '=' and an apostrophe do not end it. */
static bool
take_with_rules(struct sdk_span *rest, struct sdk_span *word)
{
	if (!sdk_take_word(rest, WORD_ENDS, word))
		return false;
	if (sdk_rules_start(*word) > 0) {
		word->len += sdk_span_until(*rest, SEPARATORS "\" #");
		*rest =
		    sdk_span_between(sdk_span_end(*word), sdk_span_end(*rest));
		*word = sdk_span_strip(*word, "'");
	}
	return true;
}

/* Finds the first word that is surely a grid, or else the first that may be. */
static struct sdk_span
find_word(const struct sdk_reading *r, struct sdk_span line)
{
	struct sdk_span found = { sdk_span_end(line), 0 }, quoted = line, part;
	struct sdk_text_grid grid;

	for (struct sdk_span word; take_with_rules(&line, &word);) {
		if (word.len < strlen("4.3E+78") ||
		    sdk_text_grid_read(&grid, word, &r->expected) ==
		        SDK_TEXT_OTHER)
			continue;
		if (grid.sure)
			return word;
		found = found.len == 0 ? word : found;
	}

	/* In quotes, a grid may have spaces or commas between its cells. */
	for (bool inside = false; found.len == 0 &&
	     sdk_span_field(&quoted, '"', &part) && quoted.text != NULL;
	     inside = !inside)
		if (inside &&
		    sdk_text_grid_read(&grid, part, &r->expected) ==
		        SDK_TEXT_GRID)
			found = part;
	return found;
}

/* Whether the line's first grid fills a whole column. */
static bool
has_whole_column(struct sdk_reading *r, struct sdk_span word)
{
	for (size_t i = 0; i < r->fields.count; i++) {
		struct sdk_span text = r->fields.field[i].text;

		if (sdk_span_equal(sdk_unquoted(text), word) ||
		    sdk_read_source(r, text) ||
		    (text.len >= SDK_CLASSIC_CELLS && !has_free_text(text) &&
		        sdk_text_grid_read(&r->grid, text, &r->expected) ==
		            SDK_TEXT_GRID))
			return true;
		if (text.len > word.len && find_word(r, text).len == word.len)
			return false;
	}
	return false;
}

/* Joins the columns that the header names as cells into one grid, or two. */
static const struct sdk_field *
join_cells(struct sdk_lines *l, struct sdk_span line)
{
	struct sdk_reading *r = l->backlog.reading;
	struct sdk_fields *fields = &r->fields;
	struct sdk_field *own = fields->field;
	int size = size_in_columns(l->table.roles[SDK_ROLE_CELL]);
	size_t columns = fields->count;
	struct sdk_row row[2];

	sdk_row_clear(&row[0]);
	sdk_row_clear(&row[1]);
	fields->count = r->notes.len = 0;
	for (size_t i = 0; i < columns; i++) {
		struct sdk_field field = fields->field[i];

		if (field.role == SDK_ROLE_CELL && row[0].width == 0)
			own = &fields->field[fields->count++];
		if (field.role == SDK_ROLE_CELL)
			sdk_row_add(
			    &row[row[0].width == size * size], field.text);
		else
			fields->field[fields->count++] = field;
	}
	own->text = line;
	if (columns != l->table.names.count) {
		sdk_grid_refuse(&r->grid, "%zu columns, not %zu", columns,
		    l->table.names.count);
		return own;
	}
	if (row[1].width > 0) {
		if (sdk_decode_square(&r->grid, size, row[1].glyph,
		        &r->expected) != SDK_TEXT_GRID)
			return own;
		l->drawn.len = 0;
		sdk_put_grid(&l->drawn, sdk_square_grid(size), r->grid.cells);
		fields->field[fields->count++] =
		    (struct sdk_field){ .text = sdk_buffer_span(&l->drawn) };
	}
	sdk_decode_square(&r->grid, size, row[0].glyph, &r->expected);
	return own;
}

/* Whether a link, a command or a comment says that its grid is a variant. */
static bool
names_variant(struct sdk_span line, struct sdk_span word, char separator)
{
	static const char *const kinds[] = { "killer", "jigsaw", "sudokux",
		"windoku", "kendoku", "kenken", "str8ts", "colour", NULL };
	const char *start = word.text;

	while (start > line.text && !sdk_is_one_of(start[-1], " \t,;\""))
		start--;

	struct sdk_span link = sdk_span_between(start, word.text);

	/*
	 * A command has its name before the grid, or an option right after it.
	 */
	bool is_command = separator == ' ' &&
	    (word.text > line.text ||
	        sdk_span_starts(
	            sdk_span_trim(sdk_span_after(line, word.len)), "-"));

	struct sdk_span free_text =
	    sdk_span_between(sdk_span_end(word), sdk_span_end(line));

	free_text = sdk_span_skip(free_text, " #");
	if (separator == ' ' && sdk_names_rules(free_text))
		return true;
	while (is_command && sdk_span_word(&line, " ", &word))
		if (word.len > 2 && word.text[0] == '-' &&
		    word.text[1 + (word.text[1] == '-')] >= 'a')
			return sdk_mentions_rule(
			    sdk_span_between(word.text, sdk_span_end(line)));
	return sdk_span_has(link, '?') && sdk_span_mentions_any(link, kinds);
}

/* Whether a word that could be a 4x4 may instead be one row of a 16x16. */
static bool
may_be_row(
    const struct sdk_lines *l, struct sdk_span line, struct sdk_span word)
{
	enum { CELLS = 16, SPACED = CELLS + 3 };
	struct sdk_row row;

	/* Such a row may have a label, but no header and no second grid. */
	if (word.len == SPACED && sdk_span_has(word, ' '))
		return sdk_backlog_is_amid_rows(&l->backlog) ||
		    (l->table.names.count == 0 && sdk_row_split(&row, line) &&
		        row.width < 2 * CELLS);
	return word.len == CELLS && sdk_span_trim(line).len == CELLS;
}

const struct sdk_field *
sdk_split_line(struct sdk_lines *l, struct sdk_span line, char *separator)
{
	struct sdk_reading *r = l->backlog.reading;
	struct sdk_span word = find_word(r, line), whole = sdk_span_trim(line);
	size_t first = sdk_span_until(line, "\t,;");

	if (r->options.size != 4 && r->options.mode != SDK_READ_LINES &&
	    may_be_row(l, line, word))
		return NULL;
	*separator = (char)(first < line.len ? line.text[first] : ',');
	if (l->table.names.count > 0 && sdk_span_has(line, l->table.separator))
		*separator = l->table.separator;
	begin_fields(l, line);
	add_columns(l, line, *separator);
	if (l->table.roles[SDK_ROLE_CELL] > 0 && r->fields.count > 1 &&
	    *separator == l->table.separator)
		return join_cells(l, line);

	bool is_split_round = word.len > 0 && !has_whole_column(r, word);

	if (is_split_round)
		*separator = split_round(l, line, word);
	r->fields.is_spaced = *separator == ' ';

	const struct sdk_field *own = sdk_fields_choose(r);

	if (own == NULL || !is_split_round)
		return own;
	if (names_variant(line, word, *separator))
		sdk_grid_refuse(
		    &r->grid, SDK_VARIANT_CAUSE, 32, "named beside the grid");
	else if (r->grid.kind == SDK_TEXT_GRID && r->grid.size > SDK_CLASSIC &&
	    line.len == sdk_marks_length(sdk_square_grid(SDK_CLASSIC)) + 1 &&
	    sdk_note_resembles_marks(sdk_square_grid(SDK_CLASSIC), line))
		sdk_grid_refuse(
		    &r->grid, "a stray character spoils these pencil marks");
	else if (whole.len == SDK_CLASSIC_CELLS &&
	    r->grid.kind == SDK_TEXT_DAMAGED &&
	    sdk_size_of_cells(word.len) == 0 && sdk_looks_like_grid(whole))
		sdk_grid_read_packed(&r->grid, whole, &r->expected);
	return own;
}
