/* What the values of a tree hold, and the records that they make. */
#ifndef SDK_READ_DOCUMENTS_VALUES_H
#define SDK_READ_DOCUMENTS_VALUES_H

#include "read/fields/reading.h"
#include "read/tree/tree.h"

enum sdk_content {
	SDK_HOLDS_NOTHING,
	SDK_HOLDS_MAYBE_GRID, /* a damaged grid, unless a better one is beside
	                         it */
	SDK_HOLDS_GRID,       /* perhaps a damaged one */
	SDK_HOLDS_RECORD,     /* a grid with its partners and notes */
	SDK_HOLDS_MANY
};

enum { SDK_WIDEST_TABLE = 128 };

struct sdk_values {
	struct sdk_reading *reading;
	struct sdk_tree tree;

	/*
	 * Each grid as the stream would spell it, or if its size is 0, its
	 * damage.
	 */
	struct sdk_buffer spelt;
	struct sdk_buffer notes; /* of the record in hand */
	enum sdk_unread unread;  /* likewise */
	bool refused;            /* the last record was a '?' */
};

/* Finds what each value holds, and returns the outermost, if there is one. */
const struct sdk_tree_node *sdk_values_classify(struct sdk_values *v);

/* The same for one object, of whose members this is known. */
void sdk_values_classify_object(
    struct sdk_values *v, struct sdk_tree_node *object);

/* Appends the grid in hand to what is spelt, as the node's own. */
void sdk_values_spell(struct sdk_values *v, struct sdk_tree_node *node);

/* Whether it is an object of columns, each with a value for every record. */
bool sdk_is_table(const struct sdk_tree_node *node);

/* Whether a value labels each cell with its region or cage, and not a digit. */
bool sdk_is_map(const struct sdk_tree_node *node);

/*
 * keys.c. Names the rule of a variant, if one of a value's members states any.
 */
bool sdk_find_rule(const struct sdk_tree_node *node, struct sdk_cause *rule);

bool sdk_is_lone_solution(const struct sdk_tree_node *value);

/*
 * Gives the records that have not yet been, with a note and a rule from
 * outside.
 */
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
