/*
 * A deadly pattern is a few open cells in which two digits can be swapped:
 *
 *      12  5  7 | 12  3  9
 *      12  4  8 | 12  6  5
 *
 * A node with nothing else open has exactly two solutions. Many puzzles with
 * several end in one, and seeing it saves the two rounds that would find them.
 *
 * It is enough that every house of a live node has an even number of open
 * cells, and that they all have the same two candidates. Each box has every
 * digit, so its decided cells differ; and each band and stack has room for
 * every digit, so those of each line differ too.
 */
#ifndef SDK_SOLVE_KERNEL_DEADLY_H
#define SDK_SOLVE_KERNEL_DEADLY_H

#include "solve/kernel/choose.h"

/* More cells may be two patterns, or an odd cycle that has no solution. */
enum { MOST_DEADLY_CELLS = 6 };

/* The lanes with few open cells, and an even number in each house. */
INLINE uint32_t
even_lanes(const struct house_counts *counts)
{
	/* Each count is nine too low, so an even number shows as odd. */
	vector odd = broadcast(1), open = broadcast(LAST_CELL + 1);

	UNROLLED
	for (int i = 0; i < 9; i++) {
		odd &= counts->row[i] & counts->column[i] & counts->box[i];
		open += counts->row[i];
	}
	return zero_lanes(
	    (odd ^ 1) | subtract_or_zero(open, broadcast(MOST_DEADLY_CELLS)));
}

INLINE uint16_t
only_if_open(uint16_t x)
{
	return (uint16_t)(x & (x - 1)) != 0 ? x : 0;
}

INLINE bool
has_third_open_digit(const struct sdk_node *node)
{
	uint16_t digits = 0;

	/* The last cell is apart, so that -O2 vectorises the loop. */
	for (int i = 0; i < LAST_CELL; i++)
		digits |= only_if_open(node->cell[i]);
	digits |= only_if_open(node->cell[LAST_CELL]);
	digits &= digits - 1;
	return (digits & (digits - 1)) != 0;
}

/* The stuck lanes in which nothing but a deadly pattern is open. */
INLINE uint32_t
deadly_lanes(const struct house_counts *counts, const struct sdk_round *round)
{
	uint32_t deadly = round->stuck & even_lanes(counts);

	for (uint32_t left = deadly; left != 0; left &= left - 1) {
		int i = __builtin_ctz(left);

		deadly ^= (uint32_t)has_third_open_digit(round->to[i]) << i;
	}
	return deadly;
}

#endif
