#include "read/classify/line.h"

#include <strings.h>

#include "read/classify/table.h"
#include "read/encoding.h"
#include "record/verdict.h"

/* A grid or a '?', then notes that are passed on to the byte. */
static bool
classify_stream(struct sdk_record_line *found, struct sdk_span line,
    const struct sdk_setting *setting)
{
	const struct sdk_table *table = &setting->table;
	struct sdk_span first = sdk_span_head(line, sdk_span_until(line, "\t"));
	struct sdk_field *grid = &found->entry.grid;

	found->entry.notes = sdk_span_after(line, first.len);
	if (first.len == line.len)
		return false;
	if (sdk_span_is(first, "?")) {
		grid->kind = SDK_FIELD_VERDICT;
		return sdk_failure_status(found->entry.notes) != SDK_STATUS_OK;
	}

	/* Sixteen characters may as well be an ID. */
	if (first.len == sdk_cells(4) ||
	    sdk_span_until(first, " ,;|") < first.len ||
	    (table->columns > 0 && table->role[0] == SDK_ROLE_SOLUTION) ||
	    sdk_field_read(grid, first, &setting->expected) != SDK_FIELD_GRID)
		return false;
	found->word = first;
	return true;
}

/* The whole line is a grid, with separators between its cells or rows. */
static bool
classify_spread(struct sdk_record_line *found, struct sdk_span line,
    const struct sdk_setting *setting)
{
	struct sdk_field *grid = &found->entry.grid;
	struct sdk_span text = sdk_span_trim(line);

	if (sdk_span_until(text, " \t,;|") > SDK_MAX_SIZE ||
	    line.len < SDK_CLASSIC_CELLS)
		return false;
	return sdk_field_read(grid, line, &setting->expected) ==
	    SDK_FIELD_GRID ||
	    (grid->kind == SDK_FIELD_DAMAGED && grid->cause.cell > 0);
}

static bool
classify_binary(struct sdk_field *grid, struct sdk_span line, bool only_nul)
{
	for (size_t i = 0; i < line.len; i++) {
		unsigned char byte = (unsigned char)line.text[i];

		if (only_nul ? byte == 0
		             : (byte < ' ' && byte != '\t') || byte == 0x7f) {
			sdk_field_refuse(
			    grid, "binary data (byte 0x%02x)", byte);
			return true;
		}
	}
	return false;
}

/* Outside a list, separators alone may be a sheet's row of blanks. */
static bool
is_empty(struct sdk_span line, const struct sdk_setting *setting)
{
	enum sdk_layout layout = setting->options.layout;

	if (!setting->amid_rows &&
	    (setting->in_list || setting->table.columns > 0 ||
	        layout == SDK_LAYOUT_LINES))
		return sdk_span_only(line, " \t,;\"");
	if (layout == SDK_LAYOUT_SPACES)
		return line.len == 0 && !setting->amid_rows;
	return sdk_span_only(line, " ");
}

static struct sdk_span
without_forum_tags(struct sdk_span line)
{
	static const char open[] = "[code]", close[] = "[/code]";
	struct sdk_span text = sdk_span_trim(line);

	if (text.len >= strlen(open) &&
	    strncasecmp(text.text, open, strlen(open)) == 0)
		line = text = sdk_span_after(text, strlen(open));
	if (text.len >= strlen(close) &&
	    strncasecmp(
	        sdk_span_end(text) - strlen(close), close, strlen(close)) == 0)
		line.len =
		    (size_t)(sdk_span_end(text) - line.text) - strlen(close);
	return line;
}

/* Whether a line is one kind of blank, apart from spaces and bars. */
static bool
is_one_blank(struct sdk_span text)
{
	static const char *const sets[] = { "- |", "_ |", "* |" };

	for (size_t i = 0; i < SDK_LENGTH(sets); i++)
		if (sdk_span_only(text, sets[i]) &&
		    sdk_span_has(text, sets[i][0]))
			return true;
	return false;
}

static bool
is_rule(struct sdk_span text)
{
	if (!sdk_span_only(text, "-=+|*_~:.' ") ||
	    sdk_line_leads_with_grid(text))
		return false;
	return sdk_span_until(text, "=+~") < text.len ||
	    (sdk_span_mentions(text, "--") &&
	        sdk_span_until(text, "*:.'") < text.len &&
	        !sdk_span_mentions(text, ".."));
}

/* Returns SDK_LINE_TEXT if it is no rule. */
static enum sdk_line_kind
classify_rule(struct sdk_line *line, struct sdk_span drawn,
    const struct sdk_setting *setting)
{
	struct sdk_span text = sdk_span_trim(drawn);

	if (!is_one_blank(text))
		return is_rule(text) ? SDK_LINE_RULE : SDK_LINE_TEXT;

	/* Eighty-one dashes, or stars, are an empty grid. */
	if (!setting->amid_rows && sdk_span_until(text, " |") == text.len &&
	    sdk_size_of_cells(text.len) >= SDK_CLASSIC)
		return SDK_LINE_TEXT;
	return sdk_row_parse(&line->row, text, &line->store) &&
	        sdk_size_is_sudoku(line->row.width) && line->row.blank != '\0'
	    ? SDK_LINE_RULE_OR_ROW
	    : SDK_LINE_RULE;
}

static bool
classify_row(struct sdk_line *line, struct sdk_span drawn,
    const struct sdk_setting *setting)
{
	const struct sdk_read_options *options = &setting->options;

	if (options->layout == SDK_LAYOUT_SPACES &&
	    (setting->amid_rows || sdk_span_only(drawn, SDK_DIGITS ". ")))
		sdk_row_parse_fixed(&line->row, drawn,
		    options->size != 0 ? options->size : SDK_CLASSIC);
	else if (!sdk_row_parse(&line->row, drawn, &line->store))
		return false;

	/* A cell or two is a number or a size. */
	return line->row.width >= SDK_MINI || sdk_span_mentions(drawn, "  ");
}

/* The first to claim a line has it, so the more particular come first. */
static enum sdk_line_kind
classify_content(struct sdk_line *line, const struct sdk_setting *setting)
{
	static sdk_record_classifier *const particular[] = {
		sdk_classify_sourced, sdk_classify_solo, sdk_classify_hodoku,
		classify_spread
	};
	bool lines_only = setting->options.layout == SDK_LAYOUT_LINES;
	struct sdk_span text = line->text,
	                drawn = sdk_plain_drawing(text, &line->drawn);
	bool is_wide = text.len >= 2 * SDK_CLASSIC_CELLS - 1;

	if (setting->candidates_size > 0 && !lines_only &&
	    sdk_span_starts(sdk_span_trim(text), "|")) {
		sdk_row_parse_candidates(
		    &line->row, text, setting->candidates_size);
		return SDK_LINE_ROW;
	}
	if (is_wide && !lines_only && !setting->in_list &&
	    sdk_classify_header(&line->table, text, false, &line->store) &&
	    line->table.cells > 0)
		return SDK_LINE_HEADER;
	if (sdk_classify_cells(&line->record, text, setting))
		return SDK_LINE_RECORD;
	for (size_t i = 0; i < SDK_LENGTH(particular); i++)
		if (particular[i](&line->record, text, setting))
			return SDK_LINE_RECORD;

	enum sdk_line_kind rule =
	    lines_only ? SDK_LINE_TEXT : classify_rule(line, drawn, setting);

	if (rule != SDK_LINE_TEXT)
		return rule;
	if (sdk_classify_listed(&line->record, text, setting))
		return SDK_LINE_RECORD;
	if (classify_binary(&line->record.entry.grid, text, false))
		return SDK_LINE_BINARY;
	if (lines_only)
		return SDK_LINE_TEXT;
	if (sdk_classify_header(
	        &line->table, text, setting->in_list, &line->store))
		return SDK_LINE_HEADER;
	return classify_row(line, drawn, setting) ? SDK_LINE_ROW
	                                          : SDK_LINE_TEXT;
}

static enum sdk_line_kind
classify(struct sdk_line *line, const struct sdk_setting *setting)
{
	struct sdk_record_line *record = &line->record;
	struct sdk_span raw = line->text;

	if (sdk_span_has(raw, '\0') &&
	    classify_binary(&record->entry.grid, raw, true))
		return SDK_LINE_BINARY;
	if (sdk_classify_variant(record, raw, setting) ||
	    classify_stream(record, raw, setting))
		return SDK_LINE_STREAM;
	raw = sdk_plain_spaces(raw, &line->tidied);
	line->text = without_forum_tags(raw);

	struct sdk_span text = sdk_span_trim(line->text);

	if (is_empty(raw, setting))
		return SDK_LINE_EMPTY;
	if ((text.len == 0 && line->text.len < raw.len) ||
	    sdk_span_starts(text, "#") || sdk_span_starts(text, "//") ||
	    sdk_span_starts(text, "```"))
		return SDK_LINE_COMMENT;

	enum sdk_line_kind kind = classify_content(line, setting);

	record->entry.notes = sdk_buffer_span(&line->notes);
	return kind;
}

/* After such a line, one puzzle and a few cells are a line that was cut. */
static bool
holds_several(const struct sdk_line *line, const struct sdk_setting *setting)
{
	const struct sdk_record_line *record = &line->record;

	/* What follows a tab is a note, whatever it holds. */
	if (record->word.len == 0 || setting->table.columns > 0 ||
	    sdk_span_has(line->text, '\t'))
		return false;
	if (setting->several_a_line && line->kind == SDK_LINE_RECORD &&
	    record->entry.notes.len < SDK_CLASSIC_CELLS &&
	    sdk_span_only(line->text, SDK_DIGITS SDK_BLANKS SDK_PUZZLE_GAPS))
		return true;
	return line->text.len > record->word.len + SDK_CLASSIC_CELLS / 2 &&
	    sdk_is_several_puzzles(line->text, &setting->expected);
}

void
sdk_line_classify(struct sdk_line *line, struct sdk_span text,
    const struct sdk_setting *setting)
{
	struct sdk_record_line *record = &line->record;

	line->text = text;
	line->notes.len = 0;
	record->notes = &line->notes;
	record->rules = &line->rules;
	record->store = &line->store;
	record->word = SDK_NO_TEXT;
	record->entry.has_marks = record->entry.played = false;
	record->entry.warning = NULL;
	record->entry.unread = 0;
	record->entry.grid.sure = true;
	record->entry.grid.rules = SDK_NO_TEXT;
	line->kind = classify(line, setting);
	if (line->kind != SDK_LINE_RECORD && line->kind != SDK_LINE_STREAM)
		return;
	if (holds_several(line, setting))
		line->kind = SDK_LINE_SEVERAL;
	else if (record->entry.grid.kind >= SDK_FIELD_MARKS)
		sdk_check_rule_columns(record, line->text, &setting->table);
}

bool
sdk_line_leads_with_grid(struct sdk_span text)
{
	size_t run = 0;

	for (size_t i = 0; i < text.len && run < SDK_CLASSIC_CELLS &&
	     !sdk_is_one_of(text.text[i], "[{(<");
	     i++)
		run = sdk_is_one_of(text.text[i], "." SDK_DIGITS) ? run + 1 : 0;
	return run == SDK_CLASSIC_CELLS;
}

bool
sdk_line_failed(const struct sdk_line *line)
{
	return line->notes.failed || line->rules.failed || line->store.failed ||
	    line->tidied.failed || line->drawn.failed;
}

void
sdk_line_free(struct sdk_line *line)
{
	sdk_buffer_free(&line->notes);
	sdk_buffer_free(&line->rules);
	sdk_buffer_free(&line->store);
	sdk_buffer_free(&line->tidied);
	sdk_buffer_free(&line->drawn);
}
