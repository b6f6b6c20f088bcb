/*
 * Parses XML, or the brackets of JSON, C, Python, Lisp, Prolog, Matlab,
 * MiniZinc or YAML, into one kind of tree. Parsing stops at the first fault.
 *
 * The nodes are in one array, in the order of the input, and link to each other
 * by index. Node 0 holds the outermost value, so a link of 0 means none.
 */
#ifndef SDK_READ_TREE_TREE_H
#define SDK_READ_TREE_TREE_H

#include <stdint.h>

#include "base/span.h"

enum { SDK_MAX_DEPTH = 32 };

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
	const struct sdk_tree *tree;
	int64_t line;
	uint32_t text, len;   /* where its unquoted text lies in the tree's */
	int first, next, key; /* links */
	int count;            /* of its values */
	uint8_t kind; /* SDK_TOKEN_OPEN, SDK_TOKEN_WORD or SDK_TOKEN_STRING */

	/* In XML: '<' for an element, '=' an attribute, and '>' stray text. */
	char bracket;
	bool is_object : 1;
	bool starts_row : 1; /* it follows a ';' or '|' in a matrix */
	bool is_silent : 1;  /* it must not become a note */

	/* The parsers leave the rest to documents/. */
	bool is_open : 1;      /* its values are emitted before it closes */
	bool is_emitted : 1;   /* its records have been emitted */
	bool had_rule : 1;     /* it stated a variant when a part was emitted */
	bool lacked_rule : 1;  /* it did not */
	bool is_full : 1;      /* a grid has no blank; a list has some puzzle */
	bool has_prose : 1;    /* its grid stands among other text */
	bool has_shape : 1;    /* its grid's rules state an unusual shape */
	uint8_t content, role; /* an enum sdk_content, and an enum sdk_role */
	uint8_t size;          /* of its grid, or 0 if that is damaged */
	uint32_t spelt, spelt_len; /* where that lies in sdk_values.spelt */
};

/* A tree starts as all zeros; sdk_tree_begin() readies it for each value. */
struct sdk_tree {
	struct sdk_tree_node *node;
	size_t capacity;
	int count;
	struct sdk_buffer text; /* its flag is set if any allocation failed */

	int64_t line, text_line; /* the current line; that of XML's last text */
	const char *fault;
	int depth;
	int scalar; /* a node that a ':' would turn into a key */
	struct sdk_frame {
		int node, last;
		int key; /* a key that waits for its value */
		bool after_comma, after_break;
	} frame[SDK_MAX_DEPTH + 1];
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

/* The two parsers add a node for the text since `start`, and then link it. */
int sdk_tree_add(struct sdk_tree *tree, enum sdk_token_kind kind, size_t start);
void sdk_tree_link(struct sdk_tree *tree, int node);

/* Counts lines up to the end of `terminator`, and returns the length or 0. */
size_t sdk_tree_skip_to(
    struct sdk_tree *tree, struct sdk_span text, const char *terminator);

/* The memory that a node and all later ones use. */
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

/* The member with exactly this key. If there is none, it is an empty node. */
const struct sdk_tree_node *sdk_member(
    const struct sdk_tree_node *object, const char *key);

/* The first member that has one of these keys, in either case; or NULL. */
struct sdk_tree_node *sdk_node_member(
    const struct sdk_tree_node *object, const char *const keys[]);

/* The outermost value, or NULL. */
static inline struct sdk_tree_node *
sdk_tree_root(const struct sdk_tree *tree)
{
	return tree->count > 0 && tree->node->first != 0
	    ? &tree->node[tree->node->first]
	    : NULL;
}

/* Follows a link of a node. Returns NULL for the link 0. */
static inline struct sdk_tree_node *
sdk_node_at(const struct sdk_tree_node *from, int link)
{
	return link != 0 ? &from->tree->node[link] : NULL;
}

/* The first value in a list or object. If there is none, it is node 0. */
static inline struct sdk_tree_node *
sdk_node_first(const struct sdk_tree_node *parent)
{
	return &parent->tree->node[parent->first];
}

/* The next value in the same list or object, or else node 0. */
static inline struct sdk_tree_node *
sdk_node_next(const struct sdk_tree_node *value)
{
	return &value->tree->node[value->next];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `value` is being declared */
#define SDK_EACH_VALUE(value, parent)                  \
	for (struct sdk_tree_node *value =             \
	         sdk_node_at(parent, (parent)->first); \
	     (value) != NULL; (value) = sdk_node_at(value, (value)->next))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool
sdk_node_is_scalar(const struct sdk_tree_node *node)
{
	return node->kind == SDK_TOKEN_WORD || node->kind == SDK_TOKEN_STRING;
}

/* The text is empty for a null, a list and an object. */
static inline struct sdk_span
sdk_node_text(const struct sdk_tree_node *node)
{
	if (node->len == 0)
		return SDK_NO_TEXT;
	return (
	    struct sdk_span){ node->tree->text.data + node->text, node->len };
}

static inline struct sdk_span
sdk_node_key(const struct sdk_tree_node *node)
{
	return node->key != 0 ? sdk_node_text(sdk_node_at(node, node->key))
	                      : SDK_NO_TEXT;
}

/* Returns -1 unless the text is a whole number. */
static inline int
sdk_node_number(const struct sdk_tree_node *node)
{
	return sdk_span_number(sdk_node_text(node));
}

static inline struct sdk_span
sdk_member_text(const struct sdk_tree_node *object, const char *key)
{
	return sdk_span_trim(sdk_node_text(sdk_member(object, key)));
}

#endif
