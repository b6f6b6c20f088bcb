/* Narrowing cells to what one condition allows, by the model's propagators. */
#ifndef SDK_LOGIC_CLUES_NARROW_H
#define SDK_LOGIC_CLUES_NARROW_H

#include "logic/step.h"

/* Results that are cached for a condition until one of its cells changes. */
struct sdk_memo {
	uint64_t hash;     /* of their candidates */
	bool is_exhausted; /* it rules out no more by itself */
	sdk_digits tested, required;
};

/* What the finders of clues work with, for one topology and one thread. */
struct sdk_clue_memory {
	const struct sdk_topology *topology;
	struct sdk_memo *memos; /* by condition */
	uint64_t *scratch;
	sdk_mask masks[SDK_MAX_CELLS]; /* every digit, between uses */
	struct sdk_buffer events;      /* of the last trial that was offered */
};

/* Returns NULL if memory fails. */
struct sdk_clue_memory *sdk_clue_memory_new(
    const struct sdk_topology *topology);
void sdk_clue_memory_free(struct sdk_clue_memory *memory);

/* A condition's cells as they are on a board, in the condition's own order. */
struct sdk_view {
	const struct sdk_condition *condition;
	struct sdk_memo *memo;
	int open; /* how many are not filled */
	sdk_mask digits[SDK_MAX_CELLS];
};

void sdk_view_of(struct sdk_view *view, struct sdk_clue_memory *memory,
    const struct sdk_board *board, const struct sdk_condition *condition);

/* Removes from `digits` what a condition rules out. False if it cannot hold. */
bool sdk_condition_narrow(struct sdk_clue_memory *memory,
    const struct sdk_condition *condition, sdk_mask *digits);

/* One pass of the same over a whole grid. Other cells may change too. */
bool sdk_condition_propagate(struct sdk_clue_memory *memory,
    const struct sdk_condition *condition, sdk_mask *masks, bool *has_changed);

/* Narrows a copy of the view's digits, assuming a digit in any one cell. */
bool sdk_view_assume(struct sdk_clue_memory *memory,
    const struct sdk_view *view, int cell, int digit, sdk_mask *digits);

#endif
