/*
 * Where to guess. Every cell gets a key, and the greatest key wins:
 *
 *      bits 14-7   how far a guess there would reach
 *      bits 6-0    the cell's number
 *
 * A guess reaches far if the cell has few candidates, and its row, column and
 * box have many open cells but its own minirow and minicolumn have few: it then
 * settles a digit's line in the band and in the stack. On very hard puzzles
 * this needs about half the nodes of a plain count of open peers.
 */
#ifndef SDK_SOLVE_KERNEL_CHOOSE_H
#define SDK_SOLVE_KERNEL_CHOOSE_H

enum {
	KEY_CELL_BITS = 7,
	POINT = 1 << KEY_CELL_BITS,

	/*
	 * What each open cell near it adds or takes, and what each candidate
	 * takes. A point more or less moves the number of nodes by a few
	 * percent.
	 */
	IN_LINE = 2 * POINT,
	IN_BOX = 4 * POINT,
	IN_MINILINE = 8 * POINT,   /* takes */
	PER_CANDIDATE = 7 * POINT, /* takes */

	/* An open cell starts from the first, and ends above the second. */
	FIRST_KEY = 192 * POINT,
	NO_KEY = 64 * POINT
};

/*
 * What a cell's candidates take from its key. For a decided cell that wraps
 * round, and so takes everything. *open is then -1, and otherwise 0: one too
 * few for every cell, which moves all keys alike.
 */
INLINE vector
penalty(vector x, vector *open)
{
	vector beyond_two = weigh_digits(x, PER_CANDIDATE) - 2 * PER_CANDIDATE;

	*open = (vector)((signed_vector)beyond_two >> 15);
	return beyond_two;
}

/* A box's handicaps, and the open cells of its minirows and minicolumns. */
struct box_counts {
	vector penalty[9], across[3], down[3];
};

INLINE void
count_box(struct box_counts *box, const vector *corner)
{
	vector open[3][3];

	UNROLLED
	for (int i = 0; i < 9; i++)
		box->penalty[i] =
		    penalty(corner[cell_in_box(0, i)], &open[i / 3][i % 3]);
	UNROLLED
	for (int i = 0; i < 3; i++) {
		box->across[i] = open[i][0] + open[i][1] + open[i][2];
		box->down[i] = open[0][i] + open[1][i] + open[2][i];
	}
}

/* The surveys, and the open cells of each house, less nine. */
struct house_counts {
	struct box_counts by_box[3][3];
	vector row[9], column[9], box[9];
};

INLINE void
count_open_cells(struct house_counts *counts, const vector cell[SDK_NODE_CELLS])
{
	struct box_counts(*box)[3] = counts->by_box;

	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			count_box(&box[i][j], &cell[27 * i + 3 * j]);
	UNROLLED
	for (int house = 0; house < 9; house++) {
		int i = house / 3, j = house % 3;

		counts->row[house] = box[i][0].across[j] + box[i][1].across[j] +
		    box[i][2].across[j];
		counts->column[house] =
		    box[0][i].down[j] + box[1][i].down[j] + box[2][i].down[j];
		counts->box[house] = box[i][j].across[0] + box[i][j].across[1] +
		    box[i][j].across[2];
	}
}

/* The rows and columns that cross the box have their shares of a key. */
INLINE vector
best_in_box(
    const struct box_counts *box, const vector row[3], const vector column[3])
{
	vector down[3], best[3];

	UNROLLED
	for (int i = 0; i < 3; i++)
		down[i] = column[i] - box->down[i] * IN_MINILINE;
	UNROLLED
	for (int i = 0; i < 3; i++) {
		const vector *line = &box->penalty[3 * i];
		vector key = maximum(subtract_or_zero(down[0], line[0]),
		    maximum(subtract_or_zero(down[1], line[1]),
		        subtract_or_zero(down[2], line[2])));

		best[i] = key + row[i] - box->across[i] * IN_MINILINE;
	}
	return maximum(best[0], maximum(best[1], best[2]));
}

INLINE vector
best_keys(const struct house_counts *counts)
{
	vector row[9], column[9], best = { 0 };

	UNROLLED
	for (int i = 0; i < 9; i++) {
		row[i] = counts->row[i] * IN_LINE + broadcast(9 * i);
		column[i] =
		    counts->column[i] * IN_LINE + broadcast(FIRST_KEY + i);
	}
	for (int i = 0; i < 3; i++)
		for (int j = 0; j < 3; j++)
			best = maximum(best,
			    best_in_box(&counts->by_box[i][j], &row[3 * i],
			        &column[3 * j]) +
			        counts->box[3 * i + j] * IN_BOX);
	return best;
}

/* Picks a cell for each stuck lane. One with no open cell is not stuck. */
INLINE void
choose(const struct house_counts *counts, struct sdk_round *round)
{
	vector key = best_keys(counts);
	vector guess = key & (POINT - 1);

	round->stuck &= ~zero_lanes(subtract_or_zero(key, broadcast(NO_KEY)));
	memcpy(round->guess, &guess, sizeof guess);
}

#endif
