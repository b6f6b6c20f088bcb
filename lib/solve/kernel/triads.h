/*
 * A triad is a minirow or minicolumn, and holds exactly three digits; the idea
 * is tdoku's. If it has only three candidates, the rest of its box cannot have
 * them. If three digits fit nowhere else in the box, it can have no others.
 *
 * Givens seldom leave this much to find, but marks do: on puzzles with the
 * fewest eliminations known, the search is seven times as fast.
 */
#ifndef SDK_SOLVE_KERNEL_TRIADS_H
#define SDK_SOLVE_KERNEL_TRIADS_H

INLINE vector
without_least(vector x)
{
	return x & (x - 1);
}

/* The digits that each of a box's three parallel lines may keep. */
INLINE void
triad_limits(vector keep[3], const vector line[3])
{
	vector taken[3], alone = ~in_two_or_more(line);

	UNROLLED
	for (int i = 0; i < 3; i++) {
		vector third = without_least(without_least(line[i]));
		vector own = line[i] & alone;

		taken[i] = line[i] & (vector)(without_least(third) == 0);
		keep[i] =
		    own | (vector)(without_least(without_least(own)) == 0);
	}
	UNROLLED
	for (int i = 0; i < 3; i++)
		keep[i] &= ~(taken[(i + 1) % 3] | taken[(i + 2) % 3]);
}

/* Other lanes must not change, or a result would depend on the batch. */
static __attribute__((noinline)) void
apply_triads(struct grids *grids, uint32_t lanes)
{
	vector spared = { 0 };

	UNROLLED
	for (int lane = 0; lane < LANES; lane++)
		spared[lane] = (uint16_t)((lanes >> lane & 1) - 1);
	UNROLLED
	for (int box = 0; box < 9; box++) {
		vector across[3], down[3], x[9];

		triad_limits(across, grids->box[box].across);
		triad_limits(down, grids->box[box].down);
		UNROLLED
		for (int i = 0; i < 9; i++)
			x[i] = grids->cell[cell_in_box(box, i)] &=
			    (across[i / 3] & down[i % 3]) | spared;
		grids->box[box] = outline_of(x);
	}
}

#endif
