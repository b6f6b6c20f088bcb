/*
 * What a *key* says of its value: a column's name, a JSON key or an XML name.
 */
#ifndef SDK_READ_KEYWORDS_H
#define SDK_READ_KEYWORDS_H

#include "base/span.h"

enum sdk_role {
	SDK_ROLE_NOTE, /* nothing, so the key of a grid is its title */
	SDK_ROLE_DATA, /* "data", "cells": nothing, but it is no title */
	SDK_ROLE_PUZZLE,
	SDK_ROLE_SOLUTION,
	SDK_ROLE_MARKS,
	SDK_ROLE_RULE, /* its value may state a variant */
	SDK_ROLE_CELL, /* one of a grid that has a column for each */
	SDK_ROLES
};

/* A key must be the word for a puzzle, but a column need only mention it. */
enum sdk_role sdk_role_of_key(struct sdk_span key);
enum sdk_role sdk_role_of_column(struct sdk_span name);

/*
 * Whether a key with this value states a rule that plain Sudoku lacks: "cages"
 * with anything, "variant" with all but "classic" and the like, "type" with
 * "killer". Only whole words count, so "narrow" is no arrow.
 */
bool sdk_states_rule(struct sdk_span key, struct sdk_span value);

/* Whether its value is the kind of Sudoku, whatever that is. */
bool sdk_names_kind(struct sdk_span key);

/* Whether its value is someone's try at a solution. */
bool sdk_names_attempt(struct sdk_span key);

/* Whether some word of the text is the name of such a rule. */
bool sdk_mentions_rule(struct sdk_span text);

#endif
