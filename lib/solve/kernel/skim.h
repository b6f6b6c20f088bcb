/*
 * Skimming is a fast path for puzzles that need no guess. Their text is
 * transposed straight into the lanes, two symbols at a time, and back out with
 * no node in between. It pays only with x86's byte shuffle as a table look-up.
 */
#ifndef SDK_SOLVE_KERNEL_SKIM_H
#define SDK_SOLVE_KERNEL_SKIM_H

enum {
	/* Sweeps. Fewer seldom solve a whole vector, and more gain little. */
	FEWEST_SKIMS = 4,
	MOST_SKIMS = 8,

	/* It is cheaper to leave this many lanes to the search. */
	MOST_UNSOLVED = LANES / 10,

	STRETCH = 2 * PART_LANES, /* the symbols in 128 bits */
	STRETCHES = 6
};

/* The last stretch overlaps the one before, for the one cell that is left. */
INLINE int
stretch_start(int stretch)
{
	return stretch < STRETCHES - 1 ? stretch * STRETCH
	                               : LAST_CELL + 1 - STRETCH;
}

INLINE void
pair_to_sets(vector cell[2], vector symbols)
{
	/* The index is a symbol's low nibble: a digit, or 14 for '.'. */
	static const uint8_t low_bytes[16] = { 0, 1, 2, 4, 8, 16, 32, 64,
		128, [14] = 255 };
	static const uint8_t high_bytes[16] = { [9] = 1, [14] = 1 };
	vector low = look_up(low_bytes, symbols);
	vector high = look_up(high_bytes, symbols);

	cell[0] = (low & 0xff) | high << 8;
	cell[1] = low >> 8 | (high & 0xff00);
}

INLINE vector
sets_to_pair(const vector cell[2])
{
	/* Multiplying by this gives each single bit a different top nibble. */
	enum { DE_BRUIJN = 0x09af };
	static const uint8_t symbols[16] = { '1', '2', '3', '6', '4', 0, '7', 0,
		0, '5', '9', 0, 0, '8', 0, 0 };

	return look_up(symbols,
	    cell[0] * DE_BRUIJN >> 12 | (cell[1] * DE_BRUIJN >> 4 & 0xf00));
}

INLINE void
gather_text(vector *cell, const char *const text[], int first)
{
	vector x[PART_LANES];
	const void *at[PARTS];

	UNROLLED
	for (int lane = 0; lane < PART_LANES; lane++) {
		UNROLLED
		for (int part = 0; part < PARTS; part++)
			at[part] = text[part * PART_LANES + lane] + first;
		x[lane] = load_parts(at);
	}
	transpose(x);
	UNROLLED
	for (int i = 0; i < PART_LANES; i++)
		pair_to_sets(&cell[first + 2 * i], x[i]);
}

INLINE void
scatter_text(char *const text[], const vector *cell, int first)
{
	vector x[PART_LANES];
	void *at[PARTS];

	UNROLLED
	for (int i = 0; i < PART_LANES; i++)
		x[i] = sets_to_pair(&cell[first + 2 * i]);
	transpose(x);
	UNROLLED
	for (int lane = 0; lane < PART_LANES; lane++) {
		UNROLLED
		for (int part = 0; part < PARTS; part++)
			at[part] = text[part * PART_LANES + lane] + first;
		store_parts(at, x[lane]);
	}
}

/* The lanes in which each box has exactly one place for each digit. */
INLINE uint32_t
tight_lanes(const struct grids *grids)
{
	vector faults = { 0 };

	for (const struct outline *o = grids->box; o < grids->box + 9; o++)
		faults |= (outline_sum(o) ^ 2 * SDK_ALL_DIGITS) |
		    ((o->across[0] | o->across[1] | o->across[2]) ^
		        SDK_ALL_DIGITS);
	return zero_lanes(faults);
}

INLINE uint32_t
lanes_with_empty_cell(const struct grids *grids)
{
	vector least = broadcast(1);

	for (const vector *x = grids->cell; x <= grids->cell + LAST_CELL;
	     x += 3)
		least = minimum(least, minimum(x[0], minimum(x[1], x[2])));
	return zero_lanes(least);
}

static uint32_t
skim(const char *const puzzles[], char *const solutions[])
{
	struct grids grids;
	char discarded[LAST_CELL + 1];
	uint32_t solved = 0;

	for (int i = 0; i < STRETCHES; i++)
		gather_text(grids.cell, puzzles, stretch_start(i));
	outline_boxes(&grids, true);
	for (int sweeps = 1; sweeps <= MOST_SKIMS &&
	     __builtin_popcount(solved) < LANES - MOST_UNSOLVED;
	     sweeps++) {
		plain_sweep(&grids);
		if (sweeps >= FEWEST_SKIMS)
			solved = tight_lanes(&grids);
	}
	solved &= ~lanes_with_empty_cell(&grids);

	char *to[LANES];

	for (int lane = 0; lane < LANES; lane++)
		to[lane] = (solved >> lane & 1) && solutions[lane] != NULL
		    ? solutions[lane]
		    : discarded;
	for (int i = 0; i < STRETCHES; i++)
		scatter_text(to, grids.cell, stretch_start(i));
	return solved;
}

#endif
