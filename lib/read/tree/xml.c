/*
 * Parses XML into the tree. An element is an object of its attributes, elements
 * and text, with its name as its key; or just its text, if it has nothing else.
 * Consecutive <row> or <cell> elements become a list.
 */
#include <stdlib.h>

#include "base/utf8.h"
#include "read/cells/cells.h"
#include "read/tree/tree.h"

#define SPACES " \t\n"
#define ENDS_NAME SPACES "=\"'/<>[]{}(),"

static const char *const parts[] = { "row", "cell", NULL };

/* The character that "&name;" stands for, or 0. */
static uint32_t
entity(struct sdk_span name)
{
	static const char *const names[] = { "<lt", ">gt", "&amp", "\"quot",
		"'apos" };
	char digits[8] = "";
	bool hex = sdk_span_starts(name, "#x");

	for (size_t i = 0; i < SDK_LENGTH(names); i++)
		if (sdk_span_is(name, names[i] + 1))
			return (uint32_t)names[i][0];
	if (!sdk_span_starts(name, "#") || name.len > sizeof digits)
		return 0;
	memcpy(digits, name.text + 1 + hex, name.len - 1 - hex);

	unsigned long code = strtoul(digits, NULL, hex ? 16 : 10);

	if (code >= 0xd800 && code < 0xe000)
		return SDK_REPLACEMENT;
	return code <= 0x10ffff ? (uint32_t)code : 0;
}

static void
unescape(struct sdk_buffer *out, struct sdk_span text)
{
	enum { LONGEST_ENTITY = 10 };

	for (struct sdk_span plain; sdk_span_field(&text, '&', &plain);) {
		struct sdk_span ahead = sdk_span_clip(text, LONGEST_ENTITY);
		size_t len = sdk_span_until(ahead, ";");
		uint32_t code =
		    len < ahead.len ? entity(sdk_span_head(ahead, len)) : 0;

		sdk_buffer_add_span(out, plain);
		if (text.text != NULL)
			sdk_utf8_put(out, code != 0 ? code : '&');
		if (code != 0)
			text = sdk_span_after(text, len + 1);
	}
}

/*
 * OpenSudoku exports "version: 3", then "value|marks|editable|" for each cell.
 * This leaves just the cells, with a '+' before each digit of the player's.
 */
static void
unpack_export(struct sdk_buffer *text, size_t start)
{
	struct sdk_span rest = sdk_span_after(sdk_buffer_span(text), start),
	                value, last;
	int bars = sdk_span_count(rest, '|');

	if (bars % SDK_CLASSIC_CELLS != 0 || bars / SDK_CLASSIC_CELLS < 3)
		return;
	rest = sdk_span_after(rest, strlen("version:"));
	sdk_span_word(&rest, SPACES, &value);
	text->len = start;
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++) {
		sdk_span_word(&rest, SPACES "|", &value);
		for (int i = 0; i < bars / SDK_CLASSIC_CELLS; i++)
			sdk_span_field(&rest, '|', &last);

		char digit = (char)(value.len == 1 ? value.text[0] : '?');

		if (digit != '0' && sdk_span_is(last, "1"))
			text->data[text->len++] = '+';
		text->data[text->len++] = digit;
	}
}

static struct sdk_tree_node *
innermost(const struct sdk_tree *tree)
{
	return &tree->node[tree->frame[tree->depth].node];
}

static void
add_key(struct sdk_tree *tree, struct sdk_span name)
{
	sdk_buffer_add_span(&tree->text, name);
	tree->frame[tree->depth].key =
	    sdk_tree_add(tree, SDK_TOKEN_WORD, tree->text.len - name.len);
}

/* Adds a node for the text since `start`, without the spaces round it. */
static int
add_text(struct sdk_tree *tree, size_t start, char bracket)
{
	struct sdk_span text =
	    sdk_span_after(sdk_buffer_span(&tree->text), start);
	size_t indent = sdk_span_while(text, SPACES);

	tree->text.len = start + indent +
	    sdk_span_strip(sdk_span_after(text, indent), SPACES).len;

	int node = sdk_tree_add(tree, SDK_TOKEN_STRING, start + indent);

	if (node != 0)
		tree->node[node].bracket = bracket;
	return node;
}

/*
 * Whether a value is kept as a note. A game's attributes are, and so are the
 * name, author and level of its collection. Outside OpenSudoku, so are IDs and
 * the text within a record.
 */
static bool
is_note(const struct sdk_tree *tree, struct sdk_span name, bool is_attribute)
{
	static const char *const headings[] = { "name", "author", "level",
		NULL };
	struct sdk_span owner = sdk_node_key(innermost(tree));

	if (is_attribute)
		return sdk_span_is(owner, "game") ||
		    sdk_span_is(
		        name, sdk_span_is(owner, "folder") ? "name" : "id");
	return sdk_span_is_any(name, headings) ||
	    (tree->depth > 2 &&
	        !sdk_span_is(sdk_node_key(&tree->node[tree->frame[1].node]),
	            "opensudoku"));
}

/* Returns what follows the last whole attribute. */
static struct sdk_span
take_attributes(struct sdk_tree *tree, struct sdk_span rest)
{
	while (tree->fault == NULL) {
		struct sdk_span text = sdk_span_skip(rest, SPACES),
		                name = sdk_span_before(text, ENDS_NAME), value;
		struct sdk_span sign = sdk_span_after(text, name.len);

		sign.len = sdk_span_while(sign, SPACES "=");
		text = sdk_span_after(text, name.len + sign.len);
		if (name.len == 0 || !sdk_span_has(sign, '=') ||
		    text.len == 0 || !sdk_is_one_of(text.text[0], "\"'"))
			break;

		char quote = text.text[0];

		text = sdk_span_after(text, 1);
		if (!sdk_span_field(&text, quote, &value) || text.text == NULL)
			break;
		add_key(tree, name);

		size_t start = tree->text.len;

		unescape(&tree->text, value);
		if (sdk_span_starts(value, "version:") && !tree->text.failed)
			unpack_export(&tree->text, start);

		int node = add_text(tree, start, '=');

		sdk_tree_link(tree, node);
		tree->node[node].is_silent =
		    node != 0 && !is_note(tree, name, true);
		rest = text;
	}
	return rest;
}

/* The text since the last tag becomes a value, unless it is just spaces. */
static void
end_text(struct sdk_tree *tree, bool is_own)
{
	struct sdk_tree_node *element = innermost(tree),
	                     *last = &tree->node[tree->count - 1];
	struct sdk_frame *frame = &tree->frame[tree->depth];
	size_t start = last->text + last->len;

	if (sdk_span_only(
	        sdk_span_after(sdk_buffer_span(&tree->text), start), SPACES)) {
		tree->text.len = start;
		return;
	}
	if (tree->depth == 0) {
		tree->fault = "text outside any tag";
		return;
	}

	/* A row with text drops its attributes. Stray text has no key. */
	if (is_own && sdk_span_is(sdk_node_key(element), "row"))
		element->first = element->count = frame->last = 0;
	frame->key = is_own ? element->key : frame->node;

	int node = add_text(tree, start, is_own ? '<' : '>');

	sdk_tree_link(tree, node);
	if (node != 0)
		tree->node[node].line = tree->text_line;
}

static void
open_node(struct sdk_tree *tree, struct sdk_span name, char bracket)
{
	add_key(tree, name);

	int node = sdk_tree_add(tree, SDK_TOKEN_OPEN, tree->text.len);

	sdk_tree_link(tree, node);
	if (tree->fault == NULL) {
		tree->node[node].bracket = bracket;
		tree->node[node].is_object = bracket == '<';
	}
}

static void
close_element(struct sdk_tree *tree, struct sdk_span name)
{
	int last = tree->frame[tree->depth].last;

	end_text(tree, last == 0 || tree->node[last].bracket == '=');
	tree->depth -= innermost(tree)->bracket == '[';

	struct sdk_tree_node *element = innermost(tree),
	                     *own = sdk_node_first(element);

	if (tree->fault != NULL || tree->depth == 0 ||
	    !sdk_span_equal(name, sdk_node_key(element))) {
		tree->fault = tree->fault != NULL ? tree->fault
		                                  : "tags that do not match";
		return;
	}
	tree->node[tree->frame[tree->depth].last].is_silent |=
	    tree->node[tree->frame[tree->depth].last].key == element->key &&
	    !is_note(tree, name, false);
	if (element->count == 0 ||
	    (element->count == 1 && own->key == element->key)) {
		element->kind = SDK_TOKEN_STRING;
		element->is_object = false;
		element->is_silent = own->is_silent;
		element->text = element->count > 0 ? own->text : element->text;
		element->len = element->count > 0 ? own->len : 0;
		element->first = element->count = 0;
	}
	tree->depth--;
}

static void
take_element(struct sdk_tree *tree, struct sdk_span tag)
{
	bool closes = sdk_span_starts(tag, "/"),
	     is_empty = sdk_span_ends(tag, "/") && !closes;
	struct sdk_span rest = { tag.text + closes,
		tag.len - closes - is_empty },
	                name = sdk_span_before(rest, ENDS_NAME);

	rest = sdk_span_after(rest, name.len);
	if (name.len == 0 || (unsigned char)name.text[0] < 'A' ||
	    sdk_span_has(tag, '\0')) {
		tree->fault = "a broken tag";
		return;
	}
	if (!closes) {
		end_text(tree, false);

		struct sdk_tree_node *parent = innermost(tree);
		bool in_list = parent->bracket == '[',
		     in_row = sdk_span_is(sdk_node_key(parent), "row");

		/* A row of cells is a list of them, without its attributes. */
		if (in_row && parent->is_object) {
			parent->is_object = false;
			parent->first = parent->count =
			    tree->frame[tree->depth].last = 0;
		}
		if (tree->depth > 0 && !in_list && !in_row &&
		    sdk_span_is_any(name, parts))
			open_node(tree, sdk_span_of("grid"), '[');
		tree->depth -= in_list && !sdk_span_is_any(name, parts);
		open_node(tree, name, '<');
		rest = take_attributes(tree, rest);
	}
	if (tree->fault == NULL && !sdk_span_only(rest, SPACES))
		tree->fault = "a broken tag";
	if (tree->fault == NULL && (closes || is_empty))
		close_element(tree, name);
}

/* The length of a tag up to its '>', or to a '<' that shows it is broken. */
static size_t
measure_tag(struct sdk_span text)
{
	char quote = '\0';

	for (size_t i = 1; i < text.len; i++) {
		if (text.text[i] == '<' ||
		    (text.text[i] == '>' && quote == '\0'))
			return i + 1;
		if (quote == '\0' ? sdk_is_one_of(text.text[i], "\"'")
		                  : text.text[i] == quote)
			quote = (char)(quote == '\0' ? text.text[i] : '\0');
	}
	return 0;
}

size_t
sdk_tree_take_tag(struct sdk_tree *tree, struct sdk_span text)
{
	static const char cdata[] = "<![CDATA[";
	size_t len = sdk_span_until(text, "<\n");

	if (text.text[0] != '<') {
		if (len == text.len)
			return 0;
		len += text.text[len] == '\n';
		if (!sdk_span_only(sdk_span_head(text, len), SPACES))
			tree->text_line = tree->line;
		unescape(&tree->text, sdk_span_head(text, len));
		tree->line += text.text[len - 1] == '\n';
		return len;
	}
	if (sdk_span_starts(text, "<!--"))
		return sdk_tree_skip_to(tree, text, "-->");
	if (sdk_span_starts(text, cdata)) {
		tree->text_line = tree->line;
		if ((len = sdk_tree_skip_to(tree, text, "]]>")) > 0)
			sdk_buffer_add(&tree->text, text.text + strlen(cdata),
			    len - strlen(cdata) - strlen("]]>"));
		return len;
	}
	if ((len = measure_tag(text)) == 0)
		return 0;

	struct sdk_span tag = { text.text + 1, len - 2 };

	if (text.text[len - 1] != '>')
		tree->fault = "a broken tag";
	else if (!(sdk_span_starts(tag, "?") && sdk_span_ends(tag, "?")) &&
	    !(sdk_span_starts(tag, "!") && tree->depth == 0))
		take_element(tree, tag);
	tree->line += sdk_span_count(tag, '\n');
	return tree->fault == NULL ? len : 0;
}
