/* The combinations of digits that make a total, regardless of their order. */
#ifndef SDK_EXPLAIN_SENTENCES_COMBINATIONS_H
#define SDK_EXPLAIN_SENTENCES_COMBINATIONS_H

#include "logic/move.h"

enum {
	SDK_MOST_COMBINATIONS = 8, /* more are not worth listing */
	SDK_MOST_COMBINED = 6      /* nor are those of more cells */
};

struct sdk_combinations {
	int count;
	sdk_digits used; /* by any of them */
	uint8_t digit[SDK_MOST_COMBINATIONS][SDK_MOST_COMBINED]; /* ascending */
};

/*
 * Finds those that the cells can make from their listed digits. The total is in
 * values. Returns false if there are too many cells or combinations.
 */
bool sdk_find_combinations(struct sdk_combinations *found,
    const struct sdk_topology *topology, const struct sdk_cell_list *cells,
    int total);

#endif
