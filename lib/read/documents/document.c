/* Decides whether each line starts a document, and manages the window. */
#include "read/documents/document.h"

#include "read/sources/source.h"

enum {
	MOST_QUOTED_LINES = 100,
	LONGEST_DECLARATION = 60 /* too short to hold a 9x9 grid */
};

/*
 * LOOSE is part of a broken document. DATA starts a value; so does MAY_BE_DATA,
 * but that is read as an ordinary line if it holds no grid.
 */
enum line_kind { ORDINARY, LOOSE, QUOTED, MAY_BE_DATA, DATA };

static bool
starts_markup(struct sdk_span text)
{
	static const char *const openings[] = { "<?xml", "<opensudoku",
		"<game ", "<sudoku", "<puzzle", "<board", "<grid" };

	for (size_t i = 0; i < SDK_LENGTH(openings); i++)
		if (sdk_span_starts(text, openings[i]))
			return true;
	return false;
}

/* Returns what follows "board =", "int[][] b = new int[][]", "grid:" or "-". */
static struct sdk_span
assigned_value(struct sdk_span text)
{
	struct sdk_span head = sdk_span_clip(text, LONGEST_DECLARATION);
	size_t sign = sdk_span_until(head, "=\t\"#");

	if (sign == head.len || head.text[sign] != '=')
		sign = sdk_span_starts(text, "- ")
		    ? 0
		    : sdk_span_until(head, ":, \t\"#");
	if (sign == head.len || !sdk_is_one_of(head.text[sign], "=:-"))
		return sdk_span_head(text, 0);
	text = sdk_span_trim(sdk_span_after(text, sign + 1));
	return sdk_span_after(text,
	    sdk_span_starts(text, "new ") ? sdk_span_until(text, "{") : 0);
}

static bool
opens_bracket(struct sdk_span text)
{
	return sdk_token_take(&text).kind == SDK_TOKEN_OPEN;
}

/* Whether a bracket is data even if broken, or may be part of a title. */
static enum line_kind
kind_of_value(struct sdk_span line, struct sdk_span value)
{
	struct sdk_span rest = value;
	char opener = sdk_span_end(sdk_token_take(&rest).text)[-1];
	enum sdk_token_kind next = sdk_token_take(&rest).kind;

	if (opener == '(' && value.text == line.text)
		return next == SDK_TOKEN_OPEN ? DATA : MAY_BE_DATA;
	return next == SDK_TOKEN_OPEN || next == SDK_TOKEN_STRING ||
	        next == SDK_TOKEN_COMMENT || sdk_span_only(rest, " \t") ||
	        sdk_span_starts(sdk_span_trim(rest), "/") ||
	        (opener == '{' && sdk_span_has(value, ':')) ||
	        (sdk_span_has(sdk_span_between(line.text, value.text), '=') &&
	            next != SDK_TOKEN_BAD)
	    ? DATA
	    : MAY_BE_DATA;
}

/* Whether a line ends inside a quoted field, given whether it starts in one. */
static bool
ends_quoted(struct sdk_span line, char separator, bool inside)
{
	bool may_open = !inside;

	for (size_t i = 0; i < line.len; i++) {
		bool toggles = line.text[i] == '"' && (inside || may_open);

		inside ^= toggles;
		may_open = toggles || line.text[i] == separator;
	}
	return inside;
}

/* Whether a line is one of a board or a list, whatever brackets it has. */
static bool
is_surely_ordinary(const struct sdk_documents *d, struct sdk_span line)
{
	const struct sdk_backlog *backlog = &d->lines.backlog;
	struct sdk_span text = sdk_span_trim(line), first;

	sdk_span_field(&line, '\t', &first);
	return d->values.reading->options.mode == SDK_READ_LINES ||
	    text.len == 0 || sdk_is_one_of(text.text[0], "#/?") ||
	    sdk_leads_with_grid(text, "\"'[{(<") ||
	    (line.len > 0 && sdk_resembles_fpuzzle(first)) ||
	    (sdk_backlog_ends_with(backlog, SDK_HELD_ROW) &&
	        sdk_backlog_is_amid_rows(backlog));
}

/* A field spans lines only under a CSV header, and not in a comment or note. */
static bool
opens_quote(const struct sdk_table *table, struct sdk_span line)
{
	return table->names.count > 0 &&
	    sdk_is_one_of(table->separator, ",;") && sdk_span_has(line, '"') &&
	    sdk_span_until(line, "#\t") >= sdk_span_until(line, "\",;") &&
	    ends_quoted(line, table->separator, false);
}

static enum line_kind
classify(
    const struct sdk_documents *d, struct sdk_span line, struct sdk_span *value)
{
	bool is_recovering = d->values.reading->is_recovering;

	if (opens_quote(&d->lines.table, line))
		return QUOTED;
	if (!(is_recovering || sdk_span_has_any(line, "[]{}(<")) ||
	    is_surely_ordinary(d, line))
		return ORDINARY;

	struct sdk_span text = *value = sdk_span_trim(line);
	bool has_key = sdk_span_mentions(text, "\":");

	/* No attribute starts with a digit: "<puzzle 1>" is a title. */
	if (starts_markup(text))
		return sdk_span_until(text, "=?>") <=
		        sdk_span_until(text, SDK_DIGITS "#")
		    ? DATA
		    : MAY_BE_DATA;
	if (opens_bracket(text) || opens_bracket(*value = assigned_value(text)))
		return d->lines.table.names.count > 0 && !has_key
		    ? MAY_BE_DATA
		    : kind_of_value(text, *value);

	/* A line of JSON Lines may have lost its brace. */
	if (has_key &&
	    (is_recovering || sdk_span_ends(sdk_span_strip(text, ","), "}")))
		return LOOSE;
	return is_recovering &&
	        sdk_span_has_any(
	            text, text.text > line.text ? "[]{}<>\"'" : "[]{}<>")
	    ? LOOSE
	    : ORDINARY;
}

static void
take_line(struct sdk_documents *d, int64_t number, struct sdk_span line)
{
	if (d->unclosed_line != 0 && !sdk_span_has(line, '"') &&
	    !sdk_span_only(line, " \t"))
		sdk_recovery_refuse(d, d->unclosed_line);
	sdk_line_take(&d->lines, number, line);
}

/* The lines of a quoted field are read as one, with a space for each break. */
static bool
read_quoted(struct sdk_documents *d, bool is_last)
{
	struct sdk_span text = sdk_unread_text(d), rest = text, line;
	char separator = d->lines.table.separator;
	int lines = 1;

	sdk_span_field(&rest, '\n', &line);
	for (bool inside = true; inside; lines++) {
		if (rest.len == 0 && !is_last)
			return false;
		sdk_span_field(&rest, '\n', &line);

		/* A quote that would close in mid-field is a stray. */
		struct sdk_span after = sdk_span_from(line, "\"");

		while (sdk_span_starts(after, "\"\""))
			after = sdk_span_after(after,
			    2 + sdk_span_until(sdk_span_after(after, 2), "\""));
		after = sdk_span_trim(sdk_span_after(after, after.len > 0));
		if (rest.text == NULL || lines == MOST_QUOTED_LINES ||
		    text.len - rest.len > SDK_LONGEST_TEXT ||
		    sdk_leads_with_grid(line, "\"") ||
		    (after.len > 0 && after.text[0] != separator)) {
			sdk_line_take_fault(
			    &d->lines, d->now.line, "a quote is not closed");
			d->mode = SDK_SKIPS_LINE;
			return true;
		}
		inside = ends_quoted(line, separator, true);
	}
	line = sdk_span_between(text.text, sdk_span_end(line));
	for (char *at = d->window.data + d->now.at; at < sdk_span_end(line);
	     at++)
		*at = (char)(*at == '\n' ? ' ' : *at);
	take_line(d, d->now.line, line);
	d->now.line += lines - 1;
	sdk_window_advance(d, line.len + 1);
	return true;
}

static bool
begin_line(struct sdk_documents *d, bool is_last)
{
	struct sdk_span text = sdk_unread_text(d),
	                line = sdk_span_before(text, "\n"), value = line;
	enum line_kind kind =
	    d->mode == SDK_IS_LINE ? ORDINARY : classify(d, line, &value);

	d->mode = SDK_READS_ON;
	d->now.indent = (int)sdk_span_while(line, " \t");
	d->in_elements = true;
	d->key = SDK_NO_KEY;
	if (kind >= MAY_BE_DATA) {
		sdk_parse_begin(
		    d, (size_t)(value.text - line.text), kind == DATA);
		return true;
	}
	if (kind == LOOSE) {
		if (!d->values.reading->is_recovering) {
			d->parse.start = d->now;
			sdk_recovery_begin(d, '{');
			sdk_cause_set(&d->fault, "JSON: no opening bracket");
		}
		d->is_markup = sdk_span_has_any(line, "<>") &&
		    (d->is_markup || sdk_span_starts(value, "<"));
		return sdk_take_loose_token(d);
	}
	if (line.len == text.len || line.len > SDK_LONGEST_TEXT) {
		sdk_line_take_fault(
		    &d->lines, d->now.line, "line longer than 1 MiB");
		d->mode = SDK_SKIPS_LINE;
		return true;
	}
	if (kind == QUOTED)
		return read_quoted(d, is_last);
	take_line(d, d->now.line, line);
	sdk_window_advance(d, line.len + 1);
	return true;
}

static bool
step(struct sdk_documents *d, bool is_last)
{
	struct sdk_span rest = sdk_unread_text(d);

	if (rest.len < d->wanted && !is_last)
		return false;
	d->wanted = 0;
	if (d->parse.is_open)
		return sdk_parse_step(d, is_last);
	if (rest.len == 0)
		return false;
	if (d->mode != SDK_SKIPS_LINE)
		return d->now.starts_line ? begin_line(d, is_last)
		                          : sdk_take_loose_token(d);

	size_t len = sdk_span_before(rest, "\n").len;

	d->mode = len < rest.len ? SDK_READS_ON : SDK_SKIPS_LINE;
	sdk_window_advance(d, len + (len < rest.len));
	return true;
}

/* Reads as far as it can, and keeps only the text that may be needed again. */
static void
read_window(struct sdk_documents *d, bool is_last)
{
	while (!d->window.failed && step(d, is_last))
		continue;

	size_t used = d->parse.is_open ? d->parse.start.at : d->now.at;

	if (used == 0 || d->window.failed)
		return;
	memmove(d->window.data, d->window.data + used, d->window.len -= used);
	d->now.at -= used;
	d->parse.start.at -= d->parse.is_open ? used : 0;
	d->parse.inside.at -= d->parse.is_open ? used : 0;
}

void
sdk_documents_take(
    struct sdk_documents *d, struct sdk_span text, int64_t line, bool ends_line)
{
	struct sdk_span value;

	if (sdk_documents_are_idle(d)) {
		d->now.line = line;
		if (ends_line && classify(d, text, &value) == ORDINARY) {
			take_line(d, line, text);
			return;
		}
	}
	sdk_buffer_add_span(&d->window, text);
	if (ends_line)
		sdk_buffer_putc(&d->window, '\n');
	read_window(d, false);
}

void
sdk_documents_end(struct sdk_documents *d)
{
	read_window(d, true);
	if (d->unclosed_line != 0) {
		sdk_end_noise(d->values.reading);
		sdk_recovery_refuse(d, d->unclosed_line);
	}
}
