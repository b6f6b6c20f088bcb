/*
 * A board is a grid with its candidates, as a person solving it sees it. The
 * candidates are stored three ways, which change together: by cell, by digit,
 * and by house and digit.
 *
 * Throughout logic/ a digit is its bit's index in a set, so it counts from 0.
 */
#ifndef SDK_LOGIC_BOARD_H
#define SDK_LOGIC_BOARD_H

#include "logic/topology.h"

/* Only the start of each array is used, so copy it with sdk_board_copy(). */
struct sdk_board {
	const struct sdk_topology *topology;
	int unfilled;
	int last_cells; /* how many houses have just one blank */
	char cells[SDK_MAX_CELLS];
	sdk_digits candidates[SDK_MAX_CELLS]; /* none in a filled cell */

	/* Each digit's cells, and its places in each house. */
	struct sdk_cell_set where[SDK_MAX_SIZE];
	uint32_t place_sets[SDK_MOST_PLACE_SETS];
	uint32_t open[SDK_MOST_HOUSES]; /* the places of the blanks */
};

/* The puzzle must have the topology's rules. Its givens are not checked. */
void sdk_board_start(struct sdk_board *board,
    const struct sdk_topology *topology, const struct sdk_puzzle *puzzle);
void sdk_board_copy(struct sdk_board *to, const struct sdk_board *from);
void sdk_board_fill(struct sdk_board *board, int cell, int digit);

extern const uint8_t sdk_set_sizes[1 << SDK_CLASSIC];

/* Counts a set's members. The table saves the 12 steps of counting bits. */
static inline int
sdk_size_of(uint32_t set)
{
	return set < SDK_LENGTH(sdk_set_sizes) ? sdk_set_sizes[set]
	                                       : sdk_bits_count(set);
}

static inline bool
sdk_is_pair(uint32_t set)
{
	return sdk_bits_several(set) && !sdk_bits_several(set & (set - 1));
}

static inline bool
sdk_is_one(uint32_t set)
{
	return set != 0 && !sdk_bits_several(set);
}

/* The subset of `all` that follows `set`; 0 comes first, and after the last. */
static inline uint32_t
sdk_subset_after(uint32_t set, uint32_t all)
{
	return (set - all) & all;
}

/* Each digit's places in a house, padded with empty sets up to the stride. */
static inline const uint32_t *
sdk_places(const struct sdk_board *board, int house)
{
	return &board->place_sets[house * board->topology->stride];
}

/* A cell's candidates, or the digit that fills it. */
static inline sdk_digits
sdk_board_allows(const struct sdk_board *board, int cell)
{
	return board->candidates[cell] | sdk_symbol_set(board->cells[cell]);
}

/* The candidates of some places in a group, taken together. */
static inline sdk_digits
sdk_digits_in(const struct sdk_board *board, int group, uint32_t places)
{
	sdk_digits digits = 0;

	while (places != 0)
		digits |= board->candidates[sdk_cell_in(
		    board->topology, group, sdk_bits_pop(&places))];
	return digits;
}

/* Flips a cell's bit in the set of each of its houses, `stride` apart. */
static inline void
sdk_toggle_places(
    uint32_t *places, size_t stride, const struct sdk_membership *in)
{
	/* Most cells are in just three houses, and so can skip the loop. */
	if (in->count == 3) {
#pragma GCC unroll 3
		for (int i = 0; i < 3; i++)
			places[in->house[i] * stride] ^= sdk_bit(in->place[i]);
	} else {
		for (int i = 0; i < in->count; i++)
			places[in->house[i] * stride] ^= sdk_bit(in->place[i]);
	}
}

/* The digit must be a candidate there. */
static inline void
sdk_board_remove(struct sdk_board *board, int cell, int digit)
{
	board->candidates[cell] ^= sdk_bit(digit);
	board->where[digit].word[cell >> 6] ^= UINT64_C(1) << (cell & 63);
	sdk_toggle_places(board->place_sets + digit,
	    (size_t)board->topology->stride,
	    &board->topology->membership[cell]);
}

/* Removes those of the digits that the cell has. */
static inline void
sdk_board_remove_all(struct sdk_board *board, int cell, sdk_digits digits)
{
	for (digits &= board->candidates[cell]; digits != 0;)
		sdk_board_remove(board, cell, sdk_bits_pop(&digits));
}

/* Finds the cells that have the candidate and see all these places. */
void sdk_find_seeing(struct sdk_cell_set *seeing, const struct sdk_board *board,
    int group, uint32_t places, int digit);

#endif
