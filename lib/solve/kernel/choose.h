/*
 * Where to guess. Every cell gets a key, and the greatest key wins:
 *
 *      bits 14-7   a score for how much a guess there would decide
 *      bits 6-0    the cell's number
 *
 * A cell scores well if it has few candidates, and its row, column and box have
 * many open (unfilled) cells but its own minirow and minicolumn have few. A
 * guess there fixes a digit's line in both the band and the stack. On very hard
 * puzzles this needs about half the nodes of a plain count of open peers.
 */
#ifndef SDK_SOLVE_KERNEL_CHOOSE_H
#define SDK_SOLVE_KERNEL_CHOOSE_H

enum {
	KEY_CELL_BITS = 7,
	POINT = 1 << KEY_CELL_BITS,

	/*
	 * The score for each open cell nearby, and for each candidate. A point
	 * more or less changes the number of nodes by a few percent.
	 */
	IN_LINE = 2 * POINT,
	IN_BOX = 4 * POINT,
	IN_MINILINE = 8 * POINT,   /* subtracted */
	PER_CANDIDATE = 7 * POINT, /* subtracted */

	/* An open cell's key starts at the first, and stays above NO_KEY. */
	FIRST_KEY = 192 * POINT,
	NO_KEY = 64 * POINT
};

/*
 * Returns what a cell's candidates subtract from its key. For a filled cell
 * that wraps round, and so takes the whole key. *open is -1 for a filled cell
 * and 0 for an open one: one too few for each, which shifts all keys alike.
 */
INLINE vector
penalty(vector x, vector *open)
{
	vector beyond_two = weigh_digits(x, PER_CANDIDATE) - 2 * PER_CANDIDATE;

	*open = (vector)((signed_vector)beyond_two >> 15);
	return beyond_two;
}

/* A box's penalties, and the open cells of its minirows and minicolumns. */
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

/* The counts of each box, and the open cells of each house, minus nine. */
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

/* `row` and `column` are the parts of a key that those lines contribute. */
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

/* Picks a cell for each stuck lane. A lane with no open cell is not stuck. */
INLINE void
choose(const struct house_counts *counts, struct sdk_round *round)
{
	vector key = best_keys(counts);
	vector guess = key & (POINT - 1);

	round->stuck &= ~zero_lanes(subtract_or_zero(key, broadcast(NO_KEY)));
	memcpy(round->guess, &guess, sizeof guess);
}

#endif
