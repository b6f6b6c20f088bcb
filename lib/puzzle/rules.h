/* What a solution must obey, apart from a puzzle's own cells and marks. */
#ifndef SDK_PUZZLE_RULES_H
#define SDK_PUZZLE_RULES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/span.h"
#include "puzzle/constraint.h"

enum {
	SDK_MINI = 3, /* the mini game's board: a grid, but no Sudoku */
	SDK_CLASSIC = 9,
	SDK_CLASSIC_CELLS = 81,
	SDK_MAX_SIZE = 25,
	SDK_MAX_CELLS = 625,
	SDK_MAX_VARIANT_SIZE = 16,
	SDK_MAX_VARIANT_CELLS = 256
};

/* Immutable, and shared among puzzles. */
struct sdk_rules {
	int size;

	/* A box is never taller than it is wide. The mini board is one box. */
	int box_height, box_width; /* 0 at a prime size */
	bool has_boxes;            /* a variant may do without them */

	/* A variant's, in the order of their kinds; and all as a string. */
	const struct sdk_constraint *constraints;
	int count;
	struct sdk_span text;
};

/* By size. An entry is all zeros if no grid has that size. */
extern const struct sdk_rules sdk_plain_rules[SDK_MAX_SIZE + 1];

/* True for 4, 6, 9, 12, 16 and 25. */
bool sdk_size_is_sudoku(int size);

/* True for those and for the mini board. */
bool sdk_size_is_grid(int size);

/* The size of the Sudoku that has this many cells, or 0. */
int sdk_size_of_cells(size_t cells);

static inline bool
sdk_rules_are_classic(const struct sdk_rules *rules)
{
	return rules == &sdk_plain_rules[SDK_CLASSIC];
}

/* Whether they are any but those of sdk_plain_rules. */
static inline bool
sdk_rules_are_variant(const struct sdk_rules *rules)
{
	return rules->text.len > 0;
}

/* The first constraint of a kind, or NULL. */
const struct sdk_constraint *sdk_rules_find(
    const struct sdk_rules *rules, enum sdk_rule rule);

static inline bool
sdk_rules_have(const struct sdk_rules *rules, enum sdk_rule rule)
{
	return sdk_rules_find(rules, rule) != NULL;
}

/* A cell's box, or without boxes its region in the first jigsaw; or -1. */
int sdk_region_of(const struct sdk_rules *rules, int cell);

/* Whether two cells share an edge. */
bool sdk_are_adjacent(int size, int a, int b);

/* Of the squarest boxes that fit any size. They are rows at a prime one. */
int sdk_usual_box_height(int size);

/* These two are for the plain rules. */
static inline int
sdk_box_height(int size)
{
	return sdk_plain_rules[size].box_height;
}

static inline int
sdk_box_width(int size)
{
	return sdk_plain_rules[size].box_width;
}

static inline size_t
sdk_cells(int size)
{
	return (size_t)size * (size_t)size;
}

#endif
