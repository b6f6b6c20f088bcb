/*
 * A tokenizer and a parser that are lenient enough for all the languages with
 * brackets. Each measure_*() returns a token's length, or 0 if it is
 * unfinished.
 */
#include "read/tree/tree.h"

#include <stdlib.h>

#include "base/encoding.h"
#include "base/utf8.h"

enum { UNIT_DIGITS = 4 };

/* The UTF-16 unit that the digits of a \u escape give, or -1. */
static long
unit_of(struct sdk_span text)
{
	return text.len < UNIT_DIGITS
	    ? -1
	    : sdk_hex_number(sdk_span_head(text, UNIT_DIGITS));
}

static size_t
measure_string(struct sdk_span text, struct sdk_token *token)
{
	size_t i = 1;

	for (; i < text.len && text.text[i] != text.text[0] &&
	     text.text[i] != '\n';
	     i++) {
		if (text.text[i] == '\0')
			token->fault = "a NUL inside a string";
		if (text.text[i] != '\\' || i + 1 == text.len ||
		    text.text[i + 1] == '\n')
			continue;
		if (text.text[++i] == 'u' &&
		    unit_of(sdk_span_after(text, i + 1)) < 0)
			token->fault = "a bad \\u escape";
	}
	if (i == text.len)
		return 0;
	if (text.text[i] == '\n')
		token->fault = "the line ends inside a string";
	token->kind = token->fault != NULL ? SDK_TOKEN_BAD : SDK_TOKEN_STRING;
	return i + (text.text[i] != '\n');
}

static size_t
length_through(struct sdk_span text, const char *terminator)
{
	for (size_t i = 0; i < text.len; i++)
		if (text.text[i] == *terminator &&
		    sdk_span_starts(sdk_span_after(text, i), terminator))
			return i + strlen(terminator);
	return 0;
}

static size_t
measure_comment(struct sdk_span text, struct sdk_token *token)
{
	bool is_long = sdk_span_starts(text, "/*");
	size_t len =
	    length_through(sdk_span_after(text, 1), is_long ? "*/" : "\n");

	token->kind = SDK_TOKEN_COMMENT;
	return len > 0 ? len + is_long : 0;
}

static bool
starts_slashed_comment(struct sdk_span text)
{
	return sdk_span_starts(text, "//") || sdk_span_starts(text, "/*");
}

static size_t
measure_word(struct sdk_span text, struct sdk_token *token)
{
	size_t len = 1;

	while (len < text.len && (unsigned char)text.text[len] > ' ' &&
	    !sdk_is_one_of(text.text[len], ",]}):=;|[{(\"") &&
	    !starts_slashed_comment(sdk_span_after(text, len)))
		len++;

	struct sdk_span word = sdk_span_head(text, len),
	                after = sdk_span_after(text, len);

	token->kind = SDK_TOKEN_WORD;
	if (after.len == 0)
		return 0;
	if (after.text[0] == '('
	        ? text.text[0] > '9' || sdk_is_one_of(text.text[0], "#'")
	        : after.text[0] == '[' && sdk_span_is(word, "vec!"))
		token->kind = SDK_TOKEN_OPEN;

	/* In Matlab, "..." continues the line. */
	if (sdk_span_is(word, "...") &&
	    sdk_span_starts(sdk_span_skip(after, " \t"), "\n"))
		token->kind = SDK_TOKEN_COMMENT;
	return len + (token->kind == SDK_TOKEN_OPEN);
}

static size_t
measure(struct sdk_span text, struct sdk_token *token)
{
	static const uint8_t punctuation[UINT8_MAX + 1] = {
		['\n'] = SDK_TOKEN_NEWLINE,
		[','] = SDK_TOKEN_COMMA,
		['['] = SDK_TOKEN_OPEN,
		['{'] = SDK_TOKEN_OPEN,
		['('] = SDK_TOKEN_OPEN,
		[']'] = SDK_TOKEN_CLOSE,
		['}'] = SDK_TOKEN_CLOSE,
		[')'] = SDK_TOKEN_CLOSE,
		[';'] = SDK_TOKEN_BREAK,
		['|'] = SDK_TOKEN_BREAK,
		[':'] = SDK_TOKEN_COLON,
		['='] = SDK_TOKEN_COLON,
	};
	unsigned char first = (unsigned char)text.text[0];

	if ((token->kind = punctuation[first]) != SDK_TOKEN_END)
		return sdk_span_starts(text, "=>") ? 2 : 1;

	/* Lisp quotes a list with a quote that does not close. */
	if (sdk_span_starts(text, "'(") &&
	    (measure_string(text, token) == 0 || token->fault != NULL))
		return measure_word(text, token);
	if (first == '"' || first == '\'')
		return measure_string(text, token);
	if (first < ' ') {
		*token = (struct sdk_token){ SDK_TOKEN_BAD,
			.fault = "an unexpected character" };
		return 1;
	}
	if (first == '%' || starts_slashed_comment(text) ||
	    (first == '#' && !sdk_span_starts(text, "#(") &&
	        !sdk_span_starts(text, "#2A(")))
		return measure_comment(text, token);
	return measure_word(text, token);
}

struct sdk_token
sdk_token_take(struct sdk_span *rest)
{
	struct sdk_token token = { .kind = SDK_TOKEN_END };

	*rest = sdk_span_skip(*rest, " \t\r");
	token.text =
	    sdk_span_head(*rest, rest->len > 0 ? measure(*rest, &token) : 0);
	token.kind = token.text.len > 0 ? token.kind : SDK_TOKEN_END;
	*rest = sdk_span_after(*rest, token.text.len);
	return token;
}

static void
unquote(struct sdk_buffer *out, struct sdk_span rest)
{
	for (uint32_t high = 0; rest.len > 0 || high != 0;) {
		const char *escape = memchr(rest.text, '\\', rest.len);
		size_t len =
		    escape != NULL ? (size_t)(escape - rest.text) : rest.len;

		if (sdk_span_starts(rest, "\\u")) {
			sdk_utf8_put_unit(out,
			    (uint32_t)unit_of(sdk_span_after(rest, 2)), &high);
			len = 2 + UNIT_DIGITS;
		} else if (high != 0) {
			sdk_utf8_put(out, SDK_REPLACEMENT);
			len = high = 0;
		} else if (len > 0) {
			sdk_buffer_add(out, rest.text, len);
		} else {
			sdk_buffer_putc(out,
			    (char)(rest.text[1] == 'n' ? '\n'
			            : sdk_is_one_of(rest.text[1], "bfrt")
			            ? ' '
			            : rest.text[1]));
			len = 2;
		}
		rest = sdk_span_after(rest, len);
	}
}

int
sdk_tree_add(struct sdk_tree *tree, enum sdk_token_kind kind, size_t start)
{
	struct sdk_tree_node *nodes = (size_t)tree->count < tree->capacity
	    ? tree->node
	    : sdk_array_grow(tree->node, &tree->capacity,
	          (size_t)tree->count + 1, sizeof *nodes);

	tree->node = nodes != NULL ? nodes : tree->node;
	tree->text.failed |= nodes == NULL;
	if (tree->text.failed) {
		tree->fault = "out of memory";
		return 0;
	}
	nodes[tree->count] = (struct sdk_tree_node){ .tree = tree,
		.line = tree->line,
		.text = (uint32_t)start,
		.len = (uint32_t)(tree->text.len - start),
		.kind = (uint8_t)kind };
	return tree->count++;
}

/* Appends a node to the innermost bracket. If it is a bracket, enters it. */
void
sdk_tree_link(struct sdk_tree *tree, int node)
{
	struct sdk_frame *frame = &tree->frame[tree->depth];
	struct sdk_tree_node *all = tree->node;

	if (tree->fault != NULL)
		return;
	if (all[frame->node].is_object && frame->key == 0)
		tree->fault = "a value without a key";
	else if (all[node].kind == SDK_TOKEN_OPEN &&
	    tree->depth == SDK_MAX_DEPTH)
		tree->fault = "nested more than 32 deep";
	if (tree->fault != NULL)
		return;
	*(frame->last != 0 ? &all[frame->last].next : &all[frame->node].first) =
	    node;
	all[frame->node].count++;
	all[node].key = frame->key;
	all[node].starts_row = frame->after_break && frame->last != 0;
	*frame = (struct sdk_frame){ .node = frame->node, .last = node };
	if (all[node].kind == SDK_TOKEN_OPEN)
		tree->frame[++tree->depth] = (struct sdk_frame){ .node = node };
}

void
sdk_tree_begin(struct sdk_tree *tree, int64_t line)
{
	tree->count = tree->depth = tree->scalar = 0;
	tree->text.len = 0;
	tree->line = line;
	tree->fault = NULL;
	tree->frame[0] = (struct sdk_frame){ 0 };
	sdk_tree_add(tree, SDK_TOKEN_OPEN, 0);
}

void
sdk_tree_free(struct sdk_tree *tree)
{
	free(tree->node);
	sdk_buffer_free(&tree->text);
}

size_t
sdk_tree_skip_to(
    struct sdk_tree *tree, struct sdk_span text, const char *terminator)
{
	size_t len = length_through(text, terminator);

	tree->line += sdk_span_count(sdk_span_head(text, len), '\n');
	return len;
}

static int
add_value(struct sdk_tree *tree, struct sdk_token token)
{
	static const char *const nulls[] = { "null", "none", "nan", "nil", "<>",
		"~", NULL };
	size_t start = tree->text.len;

	if (token.kind == SDK_TOKEN_STRING)
		unquote(&tree->text,
		    (struct sdk_span){
		        token.text.text + 1, token.text.len - 2 });
	else if (token.kind == SDK_TOKEN_WORD &&
	    (token.text.text[0] <= '9' || !sdk_span_is_any(token.text, nulls)))
		sdk_buffer_add_span(&tree->text, token.text);

	int node = sdk_tree_add(tree, token.kind, start);

	if (node != 0 && token.kind == SDK_TOKEN_OPEN)
		tree->node[node].bracket = sdk_span_end(token.text)[-1];
	return node;
}

/* Braces are an object if they start with a key. A call may name arguments. */
static void
take_colon(struct sdk_tree *tree)
{
	struct sdk_frame *frame = &tree->frame[tree->depth];
	struct sdk_tree_node *parent = &tree->node[frame->node];

	parent->is_object |= parent->bracket == '{' && parent->count == 0;
	if (tree->scalar == 0 || !(parent->is_object || parent->bracket == '('))
		tree->fault = "a misplaced ':'";
	frame->key = tree->scalar;
	tree->scalar = 0;
}

/* Commas may be left out, as several of the languages allow. */
static void
take_punctuation(struct sdk_tree *tree, struct sdk_token token)
{
	struct sdk_frame *frame = &tree->frame[tree->depth];
	char opener = tree->node[frame->node].bracket;

	if (frame->key != 0)
		tree->fault = "a key without a value";
	else if (token.kind == SDK_TOKEN_BREAK)
		frame->after_break = true;
	else if (token.kind == SDK_TOKEN_COMMA &&
	    (frame->after_comma || tree->node[frame->node].count == 0))
		tree->fault = "a misplaced ','";
	else if (token.kind == SDK_TOKEN_COMMA)
		frame->after_comma = true;
	else if (token.text.text[0] !=
	    (opener == '('          ? ')'
	            : opener == '[' ? ']'
	                            : '}'))
		tree->fault = "brackets that do not match";
	else
		tree->depth--;
}

size_t
sdk_tree_take_token(struct sdk_tree *tree, struct sdk_span text)
{
	struct sdk_span rest = text;
	struct sdk_token token = sdk_token_take(&rest);

	/* In Lisp, a semicolon starts a comment. */
	if (sdk_span_is(token.text, ";") && tree->depth > 0 &&
	    tree->node[tree->frame[1].node].bracket == '(')
		return sdk_tree_skip_to(tree, text, "\n");
	if (token.kind == SDK_TOKEN_END)
		return 0;
	if (token.kind <= SDK_TOKEN_COMMENT) {
		tree->line += sdk_span_count(token.text, '\n');
		return text.len - rest.len;
	}
	if (token.kind != SDK_TOKEN_COLON && tree->scalar != 0) {
		sdk_tree_link(tree, tree->scalar);
		tree->scalar = 0;
	}
	if (token.kind == SDK_TOKEN_BAD)
		tree->fault = token.fault;
	else if (tree->fault != NULL)
		return 0;
	else if (token.kind == SDK_TOKEN_COLON)
		take_colon(tree);
	else if (token.kind != SDK_TOKEN_OPEN && token.kind < SDK_TOKEN_WORD)
		take_punctuation(tree, token);
	else if (token.kind == SDK_TOKEN_OPEN || tree->depth == 0 ||
	    tree->frame[tree->depth].key != 0)
		sdk_tree_link(tree, add_value(tree, token));
	else
		tree->scalar = add_value(tree, token);
	return tree->fault == NULL ? text.len - rest.len : 0;
}

const struct sdk_tree_node *
sdk_member(const struct sdk_tree_node *object, const char *key)
{
	static const struct sdk_tree_node nothing = { .kind = SDK_TOKEN_END };

	SDK_EACH_VALUE (member, object)
		if (sdk_span_is(sdk_node_key(member), key))
			return member;
	return &nothing;
}

struct sdk_tree_node *
sdk_node_member(const struct sdk_tree_node *object, const char *const keys[])
{
	SDK_EACH_VALUE (member, object)
		if (sdk_span_is_any(sdk_node_key(member), keys))
			return member;
	return NULL;
}
