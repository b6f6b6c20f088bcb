/*
 * A *draft* is f-puzzles JSON in the making. Each clue goes into a field, or
 * else into our own string; and if SudokuPad would not show it, it is drawn.
 */
#ifndef SDK_PRINT_EXPORT_FPUZZLES_BUILDER_H
#define SDK_PRINT_EXPORT_FPUZZLES_BUILDER_H

#include "base/buffer.h"
#include "print/paint/clue_summary.h"

enum {
	SDK_DRAFT_CELLS = SDK_MAX_VARIANT_SIZE * SDK_MAX_VARIANT_SIZE,
	SDK_DRAFT_SPOTS = 2 * SDK_MAX_VARIANT_SIZE + 3
};

struct sdk_draft {
	const struct sdk_grid *grid;
	struct sdk_census census;

	/* The members, which are fewer than the rules. With no items: true. */
	struct sdk_draft_member {
		const char *key;
		struct sdk_buffer items;
	} members[SDK_RULE_KINDS];
	struct sdk_buffer fieldless; /* clues, as an ISS string */

	struct sdk_buffer feet[SDK_DRAFT_CELLS];      /* small text, by cell */
	bool taken[SDK_DRAFT_SPOTS][SDK_DRAFT_SPOTS]; /* by half cells */
	int letters, kinds_of_line;                   /* so far */
	enum sdk_rule last_line;
};

/* The items of a member, which is added if it is new. */
struct sdk_buffer *sdk_draft_member(struct sdk_draft *d, const char *key);

/* The same, with an object begun: the caller adds members and a brace. */
struct sdk_buffer *sdk_draft_object(struct sdk_draft *d, const char *key);

/* Appends "R4C7" in quotes. The place may be just outside the grid. */
void sdk_draft_put_place(struct sdk_buffer *out, struct sdk_position at);

/* Appends such names, with `before` and `after` round them. */
void sdk_draft_put_cells(struct sdk_buffer *out, const struct sdk_draft *d,
    const char *before, const sdk_cell *cells, int count, const char *after);

/* Claims the point between two places. False if a sign is there already. */
bool sdk_draft_take(
    struct sdk_draft *d, struct sdk_position a, struct sdk_position b);

/* The place outside the grid before a clue's first cell, or after its last. */
struct sdk_position sdk_draft_outside(
    const struct sdk_draft *d, const struct sdk_clue *c, bool is_after);

#endif
