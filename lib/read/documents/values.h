/* values.c finds what a tree's values hold; records.c emits the records. */
#ifndef SDK_READ_DOCUMENTS_VALUES_H
#define SDK_READ_DOCUMENTS_VALUES_H

#include "read/fields/reading.h"
#include "read/tree/tree.h"

enum sdk_content {
	SDK_HOLDS_NOTHING,
	SDK_HOLDS_MAYBE_GRID, /* a damaged grid, unless a better is beside it */
	SDK_HOLDS_GRID,       /* perhaps a damaged one */
	SDK_HOLDS_RECORD,     /* a grid with its partners and notes */
	SDK_HOLDS_MANY
};

enum { SDK_WIDEST_TABLE = 128 };

struct sdk_values {
	struct sdk_reading *reading;
	struct sdk_tree tree;

	/* Each grid in the stream's form, or the cause of its damage. */
	struct sdk_buffer spelt;
	struct sdk_buffer notes; /* of the current record */
	enum sdk_unread unread;  /* likewise */
	bool refused;            /* the last record was a '?' */
};

/* Classifies every value, and returns the outermost, or NULL. */
const struct sdk_tree_node *sdk_values_classify(struct sdk_values *v);

/* Classifies the members of an object that is known to be one record. */
void sdk_values_classify_object(
    struct sdk_values *v, struct sdk_tree_node *object);

/* Stores the current grid in `spelt`, as the node's own. */
void sdk_values_spell(struct sdk_values *v, struct sdk_tree_node *node);

/* Whether a node is an object of columns, each with a value for each row. */
bool sdk_is_table(const struct sdk_tree_node *node);

/* Whether a value labels each cell with its region or cage, and not a digit. */
bool sdk_is_map(const struct sdk_tree_node *node);

/* If a value or its members state a variant, names it and returns true. */
bool sdk_find_rule(const struct sdk_tree_node *node, struct sdk_cause *rule);

/* Whether a record's only grids are under keys for solutions. */
bool sdk_is_lone_solution(const struct sdk_tree_node *value);

/* Emits the records that remain. They all inherit the note and the rule. */
void sdk_values_emit(
    struct sdk_values *v, struct sdk_span note, const struct sdk_cause *rule);

static inline bool
sdk_node_has_role(const struct sdk_tree_node *node)
{
	return node->role == SDK_ROLE_PUZZLE || node->role == SDK_ROLE_SOLUTION;
}

static inline struct sdk_span
sdk_node_spelt(const struct sdk_values *v, const struct sdk_tree_node *node)
{
	if (v->spelt.failed || node->spelt_len == 0)
		return SDK_NO_TEXT;
	return (
	    struct sdk_span){ v->spelt.data + node->spelt, node->spelt_len };
}

#endif
