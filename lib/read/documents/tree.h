/*
 * Brackets and tags into one tree, with no recovery. Brackets are those of
 * JSON, C, Python, Lisp, Prolog, Matlab, MiniZinc or YAML. An XML element is an
 * object whose key is its name. Node 0 holds the outermost value, so as a link
 * 0 means none.
 */
#ifndef SDK_READ_DOCUMENTS_TREE_H
#define SDK_READ_DOCUMENTS_TREE_H

#include <stdint.h>

#include "base/span.h"

enum { SDK_DEEPEST = 32 };

enum sdk_token_kind {
	SDK_TOKEN_END, /* the text stops before the token does */
	SDK_TOKEN_NEWLINE,
	SDK_TOKEN_COMMENT,
	SDK_TOKEN_OPEN, /* with any name before it, as in "array(" */
	SDK_TOKEN_CLOSE,
	SDK_TOKEN_COMMA,
	SDK_TOKEN_BREAK, /* ';' or '|', between the rows of a matrix */
	SDK_TOKEN_COLON, /* or '=' */
	SDK_TOKEN_WORD,
	SDK_TOKEN_STRING,
	SDK_TOKEN_BAD
};

struct sdk_token {
	enum sdk_token_kind kind;
	struct sdk_span text; /* as written, quotes and all */
	const char *fault;    /* why it is BAD */
};

struct sdk_tree_node {
	int64_t line;
	uint32_t text, len; /* in the tree's text, unquoted */
	int first, next, key, count;
	uint8_t kind; /* OPEN, WORD or STRING */
	char bracket; /* in XML, '<', or '=' for an attribute and '>' for stray
	                 text */
	bool is_object, starts_row;
	bool is_silent; /* it is no note */

	/* What it holds: see values.h. */
	uint8_t content, role, size;
	bool is_open; /* its values are given out before it closes */
	bool is_given, is_full, has_prose;
	bool has_shape; /* its rules state an unusual one */
	uint32_t spelt, spelt_len;
};

/* All zeros but for the line is a tree that waits for its value. */
struct sdk_tree {
	struct sdk_tree_node *node;
	size_t capacity;
	int count;
	struct sdk_buffer text; /* its flag tells if any memory failed */

	int64_t line, text_line; /* in hand, and of the last text in XML */
	const char *fault;
	int depth;
	int scalar; /* that may yet turn out to be a key */
	struct sdk_frame {
		int node, last;
		int key; /* that waits for its value */
		bool after_comma, after_break;
	} frame[SDK_DEEPEST + 1];
};

/* Takes the next token, and the spaces before it, off *rest. */
struct sdk_token sdk_token_take(struct sdk_span *rest);

void sdk_tree_begin(struct sdk_tree *tree, int64_t line);
void sdk_tree_free(struct sdk_tree *tree);

/*
 * Each takes one token, or one tag or line of text, and returns its length.
 * That is 0 if the text stops too soon, or if the tree now has a fault.
 */
size_t sdk_tree_take_token(struct sdk_tree *tree, struct sdk_span text);
size_t sdk_tree_take_tag(struct sdk_tree *tree, struct sdk_span text);

/* For those two: a node for the text added since `start`, and its place. */
int sdk_tree_add(struct sdk_tree *tree, enum sdk_token_kind kind, size_t start);
void sdk_tree_link(struct sdk_tree *tree, int node);

/*
 * The length of text up to the end of `terminator`, counting its lines; or 0.
 */
size_t sdk_tree_skip_to(
    struct sdk_tree *tree, struct sdk_span text, const char *terminator);

/* The memory of a node and of all that have come since. */
static inline size_t
sdk_tree_bytes(const struct sdk_tree *tree, int node)
{
	if (node >= tree->count)
		return 0;
	return (size_t)(tree->count - node) * sizeof *tree->node +
	    tree->text.len - tree->node[node].text;
}

static inline bool
sdk_tree_is_whole(const struct sdk_tree *tree)
{
	return tree->depth == 0 && tree->frame[0].last != 0;
}

static inline struct sdk_tree_node *
sdk_node_at(const struct sdk_tree *tree, int index)
{
	return index != 0 ? &tree->node[index] : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `value` is being declared */
#define SDK_EACH_VALUE(value, tree, parent)                                    \
	for (struct sdk_tree_node *value = sdk_node_at(tree, (parent)->first); \
	     (value) != NULL; (value) = sdk_node_at(tree, (value)->next))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool
sdk_node_is_scalar(const struct sdk_tree_node *node)
{
	return node->kind == SDK_TOKEN_WORD || node->kind == SDK_TOKEN_STRING;
}

/* Empty for a null, and for all but scalars. */
static inline struct sdk_span
sdk_node_text(const struct sdk_tree *tree, const struct sdk_tree_node *node)
{
	if (node->len == 0 || tree->text.data == NULL)
		return SDK_NO_TEXT;
	return (struct sdk_span){ tree->text.data + node->text, node->len };
}

static inline struct sdk_span
sdk_node_key(const struct sdk_tree *tree, const struct sdk_tree_node *node)
{
	return sdk_node_text(tree, &tree->node[node->key]);
}

/* The member that has one of these keys, or NULL. */
static inline struct sdk_tree_node *
sdk_node_member(const struct sdk_tree *tree, const struct sdk_tree_node *object,
    const char *const keys[])
{
	SDK_EACH_VALUE (member, tree, object)
		if (sdk_span_is_any(sdk_node_key(tree, member), keys))
			return member;
	return NULL;
}

#endif
