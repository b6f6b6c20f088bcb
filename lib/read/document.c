/*
 * A bracket is parsed to see whether it holds a grid. One that does not close
 * is text, and what it held is *debris*: the whole values in it are read, and
 * each stretch of the rest gets one '?'.
 */
#include "read/document.h"

#include "read/sources/source.h"

#define NEVER_CLOSED "a bracket that is never closed"

enum {
	MOST_IN_BRACKET =
	    2 * 1024 * 1024, /* bytes, before its values are given */
	MOST_IN_TABLE = 64 * 1024 * 1024, /* whose columns must all be held */
	MOST_QUOTED_LINES = 100,
	LONGEST_DECLARATION = 60, /* too short to hold a 9x9 grid */
	LONG_TOKEN = 4096
};

static struct sdk_span
unread(const struct sdk_documents *d)
{
	return sdk_span_after(sdk_buffer_span(&d->window), d->now.at);
}

static struct sdk_span
first_line(struct sdk_span text)
{
	struct sdk_span line;

	sdk_span_field(&text, '\n', &line);
	return line;
}

static void
advance(struct sdk_documents *d, size_t len)
{
	d->now.at += len;
	d->now.starts_line = d->window.data[d->now.at - 1] == '\n';
	d->now.line += d->now.starts_line;
}

/* Brackets in the window */

static void
refuse_debris(struct sdk_documents *d, int64_t line)
{
	sdk_lines_close(&d->lines, SDK_A_LIST);
	sdk_refuse_noise(d->values.reading, line, d->fault.text);
	d->owed_line = 0;
}

static void
set_fault(struct sdk_documents *d, const char *fault, int64_t line)
{
	sdk_cause_set(&d->fault,
	    line > d->attempt.start.line ? "%s: %s, in line %lld" : "%s: %s",
	    d->is_markup ? "XML" : "JSON", fault, (long long)line);
}

/*
 * A broken value that starts as the last one did has its own '?', unless in a
 * log.
 */
static void
begin_debris(struct sdk_documents *d, char opener)
{
	struct sdk_reading *r = d->values.reading;
	const struct sdk_place *start = &d->attempt.start;
	bool is_next =
	    start->indent == d->broken_indent && opener == d->broken_opener;

	sdk_lines_close(&d->lines, SDK_A_LIST);
	if (start->starts_line && (!r->amid_debris || is_next) &&
	    (r->in_list ||
	        sdk_leads_with_grid(
	            sdk_span_after(sdk_buffer_span(&d->window), start->at),
	            "\n")))
		sdk_end_noise(r);
	if (!r->amid_debris)
		d->rule.text[0] = '\0';
	r->amid_debris = true;
	if (start->starts_line) {
		d->broken_indent = start->indent;
		d->broken_opener = opener;
	}
}

/* The bracket was part of an ordinary line. */
static bool
retry_as_line(struct sdk_documents *d)
{
	d->attempt.is_open = false;
	d->now = d->attempt.start;
	d->mode = SDK_IS_LINE;
	return true;
}

/* Whether what has been read ends as the outermost bracket should. */
static bool
seems_closed(const struct sdk_documents *d, char opener)
{
	struct sdk_span text = sdk_span_strip(
	    sdk_span_head(sdk_buffer_span(&d->window), d->now.at), " \t\n;");

	return opener == '<' ? sdk_span_ends(text, "</opensudoku>")
	                     : sdk_span_ends(text,
	                           opener == '['       ? "]"
	                               : opener == '{' ? "}"
	                                               : ")");
}

static bool
fail(struct sdk_documents *d, const char *fault, bool is_cut_off)
{
	struct sdk_attempt *attempt = &d->attempt;
	struct sdk_tree *tree = &d->values.tree;
	bool is_outermost =
	    !d->values.reading->amid_debris && attempt->start.starts_line;

	if (is_outermost && !attempt->is_data && !attempt->was_given)
		return retry_as_line(d);

	bool has_many = sdk_values_weigh(&d->values) == SDK_HOLDS_MANY;
	const struct sdk_tree_node *root =
	    tree->text.failed ? NULL : sdk_node_at(tree, tree->node->first);
	char opener = (char)(root != NULL ? root->bracket : '\0');

	attempt->is_open = false;
	attempt->is_held |=
	    tree->depth == SDK_DEEPEST && tree->line == attempt->start.line;
	begin_debris(d, opener);
	set_fault(d, fault, is_cut_off ? 0 : tree->line);
	if (has_many)
		sdk_find_rule(tree, root, &d->rule);

	/* A list of records is spared a '?', if one of them can be blamed. */
	if (attempt->is_held ||
	    !(is_outermost || attempt->member != SDK_NO_KEY) ||
	    !((has_many && root->is_object) || attempt->was_given ||
	        opener == '[' || (opener == '<' && tree->depth > 0)))
		refuse_debris(d, attempt->start.line);
	else if (is_cut_off && !seems_closed(d, opener))
		d->owed_line = attempt->start.line;
	d->in_elements = (opener == '[' || attempt->was_given) &&
	    attempt->member != SDK_GRID_KEY;
	d->key = SDK_NO_KEY;
	d->now = attempt->inside;
	d->mode = attempt->is_held ? SDK_SKIPS_LINE : SDK_READS_ON;
	return true;
}

/*
 * Whether the rest of its line leaves a value whole. It may be a number, its
 * note.
 */
static bool
stands_alone(struct sdk_documents *d, struct sdk_span *note)
{
	struct sdk_span rest = unread(d), after = rest;
	struct sdk_token token;

	while ((token = sdk_token_take(&rest)).kind == SDK_TOKEN_COMMA ||
	    token.kind == SDK_TOKEN_BREAK || sdk_span_is(token.text, "."))
		continue;
	if (token.kind == SDK_TOKEN_WORD && sdk_span_number(token.text) >= 0 &&
	    d->window.data[d->now.at - 1] == ']' &&
	    !d->values.reading->amid_debris) {
		*note = token.text;
		advance(d, after.len - rest.len);
		return true;
	}
	return token.kind <= SDK_TOKEN_CLOSE ||
	    (token.kind >= SDK_TOKEN_STRING && token.text.text > after.text &&
	        sdk_token_take(&rest).kind != SDK_TOKEN_COLON);
}

/* A value that has closed with no grid in it may be a title, or a row. */
static bool
finish_empty(struct sdk_documents *d, const struct sdk_tree_node *root)
{
	const struct sdk_attempt *attempt = &d->attempt;
	bool amid_debris = d->values.reading->amid_debris,
	     is_one_line = d->now.line == attempt->start.line;

	if (attempt->start.starts_line &&
	    (!amid_debris || attempt->start.indent == 0) &&
	    (!attempt->is_data ||
	        (is_one_line && !root->is_object &&
	            (root->bracket != '{' || root->count > 1))))
		return retry_as_line(d);
	if (amid_debris ? d->is_markup : root->count == 0 && !is_one_line)
		return true;
	if (!amid_debris || (root->is_object && attempt->start.starts_line)) {
		begin_debris(d, root->bracket);
		sdk_cause_set(&d->fault, "no grid in this %s",
		    d->is_markup ? "XML element" : "JSON value");
	}
	d->in_elements = false;
	refuse_debris(d, attempt->start.line);
	return true;
}

static void
give(struct sdk_documents *d, struct sdk_span note)
{
	struct sdk_reading *r = d->values.reading;

	if (!r->amid_debris)
		d->rule.text[0] = '\0';
	sdk_values_give(&d->values, note, &d->rule);
	r->in_list = d->attempt.was_given = true;
	d->lines.first_line = 0;
}

static bool
finish(struct sdk_documents *d)
{
	struct sdk_reading *r = d->values.reading;
	const struct sdk_attempt *attempt = &d->attempt;
	enum sdk_content content = sdk_values_weigh(&d->values);
	const struct sdk_tree_node *root =
	    &d->values.tree.node[d->values.tree.node->first];
	bool is_skewed = d->now.line > attempt->start.line &&
	    d->now.indent != attempt->start.indent;
	struct sdk_span note = SDK_NO_TEXT;

	d->attempt.is_open = false;
	if (content == SDK_HOLDS_NOTHING)
		return finish_empty(d, root);

	/* In debris, a bracket may have been closed by another's. */
	if (r->amid_debris && is_skewed && !d->is_markup &&
	    (root->is_object || root->size == 0))
		return fail(d, NEVER_CLOSED, false);
	if (!d->is_markup && !stands_alone(d, &note) &&
	    content != SDK_HOLDS_MANY) {
		d->attempt.is_data = true;
		return fail(d, "text after the end of the value", false);
	}

	bool is_fragment = content <= SDK_HOLDS_GRID
	    ? root->size == 0
	    : sdk_is_lone_solution(&d->values.tree, root);

	if (r->amid_debris &&
	    (attempt->member == SDK_GRID_KEY ||
	        root->role == SDK_ROLE_SOLUTION ||
	        (content != SDK_HOLDS_MANY && !d->in_elements &&
	            !d->is_markup) ||
	        (is_fragment && r->first_noise != 0 &&
	            (!attempt->start.starts_line ||
	                attempt->start.indent >=
	                    d->broken_indent + !root->is_object)))) {
		refuse_debris(d, attempt->start.line);
		return true;
	}

	/* The lines that wait come first, and they need the grid in hand. */
	sdk_lines_close(&d->lines, SDK_A_LIST);
	give(d, note);
	if (d->values.refused &&
	    (r->amid_debris || d->now.line > attempt->start.line)) {
		if (!r->amid_debris)
			begin_debris(d, root->bracket);
		r->first_noise = r->last_noise = d->now.line;
	}
	return true;
}

/*
 * Whether the innermost bracket may be one of a table's columns, or hold them.
 */
static bool
is_in_table(const struct sdk_tree *tree)
{
	const struct sdk_frame *frame = &tree->frame[tree->depth];
	const struct sdk_tree_node *node = &tree->node[frame->node],
	                           *first = &tree->node[node->first],
	                           *last = &tree->node[frame->last];
	enum sdk_role role = sdk_role_of_key(sdk_node_key(tree, node));

	return !node->is_open && node->bracket != '<' &&
	    (role == SDK_ROLE_PUZZLE || role == SDK_ROLE_SOLUTION ||
	        (node->key != 0 && sdk_node_is_scalar(first) &&
	            sdk_span_is(sdk_node_key(tree, first), "0")) ||
	        (node->is_object && node->count <= SDK_DEEPEST &&
	            last->count > 0 && !last->is_open));
}

/*
 * Between two values of a large bracket, gives those that it holds and forgets
 * them.
 */
static bool
make_room(struct sdk_documents *d)
{
	struct sdk_tree *tree = &d->values.tree;
	struct sdk_frame *frame = &tree->frame[tree->depth];
	struct sdk_tree_node *node = &tree->node[frame->node];
	size_t held = (size_t)(tree->count - frame->node) * sizeof *node +
	    tree->text.len - node->text;

	if (held < MOST_IN_BRACKET || frame->last == 0 || frame->key != 0 ||
	    tree->scalar != 0 ||
	    (d->is_markup && d->window.data[d->now.at - 1] != '>'))
		return true;
	if (!d->attempt.is_data ||
	    (tree->depth == 1 &&
	        tree->node[node->first].kind == SDK_TOKEN_WORD &&
	        !node->is_object))
		return !fail(d, NEVER_CLOSED, true);
	d->attempt.inside = d->now;
	d->attempt.start.at = d->now.at;
	if ((d->attempt.is_held = d->attempt.is_held || is_in_table(tree)))
		return true;
	for (int i = 1; i <= tree->depth; i++)
		tree->node[tree->frame[i].node].is_open = true;
	sdk_lines_close(&d->lines, SDK_A_LIST);
	sdk_values_weigh(&d->values);
	give(d, SDK_NO_TEXT);

	/*
	 * An element's attributes stay, and the first value shows what the rest
	 * are.
	 */
	struct sdk_tree_node *kept = &tree->node[node->first];

	while (kept->next != 0 && kept->content == SDK_HOLDS_NOTHING &&
	    kept->next < frame->node + 4 * SDK_DEEPEST)
		kept = &tree->node[kept->next];
	if (kept->next != 0) {
		struct sdk_tree_node *gone = &tree->node[kept->next];

		tree->count = gone->key != 0 ? gone->key : kept->next;
		tree->text.len = tree->node[tree->count].text;
		kept->next = 0;
		frame->last = (int)(kept - tree->node);
	}
	return true;
}

/*
 * A bare grid that starts a line ends the attempt, so that a coprocess never
 * stalls.
 */
static bool
is_foreign(const struct sdk_documents *d, struct sdk_span rest)
{
	const struct sdk_tree *tree = &d->values.tree;
	const struct sdk_frame *frame = &tree->frame[tree->depth];
	bool awaits_text = d->is_markup && tree->depth > 0 &&
	    (frame->last == 0 || tree->node[frame->last].bracket == '=');

	return d->now.indent <= d->attempt.start.indent && frame->key == 0 &&
	    !awaits_text && sdk_leads_with_grid(rest, "\"'[{(<\n");
}

/* Returns the length of the next token, or 0. */
static size_t
take_token(struct sdk_documents *d, struct sdk_span rest)
{
	struct sdk_tree *tree = &d->values.tree;
	size_t len = 0;

	if (rest.len > 0 && tree->fault == NULL)
		len = (d->is_markup ? sdk_tree_take_tag : sdk_tree_take_token)(
		    tree, rest);
	if (tree->fault == NULL &&
	    (len > 0 ? len : rest.len) > SDK_LONGEST_TEXT)
		tree->fault = "a string or tag longer than 1 MiB";
	if (tree->text.len + (size_t)tree->count * sizeof *tree->node +
	        d->now.at >
	    MOST_IN_TABLE)
		tree->fault = "columns too long to hold in 64 MiB: save the "
		              "table as records";
	return len;
}

/* Parses on. Returns false if that needs more text. */
static bool
read_value(struct sdk_documents *d, bool is_last)
{
	struct sdk_tree *tree = &d->values.tree;

	while (!sdk_tree_is_whole(tree)) {
		struct sdk_span rest = unread(d);
		bool has_bracket = tree->depth > 0;

		if (d->now.starts_line)
			d->now.indent = (int)sdk_span_while(rest, " \t");
		if (d->now.starts_line && is_foreign(d, rest))
			return fail(d, NEVER_CLOSED, true);

		size_t len = take_token(d, rest);

		if (tree->fault != NULL)
			return fail(d, tree->fault, false);
		if (len == 0) {
			d->wanted = rest.len > LONG_TOKEN ? 2 * rest.len : 0;
			return is_last &&
			    fail(d, "the file ends in the middle of a document",
			        true);
		}
		advance(d, len);
		d->now.line = tree->line;
		if (!has_bracket)
			d->attempt.inside = d->now;
		if (tree->depth > 0 && !make_room(d))
			return true;
	}
	return finish(d);
}

static bool
begin_attempt(struct sdk_documents *d, size_t skipped, bool is_data)
{
	d->attempt = (struct sdk_attempt){ .start = d->now,
		.is_open = true,
		.is_data = is_data,
		.member = d->key };
	d->key = SDK_NO_KEY;
	d->now.at += skipped;
	d->now.starts_line = false;
	d->attempt.inside = d->now;
	d->attempt.inside.at++;

	d->is_markup = d->window.data[d->now.at] == '<';
	sdk_tree_begin(&d->values.tree, d->now.line);
	return true;
}

static enum sdk_loose_key
kind_of_key(struct sdk_span key)
{
	enum sdk_role role = sdk_role_of_key(sdk_span_strip(
	    sdk_span_after(key, sdk_span_while(key, "\"'")), "\"'"));

	return role == SDK_ROLE_PUZZLE || role == SDK_ROLE_SOLUTION
	    ? SDK_GRID_KEY
	    : SDK_OTHER_KEY;
}

/*
 * What follows a value or a broken bracket. Returns false if that needs more
 * text.
 */
static bool
read_debris(struct sdk_documents *d)
{
	struct sdk_span text = unread(d), rest = text;
	struct sdk_token token = sdk_token_take(&rest);
	size_t skipped = (size_t)(token.text.text - text.text);

	if (d->is_markup && token.kind != SDK_TOKEN_NEWLINE &&
	    skipped < text.len) {
		rest = sdk_span_after(text, skipped);
		if (rest.text[0] == '<' && !sdk_span_starts(rest, "</"))
			return begin_attempt(d, skipped, true);
		token.kind =
		    rest.text[0] == '<' ? SDK_TOKEN_CLOSE : SDK_TOKEN_BAD;
		rest = sdk_span_after(
		    rest, 1 + sdk_span_until(sdk_span_after(rest, 1), "<\n"));
	}
	if (token.kind == SDK_TOKEN_END) {
		d->mode =
		    text.len > SDK_LONGEST_TEXT || sdk_span_has(text, '\n')
		    ? SDK_SKIPS_LINE
		    : SDK_READS_ON;
		if (d->mode == SDK_SKIPS_LINE)
			refuse_debris(d, d->now.line);
		return d->mode == SDK_SKIPS_LINE;
	}

	struct sdk_span ahead = rest;
	bool is_key = token.kind >= SDK_TOKEN_WORD &&
	    token.kind != SDK_TOKEN_BAD &&
	    sdk_token_take(&ahead).kind == SDK_TOKEN_COLON;

	if (token.kind == SDK_TOKEN_OPEN ||
	    (token.kind == SDK_TOKEN_STRING && !is_key && d->in_elements &&
	        token.text.len > sdk_cells(4) &&
	        token.text.len <= SDK_LONGEST_TEXT))
		return begin_attempt(d, skipped, true);
	if (!d->values.reading->amid_debris)
		set_fault(d, "text after the end of the value", 0);
	if (d->key != SDK_NO_KEY ||
	    (token.kind >= SDK_TOKEN_COLON && !is_key &&
	        !sdk_span_is(token.text, ".")))
		refuse_debris(d, d->now.line);
	d->in_elements &= token.kind < SDK_TOKEN_COLON;
	d->key = is_key ? kind_of_key(token.text) : SDK_NO_KEY;
	for (size_t i = 0;
	     token.kind == SDK_TOKEN_COMMENT && i < token.text.len; i++)
		d->now.line += token.text.text[i] == '\n';
	advance(d, text.len - (is_key ? ahead : rest).len);
	return true;
}

/* Lines */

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

/* What follows "board =", "int[][] b = new int[][]", "grid:" or "-". */
static struct sdk_span
assigned_value(struct sdk_span text)
{
	struct sdk_span head = sdk_span_head(text,
	    text.len < LONGEST_DECLARATION ? text.len : LONGEST_DECLARATION);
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

enum line_kind { ORDINARY, DEBRIS, QUOTED, MAY_BE_DATA, DATA };

/* Whether a line's value is data, even if it turns out to be broken. */
static enum line_kind
kind_of_value(struct sdk_span line, struct sdk_span value)
{
	struct sdk_span rest = value;
	char opener = sdk_span_end(sdk_token_take(&rest).text)[-1];
	enum sdk_token_kind next = sdk_token_take(&rest).kind;

	if (opener == '(' && value.text == line.text)
		return next == SDK_TOKEN_OPEN ? DATA : MAY_BE_DATA;
	return next == SDK_TOKEN_OPEN || next == SDK_TOKEN_STRING ||
	        sdk_span_only(rest, " \t") ||
	        (opener == '{' && sdk_span_has(value, ':')) ||
	        (sdk_span_has(sdk_span_between(line.text, value.text), '=') &&
	            next != SDK_TOKEN_BAD)
	    ? DATA
	    : MAY_BE_DATA;
}

/* Whether a line ends inside a quoted field, if it starts so or not. */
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

static bool
has_any(struct sdk_span text, const char *set)
{
	while (*set != '\0' && !sdk_span_has(text, *set))
		set++;
	return *set != '\0';
}

static enum line_kind
classify(
    const struct sdk_documents *d, struct sdk_span line, struct sdk_span *value)
{
	const struct sdk_reading *r = d->values.reading;
	const struct sdk_table *table = &d->lines.table;
	const struct sdk_block *block = &d->lines.block;
	struct sdk_span text = *value = sdk_span_trim(line), first;
	bool is_member =
	    sdk_span_has(text, ':') && sdk_span_mentions(text, "\":");

	if (table->names.count > 0 && sdk_is_one_of(table->separator, ",;") &&
	    sdk_span_has(line, '"') &&
	    sdk_span_until(line, "#\t") >= sdk_span_until(line, "\",;") &&
	    ends_quoted(line, table->separator, false))
		return QUOTED;
	if (r->options.layout == SDK_LAYOUT_LINES ||
	    !(r->amid_debris || has_any(text, "[]{}(<")) || text.len == 0 ||
	    sdk_is_one_of(text.text[0], "#/?") ||
	    sdk_leads_with_grid(text, "\"'[{(<") ||
	    (sdk_held_is(block, block->count - 1, SDK_HELD_ROW) &&
	        sdk_block_is_amid_rows(block)))
		return ORDINARY;
	sdk_span_field(&line, '\t', &first);
	if (line.len > 0 && sdk_resembles_fpuzzle(first))
		return ORDINARY;

	if (starts_markup(text))
		return sdk_span_until(text, "=?>") <
		            sdk_span_until(text, SDK_DIGITS "#") ||
		        sdk_span_starts(text, "<game")
		    ? DATA
		    : MAY_BE_DATA;
	if (opens_bracket(text) || opens_bracket(*value = assigned_value(text)))
		return table->names.count > 0 && !is_member
		    ? MAY_BE_DATA
		    : kind_of_value(text, *value);
	if (!r->amid_debris)
		return is_member &&
		        sdk_span_ends(sdk_span_strip(text, ","), "}")
		    ? DEBRIS
		    : ORDINARY;
	return is_member || has_any(text, "[]{}<>") ||
	        (text.text > first.text && has_any(text, "\"'"))
	    ? DEBRIS
	    : ORDINARY;
}

static void
take_line(struct sdk_documents *d, int64_t number, struct sdk_span line)
{
	if (d->owed_line != 0 && !sdk_span_has(line, '"') &&
	    !sdk_span_only(line, " \t"))
		refuse_debris(d, d->owed_line);
	sdk_line_take(&d->lines, number, line);
}

/* The lines of a quoted field are read as one, with a space for each break. */
static bool
read_quoted(struct sdk_documents *d, bool is_last)
{
	struct sdk_span text = unread(d), rest = text, line;
	char separator = d->lines.table.separator;
	int lines = 1;

	sdk_span_field(&rest, '\n', &line);
	for (bool inside = true; inside; lines++) {
		if (rest.len == 0 && !is_last)
			return false;
		sdk_span_field(&rest, '\n', &line);

		/* A quote that would close in mid-field was a stray one. */
		struct sdk_span after =
		    sdk_span_after(line, sdk_span_until(line, "\""));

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
	advance(d, line.len + 1);
	return true;
}

static bool
begin_line(struct sdk_documents *d, bool is_last)
{
	struct sdk_span text = unread(d), line = first_line(text), value = line;
	enum line_kind kind =
	    d->mode == SDK_IS_LINE ? ORDINARY : classify(d, line, &value);

	d->mode = SDK_READS_ON;
	d->now.indent = (int)sdk_span_while(line, " \t");
	d->in_elements = true;
	d->key = SDK_NO_KEY;
	if (kind >= MAY_BE_DATA)
		return begin_attempt(
		    d, (size_t)(value.text - line.text), kind == DATA);
	if (kind == DEBRIS) {
		if (!d->values.reading->amid_debris) {
			d->attempt.start = d->now;
			d->is_markup = false;
			begin_debris(d, '{');
			set_fault(d, "no opening bracket", 0);
		}
		d->is_markup = has_any(line, "<>") &&
		    (d->is_markup || sdk_span_starts(value, "<"));
		return read_debris(d);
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
	advance(d, line.len + 1);
	return true;
}

static bool
step(struct sdk_documents *d, bool is_last)
{
	struct sdk_span rest = unread(d);

	if (rest.len < d->wanted && !is_last)
		return false;
	d->wanted = 0;
	if (d->attempt.is_open)
		return read_value(d, is_last);
	if (rest.len == 0)
		return false;
	if (d->mode != SDK_SKIPS_LINE)
		return d->now.starts_line ? begin_line(d, is_last)
		                          : read_debris(d);

	size_t len = first_line(rest).len;

	d->mode = len < rest.len ? SDK_READS_ON : SDK_SKIPS_LINE;
	advance(d, len + (len < rest.len));
	return true;
}

/* Reads all that can be, and keeps only what may be needed again. */
static void
read_window(struct sdk_documents *d, bool is_last)
{
	while (!d->window.failed && step(d, is_last))
		continue;

	size_t used = d->attempt.is_open ? d->attempt.start.at : d->now.at;

	if (used == 0 || d->window.failed)
		return;
	memmove(d->window.data, d->window.data + used, d->window.len -= used);
	d->now.at -= used;
	d->attempt.start.at -= d->attempt.is_open ? used : 0;
	d->attempt.inside.at -= d->attempt.is_open ? used : 0;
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
	if (d->owed_line != 0) {
		sdk_end_noise(d->values.reading);
		refuse_debris(d, d->owed_line);
	}
}
