/*
 * Feeds tokens to the tree until a value is whole, and then emits its records.
 *
 * If a bracket fails to parse, the reader goes back to just after it and
 * *recovers*: it reads each whole value that it finds there, and gives one '?'
 * for each stretch of the loose tokens between them. So damage costs only its
 * own record. Recovery ends at the next record that is in no document.
 */
#include "read/documents/document.h"

#define NEVER_CLOSED "a bracket that is never closed"

enum {
	/* A larger bracket emits its records early, but a table has to wait. */
	MOST_IN_BRACKET = 2 * 1024 * 1024,
	MOST_IN_TABLE = 64 * 1024 * 1024,
	LONG_TOKEN = 4096
};

void
sdk_recovery_refuse(struct sdk_documents *d, int64_t line)
{
	sdk_lines_close(&d->lines, SDK_NEXT_RECORD);
	sdk_refuse_noise(d->values.reading, line, d->fault.text);
	d->unclosed_line = 0;
}

static void
set_fault(struct sdk_documents *d, const char *fault, int64_t line)
{
	sdk_cause_set(&d->fault,
	    line > d->parse.start.line ? "%s: %s, in line %lld" : "%s: %s",
	    d->is_markup ? "XML" : "JSON", fault, (long long)line);
}

void
sdk_recovery_begin(struct sdk_documents *d, char opener)
{
	struct sdk_reading *r = d->values.reading;
	const struct sdk_cursor *start = &d->parse.start;

	/* One that opens like the last broken value gets a '?' of its own. */
	bool is_next =
	    start->indent == d->broken_indent && opener == d->broken_opener;

	sdk_lines_close(&d->lines, SDK_NEXT_RECORD);

	/* With no grid so far, this may be a log, which gets just one '?'. */
	if (start->starts_line && (!r->is_recovering || is_next) &&
	    (r->last_size > 0 ||
	        sdk_leads_with_grid(
	            sdk_span_after(sdk_buffer_span(&d->window), start->at),
	            "\n")))
		sdk_end_noise(r);
	if (!r->is_recovering)
		d->rule.text[0] = '\0';
	r->is_recovering = true;
	if (start->starts_line) {
		d->broken_indent = start->indent;
		d->broken_opener = opener;
	}
}

/* Goes back to read the bracket as part of an ordinary line. */
static void
retry_as_line(struct sdk_documents *d)
{
	d->parse.is_open = false;
	d->now = d->parse.start;
	d->mode = SDK_IS_LINE;
}

/* Skips an endless comment or string, since rescanning would be quadratic. */
static void
skip_window(struct sdk_documents *d)
{
	while (d->now.at < d->window.len)
		sdk_window_advance(d, 1);
	d->mode = d->now.starts_line ? SDK_READS_ON : SDK_SKIPS_LINE;
}

/* Whether a list ends with its ']', which a stray '[' must have taken. */
static bool
seems_closed(const struct sdk_documents *d, char opener)
{
	struct sdk_span text =
	    sdk_span_head(sdk_buffer_span(&d->window), d->now.at);

	return opener == '[' &&
	    sdk_span_ends(sdk_span_strip(text, " \t\n;"), "]");
}

/* Whether a broken value holds many records, of which one is to blame. */
static bool
is_collection(const struct sdk_documents *d, const struct sdk_tree_node *root)
{
	if (root == NULL || d->parse.is_table)
		return false;
	if (root->bracket == '<')
		return d->values.tree.depth > 0;
	return root->bracket == '[' || d->parse.was_emitted ||
	    (root->is_object && root->content == SDK_HOLDS_MANY);
}

/* Gives up on the value, and starts to recover just after its bracket. */
static void
fail(struct sdk_documents *d, const char *fault, bool is_cut_off)
{
	struct sdk_parse *parse = &d->parse;
	struct sdk_tree *tree = &d->values.tree;
	bool is_outermost =
	    !d->values.reading->is_recovering && parse->start.starts_line;

	if (is_outermost && !parse->is_data) {
		retry_as_line(d);
		return;
	}

	const struct sdk_tree_node *root = sdk_values_classify(&d->values);
	char opener = (char)(root != NULL ? root->bracket : '\0');

	parse->is_open = false;
	parse->is_table |=
	    tree->depth == SDK_MAX_DEPTH && tree->line == parse->start.line;
	sdk_recovery_begin(d, opener);
	set_fault(d, fault, is_cut_off ? 0 : tree->line);
	if (root != NULL && root->content == SDK_HOLDS_MANY)
		sdk_find_rule(root, &d->rule);
	if (!is_collection(d, root) ||
	    (!is_outermost && parse->member == SDK_NO_KEY))
		sdk_recovery_refuse(d, parse->start.line);
	else if (is_cut_off && !seems_closed(d, opener))
		d->unclosed_line = parse->start.line;
	d->in_elements = (opener == '[' || parse->was_emitted) &&
	    parse->member != SDK_GRID_KEY;
	d->key = SDK_NO_KEY;
	d->now = parse->inside;
	d->mode = parse->is_table ? SDK_SKIPS_LINE : SDK_READS_ON;
	if (root == NULL &&
	    (sdk_span_starts(sdk_unread_text(d), "!--") ||
	        sdk_span_starts(sdk_unread_text(d), "![")))
		skip_window(d);
}

/* Whether the rest of the line is harmless. A number after ']' is a note. */
static bool
stands_alone(struct sdk_documents *d, struct sdk_span *note)
{
	struct sdk_span rest = sdk_unread_text(d), after = rest;
	struct sdk_token token;

	while ((token = sdk_token_take(&rest)).kind == SDK_TOKEN_COMMA ||
	    token.kind == SDK_TOKEN_BREAK || sdk_span_is(token.text, "."))
		continue;
	if (token.kind == SDK_TOKEN_WORD && sdk_span_number(token.text) >= 0 &&
	    d->window.data[d->now.at - 1] == ']' &&
	    !d->values.reading->is_recovering) {
		*note = token.text;
		sdk_window_advance(d, after.len - rest.len);
		return true;
	}
	return token.kind <= SDK_TOKEN_CLOSE ||
	    (token.kind >= SDK_TOKEN_STRING && token.text.text > after.text &&
	        sdk_token_take(&rest).kind != SDK_TOKEN_COLON);
}

/* Handles a value with no grid in it, which may be a title or a single row. */
static void
finish_empty(struct sdk_documents *d, const struct sdk_tree_node *root)
{
	const struct sdk_parse *parse = &d->parse;
	bool is_recovering = d->values.reading->is_recovering;
	bool is_one_line = d->now.line == parse->start.line;
	bool may_be_row = is_one_line && !root->is_object &&
	    (root->bracket != '{' || root->count > 1);
	bool is_outermost = parse->start.starts_line &&
	    (!is_recovering || parse->start.indent == 0);

	if (is_outermost && (may_be_row || !parse->is_data)) {
		retry_as_line(d);
		return;
	}

	/*
	 * Ignore a broken XML collection's heading, and a list that a stray
	 * closing bracket left empty.
	 */
	if (is_recovering ? d->is_markup : root->count == 0 && !is_one_line)
		return;
	if (!is_recovering || (root->is_object && parse->start.starts_line)) {
		sdk_recovery_begin(d, root->bracket);
		sdk_cause_set(&d->fault, "no grid in this %s",
		    d->is_markup ? "XML element" : "JSON value");
	}
	d->in_elements = false;
	sdk_recovery_refuse(d, parse->start.line);
}

/* Whether a whole value that was recovered is only a part of some record. */
static bool
is_fragment(const struct sdk_documents *d, const struct sdk_tree_node *root)
{
	const struct sdk_cursor *start = &d->parse.start;
	bool is_deeper = !start->starts_line ||
	    start->indent >= d->broken_indent + !root->is_object;
	bool is_useless = root->content <= SDK_HOLDS_GRID
	    ? root->size == 0
	    : sdk_is_lone_solution(root);

	if (d->parse.member == SDK_GRID_KEY || root->role == SDK_ROLE_SOLUTION)
		return true;
	if (root->content != SDK_HOLDS_MANY && !d->in_elements && !d->is_markup)
		return true;
	return is_useless && is_deeper && d->values.reading->first_noise != 0;
}

static void
emit(struct sdk_documents *d, struct sdk_span note)
{
	struct sdk_reading *r = d->values.reading;

	sdk_lines_close(&d->lines, SDK_NEXT_RECORD);
	if (!r->is_recovering)
		d->rule.text[0] = '\0';
	sdk_values_emit(&d->values, note, &d->rule);
	r->in_list = d->parse.was_emitted = true;
	d->lines.first_line = 0;
}

static void
finish(struct sdk_documents *d)
{
	const struct sdk_tree_node *root = sdk_values_classify(&d->values);
	struct sdk_reading *r = d->values.reading;
	struct sdk_parse *parse = &d->parse;
	bool has_lines = d->now.line > parse->start.line;
	struct sdk_span note = SDK_NO_TEXT;

	parse->is_open = false;
	if (root == NULL)
		return;
	if (root->content == SDK_HOLDS_NOTHING) {
		finish_empty(d, root);
	} else if (r->is_recovering && has_lines && !d->is_markup &&
	    root->size == 0 && d->now.indent != parse->start.indent) {
		/* By its indent, the closing bracket is an outer value's. */
		fail(d, NEVER_CLOSED, false);
	} else if (!d->is_markup && !stands_alone(d, &note) &&
	    root->content != SDK_HOLDS_MANY) {
		parse->is_data = true;
		fail(d, "text after the end of the value", false);
	} else if (r->is_recovering && is_fragment(d, root)) {
		sdk_recovery_refuse(d, parse->start.line);
	} else {
		emit(d, note);

		/* A damaged value may have closed before its real end. */
		if (d->values.refused && has_lines && !r->is_recovering)
			sdk_recovery_begin(d, root->bracket);
		if (d->values.refused && r->is_recovering)
			r->first_noise = r->last_noise = d->now.line;
	}
}

/*
 * Whether the innermost bracket may be one of a table's columns, or hold them.
 */
static bool
is_in_table(const struct sdk_tree *tree)
{
	const struct sdk_frame *frame = &tree->frame[tree->depth];
	const struct sdk_tree_node *node = &tree->node[frame->node],
	                           *first = sdk_node_first(node),
	                           *last = &tree->node[frame->last];
	enum sdk_role role = sdk_role_of_key(sdk_node_key(node));

	return !node->is_open && node->bracket != '<' &&
	    (role == SDK_ROLE_PUZZLE || role == SDK_ROLE_SOLUTION ||
	        (node->key != 0 && sdk_node_is_scalar(first) &&
	            sdk_span_is(sdk_node_key(first), "0")) ||
	        (node->is_object && node->count <= SDK_MAX_DEPTH &&
	            last->count > 0 && !last->is_open));
}

/* Whether the innermost bracket is large, and between two of its values. */
static bool
needs_room(const struct sdk_documents *d)
{
	const struct sdk_tree *tree = &d->values.tree;
	const struct sdk_frame *frame = &tree->frame[tree->depth];

	return tree->depth > 0 &&
	    sdk_tree_bytes(tree, frame->node) >= MOST_IN_BRACKET &&
	    frame->last != 0 && frame->key == 0 && tree->scalar == 0 &&
	    (!d->is_markup || d->window.data[d->now.at - 1] == '>');
}

/* Frees the innermost bracket's values, except an object's first notes. */
static void
forget_values(struct sdk_tree *tree)
{
	struct sdk_frame *frame = &tree->frame[tree->depth];
	struct sdk_tree_node *parent = &tree->node[frame->node];
	int *link = &parent->first;

	frame->last = 0;
	SDK_EACH_VALUE (value, parent) {
		if (!parent->is_object || value->content != SDK_HOLDS_NOTHING ||
		    !sdk_node_is_scalar(value) ||
		    value->text + value->len > parent->text + LONG_TOKEN ||
		    *link > frame->node + LONG_TOKEN)
			break;
		frame->last = *link;
		link = &value->next;
	}
	*link = 0;
	tree->count = (frame->last != 0 ? frame->last : frame->node) + 1;
	tree->text.len =
	    tree->node[tree->count - 1].text + tree->node[tree->count - 1].len;
}

/* Bounds memory by emitting the records so far, unless they are a table's. */
static void
make_room(struct sdk_documents *d)
{
	struct sdk_tree *tree = &d->values.tree;
	const struct sdk_tree_node *root = sdk_tree_root(tree);
	bool holds_lines = !d->parse.was_emitted && !root->is_object &&
	    sdk_node_first(root)->kind == SDK_TOKEN_WORD &&
	    root->bracket != '(';

	if (!d->parse.is_data || holds_lines) {
		fail(d, NEVER_CLOSED, true);
		return;
	}
	d->parse.inside = d->now;
	d->parse.start.at = d->now.at;
	d->parse.is_table = d->parse.is_table || is_in_table(tree);
	if (d->parse.is_table)
		return;
	for (int i = 1; i <= tree->depth; i++)
		tree->node[tree->frame[i].node].is_open = true;
	if (sdk_values_classify(&d->values) != NULL)
		emit(d, SDK_NO_TEXT);
	forget_values(tree);
}

/*
 * A bare grid at the start of a line ends a value, since the program that sent
 * it may be waiting for an answer.
 */
static bool
starts_bare_grid(const struct sdk_documents *d, struct sdk_span rest)
{
	const struct sdk_tree *tree = &d->values.tree;
	const struct sdk_frame *frame = &tree->frame[tree->depth];
	bool awaits_text = d->is_markup && tree->depth > 0 &&
	    (frame->last == 0 || tree->node[frame->last].bracket == '=');

	return d->now.indent <= d->parse.start.indent && frame->key == 0 &&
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
	if (sdk_tree_bytes(tree, 0) + d->now.at > MOST_IN_TABLE)
		tree->fault = "columns too long to hold in 64 MiB: save the "
		              "table as records";
	return len;
}

bool
sdk_parse_step(struct sdk_documents *d, bool is_last)
{
	struct sdk_tree *tree = &d->values.tree;
	struct sdk_span rest = sdk_unread_text(d);
	bool has_bracket = tree->depth > 0;

	if (d->now.starts_line)
		d->now.indent = (int)sdk_span_while(rest, " \t");
	if (d->now.starts_line && starts_bare_grid(d, rest)) {
		fail(d, NEVER_CLOSED, true);
		return true;
	}

	size_t len = take_token(d, rest);

	/* Only sure data may have a comment that runs across lines. */
	is_last |= len == 0 && !d->parse.is_data && sdk_span_has(rest, '\n');
	if (tree->fault == NULL && len == 0 && !is_last) {
		/* Rescanning a long token for each line would be quadratic. */
		d->wanted = rest.len > LONG_TOKEN ? 2 * rest.len : 0;
		return false;
	}
	if (tree->fault != NULL || len == 0) {
		fail(d,
		    tree->fault != NULL
		        ? tree->fault
		        : "the file ends in the middle of a document",
		    tree->fault == NULL);
		return true;
	}
	sdk_window_advance(d, len);
	d->now.line = tree->line;
	if (!has_bracket)
		d->parse.inside = d->now;
	if (sdk_tree_is_whole(tree))
		finish(d);
	else if (needs_room(d))
		make_room(d);
	return true;
}

void
sdk_parse_begin(struct sdk_documents *d, size_t skipped, bool is_data)
{
	d->parse = (struct sdk_parse){ .start = d->now,
		.is_open = true,
		.is_data = is_data,
		.member = d->key };
	d->key = SDK_NO_KEY;
	d->now.at += skipped;
	d->now.starts_line = false;
	d->parse.inside = d->now;
	d->parse.inside.at++;

	d->is_markup = d->window.data[d->now.at] == '<';
	sdk_tree_begin(&d->values.tree, d->now.line);
}

static enum sdk_loose_key
kind_of_key(struct sdk_span key)
{
	enum sdk_role role =
	    sdk_role_of_key(sdk_span_strip(sdk_span_skip(key, "\"'"), "\"'"));

	return role == SDK_ROLE_PUZZLE || role == SDK_ROLE_SOLUTION
	    ? SDK_GRID_KEY
	    : SDK_OTHER_KEY;
}

/* Takes a loose token of XML. Tags act as brackets; any text is an error. */
static struct sdk_token
take_markup(struct sdk_span *rest)
{
	struct sdk_span text = sdk_span_skip(*rest, " \t");
	struct sdk_token token = { .kind = SDK_TOKEN_BAD, .text = text };

	if (text.len == 0 || text.text[0] == '\n')
		return sdk_token_take(rest);
	if (text.text[0] == '<')
		token.kind = sdk_span_starts(text, "</") ? SDK_TOKEN_CLOSE
		                                         : SDK_TOKEN_OPEN;
	token.text.len = 1 + sdk_span_until(sdk_span_after(text, 1), "<\n");
	*rest = sdk_span_after(text, token.text.len);
	return token;
}

bool
sdk_take_loose_token(struct sdk_documents *d)
{
	struct sdk_span text = sdk_unread_text(d), rest = text;
	struct sdk_token token =
	    d->is_markup ? take_markup(&rest) : sdk_token_take(&rest);
	struct sdk_span ahead = rest;
	bool is_scalar =
	    token.kind == SDK_TOKEN_WORD || token.kind == SDK_TOKEN_STRING;
	bool is_key =
	    is_scalar && sdk_token_take(&ahead).kind == SDK_TOKEN_COLON;
	bool may_be_grid = token.kind == SDK_TOKEN_STRING && !is_key &&
	    d->in_elements && token.text.len > sdk_cells(4) &&
	    token.text.len <= SDK_LONGEST_TEXT;

	if (token.kind == SDK_TOKEN_OPEN || may_be_grid) {
		sdk_parse_begin(d, (size_t)(token.text.text - text.text), true);
		return true;
	}
	if (!d->values.reading->is_recovering)
		set_fault(d, "text after the end of the value", 0);
	if (token.kind == SDK_TOKEN_END) {
		if (text.len <= SDK_LONGEST_TEXT && !sdk_span_has(text, '\n'))
			return false;
		sdk_recovery_refuse(d, d->now.line);
		skip_window(d);
		return true;
	}

	/* Punctuation is harmless, and a key is judged with its value. */
	if (d->key != SDK_NO_KEY ||
	    (token.kind >= SDK_TOKEN_COLON && !is_key &&
	        !sdk_span_is(token.text, ".")))
		sdk_recovery_refuse(d, d->now.line);
	d->in_elements &= token.kind < SDK_TOKEN_COLON;
	d->key = is_key ? kind_of_key(token.text) : SDK_NO_KEY;
	if (token.kind == SDK_TOKEN_COMMENT)
		d->now.line += sdk_span_count(token.text, '\n');
	sdk_window_advance(d, text.len - (is_key ? ahead : rest).len);
	return true;
}
