/* How each lane stands, once every box has been swept. */
#ifndef SDK_SOLVE_KERNEL_INSPECT_H
#define SDK_SOLVE_KERNEL_INSPECT_H

#include "solve/kernel/propagate.h"

INLINE vector
least_of_three(const vector x[3])
{
	return minimum(x[0], minimum(x[1], x[2]));
}

/* The digits that are in an odd number of a box's three parallel lines. */
INLINE vector
in_one_or_three(const vector line[3])
{
	return line[0] ^ line[1] ^ line[2];
}

/*
 * The lanes in which each box has every digit, and each cell a candidate. A
 * placed digit that is still in two lines of a box was placed twice: that would
 * show in the end, but in a sparse grid only after many guesses.
 */
INLINE uint32_t
live_lanes(const struct board *board)
{
	vector present = broadcast(SDK_ALL_DIGITS), clash = { 0 };
	vector least = broadcast(1);

	UNROLLED
	for (int i = 0; i < 9; i++) {
		const struct outline *o = &board->box[i];

		present &= o->across[0] | o->across[1] | o->across[2];
		clash |= o->placed &
		    ~(in_one_or_three(o->across) & in_one_or_three(o->down));
	}
	UNROLLED
	for (const vector *x = board->cell; x <= board->cell + LAST_CELL;
	     x += 9)
		least = minimum(least,
		    minimum(least_of_three(x),
		        minimum(least_of_three(x + 3), least_of_three(x + 6))));
	return zero_lanes((present ^ SDK_ALL_DIGITS) | clash) &
	    ~zero_lanes(least);
}

/*
 * Of the live lanes, those that are solved: each box has just one place for
 * each digit. Then so has each row and column, since the last box of each band
 * and stack was checked against final outlines.
 */
INLINE uint32_t
tight_lanes(const struct board *board)
{
	vector loose = { 0 };

	UNROLLED
	for (int i = 0; i < 9; i++)
		loose |= outline_sum(&board->box[i]) ^ 2 * SDK_ALL_DIGITS;
	return zero_lanes(loose);
}

#endif
