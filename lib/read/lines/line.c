/*
 * Decides what one line is. Each take_*() function returns whether it has
 * claimed the line. sdk_line_take() tries the most specific ones first.
 */
#include "read/lines/line.h"

#include "puzzle/notation.h"

#define SAMURAI_SIZE "21 21"
#define QQWING_DIVIDER "-------|-------|-------"

/* A longer line is neither a title nor a row, and is not held. */
enum { LONGEST_TITLE = 4096 };

void
sdk_lines_close(struct sdk_lines *l, enum sdk_next_input next_input)
{
	struct sdk_reading *r = l->backlog.reading;

	sdk_items_emit(l);
	sdk_backlog_close(&l->backlog, next_input);
	l->backlog.gap = 0;
	l->section = SDK_NO_SECTION;
	r->after_board = false;
}

/* Emits the current grid and notes as a record that has a line to itself. */
static void
emit_listed(struct sdk_lines *l, int64_t line)
{
	struct sdk_reading *r = l->backlog.reading;

	sdk_check_truncation(r);
	if (!sdk_emit(r, line))
		l->first_line = 0;
	r->in_list = true;
	r->is_recovering = l->had_several = false;
}

/* Whether the lines here are known to be one-line records. */
static bool
is_in_list(const struct sdk_lines *l)
{
	const struct sdk_reading *r = l->backlog.reading;

	return (r->in_list || l->table.names.count > 0 ||
	           r->options.mode == SDK_READ_LINES) &&
	    !sdk_backlog_is_amid_rows(&l->backlog);
}

void
sdk_line_take_fault(struct sdk_lines *l, int64_t line, const char *cause)
{
	struct sdk_reading *r = l->backlog.reading;

	sdk_items_emit(l);
	if (!is_in_list(l)) {
		sdk_backlog_add(&l->backlog, SDK_HELD_FAULT, line,
		    sdk_span_of(cause), NULL);
		return;
	}
	sdk_lines_close(l, SDK_NEXT_RECORD);
	r->in_list = true;
	sdk_refuse_noise(r, line, cause);
}

/* Whether a line starts a board. Sixteen packed cells are more likely a 4x4. */
static bool
starts_board(const struct sdk_items *items, struct sdk_span text)
{
	struct sdk_row row;

	if (sdk_is_divider(text))
		return true;
	return sdk_row_split(&row, text) && row.stray == '\0' &&
	    (row.width > SDK_MINI || items->has_shape) &&
	    row.width <= SDK_MAX_SIDE &&
	    (row.style != SDK_PACKED || row.width < SDK_MAX_VARIANT_SIZE ||
	        row.width == SDK_SAMURAI_SIDE);
}

/*
 * Empty lines and comments may stand among items, though a comment that states
 * something ends them. Items right above a board are its rules.
 */
static bool
follows_items(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_span rules = sdk_buffer_span(&l->items.text);

	text = sdk_span_trim(text);
	if (text.len == 0) {
		l->backlog.gap = SDK_GAP_LINE;
		return true;
	}
	if (!sdk_span_starts(text, "```") && sdk_take_comment(l, line, text))
		return true;
	if (l->items.fault == NULL && l->backlog.gap == 0 &&
	    starts_board(&l->items, text)) {
		l->items.text.len = 0;
		sdk_take_rules(l, line - 1, rules);
		l->backlog.reading->in_list = false;
	}
	return false;
}

/* Passes on an earlier tool's '?', from the stream or from sdk-print -f csv. */
static bool
take_failure(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_reading *r = l->backlog.reading;

	if (text.len < 2 || text.text[0] != '?')
		return false;

	struct sdk_span notes = sdk_span_after(text, 1), field;

	text = sdk_span_after(notes, 1);
	if (!sdk_span_starts(text, "malformed") &&
	    !sdk_span_starts(text, "gave-up"))
		return false;
	sdk_lines_close(l, SDK_NEXT_RECORD);
	r->in_list = true;
	if (notes.text[0] == ',') {
		r->notes.len = l->store.len = 0;
		while (text.len > 0 &&
		    sdk_take_field(&text, ',', &field, &l->store))
			sdk_notes_add(&r->notes, field);
		notes = sdk_buffer_span(&r->notes);
	}
	return sdk_emit_failure(r, notes, line);
}

static void
emit_several(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_reading *r = l->backlog.reading;

	for (struct sdk_span word;
	     sdk_take_word(&text, SDK_PUZZLE_GAPS, &word);) {
		r->notes.len = 0;
		if (sdk_text_grid_read(&r->grid, word, &r->expected) ==
		    SDK_TEXT_OTHER)
			sdk_grid_refuse(&r->grid,
			    "%zu cells among the grids of this line", word.len);
		emit_listed(l, line);
	}
	l->had_several = true;
}

/* A one-line record is in the stream's form, is only cells, or has fields. */
enum form { STREAM, CELLS_ONLY, FIELDS };

static const struct sdk_field *
split(
    struct sdk_lines *l, struct sdk_span text, enum form form, char *separator)
{
	struct sdk_reading *r = l->backlog.reading;

	*separator = '\t';
	if (form != CELLS_ONLY)
		return form == STREAM ? sdk_split_stream(l, text)
		                      : sdk_split_line(l, text, separator);

	/* The line is one grid, with separators between its cells or rows. */
	r->fields.count = r->notes.len = 0;
	r->fields.of_document = false;
	if (text.len < SDK_CLASSIC_CELLS || l->table.roles[SDK_ROLE_CELL] > 0 ||
	    sdk_span_until(sdk_span_trim(text), " \t,;|") > SDK_MAX_SIZE ||
	    sdk_rules_start(text) > 0 ||
	    sdk_text_grid_read(&r->grid, text, &r->expected) ==
	        SDK_TEXT_OTHER ||
	    (r->grid.kind != SDK_TEXT_GRID && r->grid.cause.cell == 0))
		return NULL;
	sdk_fields_add(&r->fields, (struct sdk_field){ .text = text });
	return r->fields.field;
}

static bool
take_record(
    struct sdk_lines *l, int64_t line, struct sdk_span text, enum form form)
{
	struct sdk_reading *r = l->backlog.reading;
	char separator;
	const struct sdk_field *own = split(l, text, form, &separator);

	if (own != NULL && r->grid.kind == SDK_TEXT_DAMAGED && !r->grid.sure) {
		struct sdk_cause cause = r->grid.cause;

		sdk_line_take_fault(l, line, cause.text);
		return true;
	}

	/* Emitting held lines overwrites the current grid, so split again. */
	if (own != NULL && l->backlog.count > 0) {
		sdk_lines_close(l, SDK_NEXT_RECORD);
		own = split(l, text, form, &separator);
	}
	if (own == NULL)
		return false;
	sdk_lines_close(l, SDK_NEXT_RECORD);
	if (form == FIELDS && l->table.names.count == 0 &&
	    !sdk_span_has(text, '\t') &&
	    (l->had_several ||
	        text.len > own->text.len + SDK_CLASSIC_CELLS / 2) &&
	    sdk_is_several_puzzles(l, text)) {
		emit_several(l, line, text);
		return true;
	}
	if (r->grid.kind >= SDK_TEXT_MARKS && r->grid.rules.len == 0)
		sdk_check_pair(l, line, text, own, separator);
	else
		l->first_line = 0;
	r->grid.is_bare = sdk_looks_like_rules(own->text);
	sdk_fields_note(r, own);
	emit_listed(l, line);
	return true;
}

static bool
take_binary(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_cause cause;

	for (size_t i = 0; i < text.len; i++) {
		unsigned char byte = (unsigned char)text.text[i];

		if ((byte >= ' ' && byte != 0x7f) || byte == '\t')
			continue;
		sdk_cause_set(&cause, "binary data (byte 0x%02x)%s", byte,
		    byte == 0 ? "; if it is UTF-16, convert it with iconv(1)"
		              : "");
		sdk_line_take_fault(l, line, cause.text);
		return true;
	}
	return false;
}

static struct sdk_span
without_forum_tags(struct sdk_span line)
{
	static const char open[] = "[code]", close[] = "[/code]";
	struct sdk_span text = sdk_span_trim(line);

	if (sdk_span_is_word(sdk_span_clip(text, strlen(open)), open))
		line = text = sdk_span_after(text, strlen(open));
	if (text.len >= strlen(close) &&
	    sdk_span_is_word(
	        sdk_span_after(text, text.len - strlen(close)), close))
		line = sdk_span_between(
		    line.text, sdk_span_end(text) - strlen(close));
	return line;
}

/* Outside a list, separators alone may be a spreadsheet's row of blanks. */
static bool
is_gap(const struct sdk_lines *l, struct sdk_span line)
{
	/* Closing brackets may be left over from a damaged document. */
	if (!sdk_span_only(line, " \t,;\""))
		return sdk_span_only(line, " \t,;]})");
	if (is_in_list(l))
		return true;
	if (l->backlog.reading->options.mode == SDK_READ_SPACES)
		return line.len == 0 && !sdk_backlog_is_amid_rows(&l->backlog);
	return sdk_span_only(line, " ") || line.len < SDK_MINI;
}

static void
take_text(struct sdk_lines *l, enum sdk_held_kind kind, int64_t line,
    struct sdk_span text)
{
	struct sdk_reading *r = l->backlog.reading;

	if (r->options.mode != SDK_READ_LINES && text.len <= LONGEST_TITLE) {
		if (!is_in_list(l) && sdk_text_states_rules(text))
			sdk_take_stray_rules(l, line, text);
		else
			sdk_backlog_add(&l->backlog, kind, line, text, NULL);
		return;
	}
	sdk_backlog_close(&l->backlog, SDK_NEXT_NOTHING);
	r->in_list |= r->options.mode == SDK_READ_LINES;
	if (kind != SDK_HELD_HEADER)
		sdk_refuse_text(r, line, text);
}

static bool
take_header(
    struct sdk_lines *l, int64_t line, struct sdk_span text, bool of_cells)
{
	if (!sdk_read_header(l, text) ||
	    (of_cells && l->spare_table.roles[SDK_ROLE_CELL] == 0))
		return false;
	take_text(l, SDK_HELD_HEADER, line, text);
	if (l->spare_table.names.count > 0) {
		struct sdk_table old = l->table;

		l->table = l->spare_table;
		l->spare_table = old;
		l->format = SDK_NO_FORMAT;
		l->first_line = 0;
	}
	return true;
}

/* Takes a divider. In a list it is refused, like any line without a grid. */
static bool
take_divider(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_backlog *b = &l->backlog;
	bool is_dashes = sdk_span_has_any(text, "-_*") &&
	    (sdk_span_only(text, "- |") || sdk_span_only(text, "_ |") ||
	        sdk_span_only(text, "* |"));
	struct sdk_row row;

	if (!is_dashes && !sdk_is_divider(text))
		return false;

	bool is_amid = sdk_backlog_is_amid_rows(b);

	/* Eighty-one dashes, or stars, are an empty grid. */
	if (is_dashes && !is_amid && !sdk_span_has_any(text, " |") &&
	    sdk_size_of_cells(text.len) >= SDK_CLASSIC)
		return false;
	is_dashes = is_dashes && sdk_row_split(&row, text) &&
	    sdk_size_is_plain(row.width) && row.blank != '\0';
	b->awaits_statistics |= is_amid && sdk_span_is(text, QQWING_DIVIDER) &&
	    !b->reading->is_typed;
	if (b->reading->in_list &&
	    (!is_amid ||
	        (!is_dashes && b->held[b->count - 1].row.style == SDK_PACKED)))
		take_text(l, SDK_HELD_DIVIDER, line, text);
	else if (is_dashes)
		sdk_backlog_add_dashes(b, line, text, &row);
	else
		sdk_backlog_add_gap(b, SDK_GAP_DIVIDER);
	return true;
}

/* Takes a 9x9 on one line with spaces for its blanks, if the option allows. */
static bool
take_spaced_grid(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_reading *r = l->backlog.reading;
	bool is_meant = r->options.mode == SDK_READ_SPACES;
	struct sdk_row row;

	if (text.len > SDK_CLASSIC_CELLS ||
	    text.len < SDK_CLASSIC_CELLS - 2 * SDK_CLASSIC ||
	    !sdk_span_only(text, "123456789 ") ||
	    !sdk_span_mentions(text, "  ") ||
	    (!is_meant &&
	        (sdk_backlog_is_amid_rows(&l->backlog) ||
	            (sdk_row_split(&row, text) && row.has_candidates) ||
	            (!row.has_runs && sdk_size_is_plain(row.width)))))
		return false;
	sdk_lines_close(l, SDK_NEXT_RECORD);
	sdk_row_split_columns(&row, text, SDK_CLASSIC_CELLS);
	r->notes.len = 0;
	sdk_decode_square(&r->grid, SDK_CLASSIC, row.glyph, &r->expected);
	if (!is_meant)
		sdk_grid_refuse(&r->grid,
		    "spaces seem to stand for blanks; try sdk-parse -f spaces");
	emit_listed(l, line);
	return true;
}

static bool
take_row(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	const struct sdk_reading *r = l->backlog.reading;
	struct sdk_row row;

	if (r->candidates_size > 0 && sdk_span_starts(sdk_span_trim(text), "|"))
		sdk_row_split_candidates(&row, text, r->candidates_size);
	else if (r->options.mode == SDK_READ_SPACES &&
	    (sdk_span_only(text, SDK_DIGITS ". ") ||
	        sdk_backlog_is_amid_rows(&l->backlog)))
		sdk_row_split_columns(&row, text,
		    r->options.size != 0 ? r->options.size : SDK_CLASSIC);
	else if (!sdk_row_split(&row, text) ||
	    (row.width < SDK_MINI && !sdk_span_mentions(text, "  ")) ||
	    sdk_span_is(sdk_span_trim(text), SAMURAI_SIZE))
		return false; /* a cell or two is a number or a size */
	if (text.len > LONGEST_TITLE)
		return false;
	sdk_backlog_add(&l->backlog, SDK_HELD_ROW, line, text, &row);
	return true;
}

/* A line that is wider than the shape is extra cells, or else a whole grid. */
static bool
take_shaped_row(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	const struct sdk_reading *r = l->backlog.reading;
	struct sdk_row row;

	if (text.len > LONGEST_TITLE || !sdk_shaped_split(r, &row, text))
		return false;

	const struct sdk_grid *shape = r->expected.ruled;

	if (row.width == 0) {
		sdk_backlog_add_gap(&l->backlog, SDK_GAP_DIVIDER);
		return true;
	}
	if (row.width > shape->width &&
	    !(sdk_backlog_is_amid_rows(&l->backlog) &&
	        row.width <= shape->cells - shape->main_cells))
		return false;
	sdk_backlog_add(&l->backlog, SDK_HELD_ROW, line, text, &row);
	return true;
}

static bool
take_walled(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_reading *r = l->backlog.reading;
	struct sdk_row row;

	if (r->expected.ruled == NULL || r->candidates_size > 0 ||
	    text.len > LONGEST_TITLE)
		return false;
	if (sdk_take_walls(&r->walled, text))
		sdk_backlog_add_gap(&l->backlog, SDK_GAP_DIVIDER);
	else if (sdk_walled_split(&r->walled, &row, text, r->expected.ruled))
		sdk_backlog_add(&l->backlog, SDK_HELD_ROW, line, text, &row);
	else
		return false;
	return true;
}

static bool
has_letter(struct sdk_span text)
{
	while (text.len > 0 && !sdk_is_letter(text.text[0]))
		text = sdk_span_after(text, 1);
	return text.len > 0;
}

static bool
take_content(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	const struct sdk_reading *r = l->backlog.reading;
	struct sdk_span drawn = sdk_plain_drawing(text, &l->drawn),
	                trimmed = sdk_span_trim(drawn);
	bool is_wide = text.len >= 2 * SDK_CLASSIC_CELLS - 1;

	if (r->options.mode == SDK_READ_LINES)
		return take_record(l, line, text, CELLS_ONLY) ||
		    take_record(l, line, text, FIELDS) ||
		    take_binary(l, line, text);
	if (take_shaped_row(l, line, drawn) || take_walled(l, line, drawn))
		return true;
	if (r->candidates_size > 0 && sdk_span_starts(trimmed, "|"))
		return take_row(l, line, drawn);
	return sdk_take_annotation(l, line, sdk_span_trim(text)) ||
	    (is_wide && !r->in_list && take_header(l, line, text, true)) ||
	    take_record(l, line, text, CELLS_ONLY) ||
	    take_divider(l, line, trimmed) || take_spaced_grid(l, line, text) ||
	    take_record(l, line, text, FIELDS) || take_binary(l, line, text) ||
	    ((is_wide || has_letter(text)) &&
	        take_header(l, line, text, false)) ||
	    take_row(l, line, drawn);
}

void
sdk_line_take(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	if (sdk_items_take(l, line, text))
		return;
	if (l->items.text.len > 0 && follows_items(l, line, text))
		return;
	sdk_items_emit(l);
	if ((sdk_span_has(text, '\0') && take_binary(l, line, text)) ||
	    take_failure(l, line, text) || take_record(l, line, text, STREAM))
		return;

	struct sdk_span plain = sdk_plain_spaces(text, &l->tidied);

	text = without_forum_tags(plain);
	if (is_gap(l, plain) ||
	    (text.len < plain.len && sdk_span_only(text, " \t")))
		sdk_backlog_add_gap(&l->backlog, SDK_GAP_LINE);
	else if (!sdk_take_comment(l, line, sdk_span_trim(text)) &&
	    !take_content(l, line, text))
		take_text(l, SDK_HELD_TEXT, line, text);
}

/* Whether the header says something that the fast path would overlook. */
static bool
needs_header(
    const struct sdk_table *table, const struct sdk_line_format *format)
{
	if (table->roles[SDK_ROLE_RULE] + table->roles[SDK_ROLE_CELL] > 0)
		return true;
	if (table->roles[SDK_ROLE_PUZZLE] == 0)
		return false;
	return (size_t)format->grid >= table->names.count ||
	    table->names.field[format->grid].role != SDK_ROLE_PUZZLE ||
	    (format->partner >= 0 ? format->separator != table->separator
	                          : table->roles[SDK_ROLE_SOLUTION] > 0);
}

bool
sdk_lines_allow_fast_path(const struct sdk_lines *l)
{
	const struct sdk_reading *r = l->backlog.reading;
	bool is_waiting = l->backlog.count > 0 || l->backlog.gap > 0 ||
	    l->items.text.len > 0 || l->first_line != 0 ||
	    l->section != SDK_NO_SECTION || l->had_several ||
	    r->first_noise != 0 || r->is_recovering;
	bool is_announced = r->marks.len + r->rules.len > 0 ||
	    r->variant_named.text[0] != '\0' || r->candidates_size > 0 ||
	    r->expected.announced != SDK_ALPHABET_UNKNOWN;

	return r->in_list && r->last_size == SDK_CLASSIC &&
	    r->half == SDK_ONLY_GRID && l->format.grid >= 0 && !is_waiting &&
	    !is_announced && !needs_header(&l->table, &l->format);
}
