/*
 * A bit set of cells. It records how many words its grid needs, so a small grid
 * does not pay for the largest. Sets that are combined must be of one grid.
 */
#ifndef SDK_PUZZLE_CELL_SET_H
#define SDK_PUZZLE_CELL_SET_H

#include "puzzle/grid.h"

struct sdk_cell_set {
	int words;
	uint64_t word[(SDK_MAX_CELLS + 63) / 64];
};

/* Every set must start with this call, or as a copy. */
static inline void
sdk_set_clear(struct sdk_cell_set *set, const struct sdk_grid *grid)
{
	set->words = (grid->cells + 63) / 64;

	/* A 9x9 needs only these two words, and so avoids calling memset(). */
	set->word[0] = set->word[1] = 0;
	for (int i = 2; i < set->words; i++)
		set->word[i] = 0;
}

static inline bool
sdk_set_has(const struct sdk_cell_set *set, int cell)
{
	return set->word[cell >> 6] >> (cell & 63) & 1;
}

static inline void
sdk_set_add(struct sdk_cell_set *set, int cell)
{
	set->word[cell >> 6] |= UINT64_C(1) << (cell & 63);
}

static inline void
sdk_set_remove(struct sdk_cell_set *set, int cell)
{
	set->word[cell >> 6] &= ~(UINT64_C(1) << (cell & 63));
}

/* Makes the set hold exactly the listed cells. */
static inline void
sdk_set_fill(struct sdk_cell_set *set, const struct sdk_grid *grid,
    const sdk_cell *cells, int count)
{
	sdk_set_clear(set, grid);
	for (int i = 0; i < count; i++)
		sdk_set_add(set, cells[i]);
}

static inline void
sdk_set_unite(struct sdk_cell_set *set, const struct sdk_cell_set *other)
{
	for (int i = 0; i < set->words; i++)
		set->word[i] |= other->word[i];
}

static inline void
sdk_set_intersect(struct sdk_cell_set *set, const struct sdk_cell_set *other)
{
	for (int i = 0; i < set->words; i++)
		set->word[i] &= other->word[i];
}

static inline void
sdk_set_subtract(struct sdk_cell_set *set, const struct sdk_cell_set *other)
{
	for (int i = 0; i < set->words; i++)
		set->word[i] &= ~other->word[i];
}

/* Counts the cells that are in both sets. */
static inline int
sdk_set_overlap(const struct sdk_cell_set *a, const struct sdk_cell_set *b)
{
	int count = 0;

	for (int i = 0; i < a->words; i++)
		if ((a->word[i] & b->word[i]) != 0)
			count += sdk_bits_count64(a->word[i] & b->word[i]);
	return count;
}

static inline int
sdk_set_count(const struct sdk_cell_set *set)
{
	return sdk_set_overlap(set, set);
}

static inline bool
sdk_sets_meet(const struct sdk_cell_set *a, const struct sdk_cell_set *b)
{
	uint64_t common = 0;

	for (int i = 0; i < a->words; i++)
		common |= a->word[i] & b->word[i];
	return common != 0;
}

static inline bool
sdk_set_is_empty(const struct sdk_cell_set *set)
{
	return !sdk_sets_meet(set, set);
}

static inline bool
sdk_set_is_within(
    const struct sdk_cell_set *set, const struct sdk_cell_set *whole)
{
	for (int i = 0; i < set->words; i++)
		if ((set->word[i] & ~whole->word[i]) != 0)
			return false;
	return true;
}

/* Writes the cells in order, and returns how many. */
static inline int
sdk_set_list(const struct sdk_cell_set *set, sdk_cell *cells)
{
	int count = 0;

	for (int i = 0; i < set->words; i++)
		for (uint64_t bits = set->word[i]; bits != 0; bits &= bits - 1)
			cells[count++] =
			    (sdk_cell)(64 * i + __builtin_ctzll(bits));
	return count;
}

#endif
