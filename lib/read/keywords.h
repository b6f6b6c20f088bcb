/*
 * What a key says about its value. A *key* is a column's name, a JSON key or an
 * XML name. Most of the words here serve to spot a variant whose rules cannot
 * be read, since solving it as plain Sudoku would give a wrong answer.
 */
#ifndef SDK_READ_KEYWORDS_H
#define SDK_READ_KEYWORDS_H

#include "base/span.h"

enum sdk_role {
	SDK_ROLE_NOTE, /* an unknown key; on a grid it is a title */
	SDK_ROLE_DATA, /* "data" or "cells", which is no title */
	SDK_ROLE_PUZZLE,
	SDK_ROLE_SOLUTION,
	SDK_ROLE_MARKS,
	SDK_ROLE_RULE, /* its value may state a variant */
	SDK_ROLE_CELL, /* a column that holds one cell of a grid */
	SDK_ROLES
};

/* A key must be the word for a puzzle, but a column need only mention it. */
enum sdk_role sdk_role_of_key(struct sdk_span key);
enum sdk_role sdk_role_of_column(struct sdk_span name);

/*
 * Whether a key with this value states a rule that plain Sudoku lacks: "cages"
 * with any value, "variant" with any but "classic" and the like, or "type" with
 * "killer". Only whole words count, so "narrow" does not mean "arrow".
 */
bool sdk_states_rule(struct sdk_span key, struct sdk_span value);

/* Whether the key, like "variant" or "rules", names the kind of Sudoku. */
bool sdk_names_kind(struct sdk_span key);

/* Whether the key, like "prediction", names someone's try at a solution. */
bool sdk_names_attempt(struct sdk_span key);

/* Whether some word of the text names a variant, as "killer" does. */
bool sdk_mentions_rule(struct sdk_span text);

/* Whether text holds a variant's items, even mistyped or among other words. */
bool sdk_text_states_rules(struct sdk_span text);

#endif
