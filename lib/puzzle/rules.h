/* What a solution must obey, apart from a puzzle's own cells and marks. */
#ifndef SDK_PUZZLE_RULES_H
#define SDK_PUZZLE_RULES_H

#include "base/arena.h"
#include "puzzle/clue.h"

/* Rules never change, and puzzles may share them. */
struct sdk_rules {
	struct sdk_grid grid;

	/* A variant's clues, sorted by rule, and its canonical string. */
	const struct sdk_clue *clues;
	int count;
	struct sdk_span text;
	struct sdk_arena arena; /* owns all of a variant's memory */
};

/* Square grids without clues, by size. Other sizes are all zeros. */
extern const struct sdk_rules sdk_plain_rules[SDK_MAX_SIZE + 1];

/* True for 4, 6, 9, 12, 16 and 25. */
bool sdk_size_is_sudoku(int size);

/* True for those sizes, and for SDK_MINI. */
bool sdk_size_is_grid(int size);

/* The size of the Sudoku that has this many cells, or 0. */
int sdk_size_of_cells(size_t cells);

/* The square grid of a size, with the usual digits and boxes. */
static inline const struct sdk_grid *
sdk_square_grid(int size)
{
	return &sdk_plain_rules[size].grid;
}

static inline bool
sdk_rules_are_classic(const struct sdk_rules *rules)
{
	return rules == &sdk_plain_rules[SDK_CLASSIC];
}

/* Whether the rules are anything but an entry of sdk_plain_rules. */
static inline bool
sdk_rules_are_variant(const struct sdk_rules *rules)
{
	return rules->text.len > 0;
}

/* Whether they are classic but for SDK_ONE_OF clues, which sort last. */
static inline bool
sdk_rules_are_lists(const struct sdk_rules *rules)
{
	return rules->count > 0 && rules->clues[0].rule == SDK_ONE_OF &&
	    rules->grid.size == SDK_CLASSIC &&
	    sdk_grid_is_square(&rules->grid) && rules->grid.has_boxes &&
	    rules->grid.region_size == SDK_CLASSIC;
}

/* The first clue of a rule, or NULL. It does not look into an Or. */
const struct sdk_clue *sdk_rules_find(
    const struct sdk_rules *rules, enum sdk_rule rule);

static inline bool
sdk_rules_have(const struct sdk_rules *rules, enum sdk_rule rule)
{
	return sdk_rules_find(rules, rule) != NULL;
}

/* The height of the squarest boxes, or 1 if the size has none. */
int sdk_usual_box_height(int size);

static inline int
sdk_box_height(int size)
{
	return sdk_square_grid(size)->box_height;
}

static inline int
sdk_box_width(int size)
{
	return sdk_square_grid(size)->box_width;
}

static inline size_t
sdk_cells(int size)
{
	return (size_t)size * (size_t)size;
}

/* A jigsaw cannot be left out, because other rules refer to its regions. */
static inline bool
sdk_clue_is_optional(const struct sdk_clue *clue)
{
	return clue->rule != SDK_JIGSAW;
}

/*
 * Returns the rules without each optional clue i for which left_out[i] is set.
 * Every solution of `whole` still solves them: a dot that exempts its pair from
 * a negative rule stays, with `only_exempts` set.
 *
 * The result borrows from `whole`, and from `room`, which must hold as many
 * clues. Its text is still that of `whole`, so use it only to solve.
 */
struct sdk_rules sdk_rules_without(
    const struct sdk_rules *whole, const bool *left_out, struct sdk_clue *room);

#endif
