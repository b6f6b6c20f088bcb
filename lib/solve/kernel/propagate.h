/*
 * Propagation, a box at a time, in every lane at once.
 *
 * A box's outline is the union of the candidates in each of its minirows and
 * minicolumns. It is all that the other boxes need to know:
 *
 *        a  b  c  | across[0] = a | b | c
 *        d  e  f  | across[1]
 *        g  h  i  | across[2]
 *        --------
 *        down[0] = a | d | g, down[1], down[2]
 */
#ifndef SDK_SOLVE_KERNEL_PROPAGATE_H
#define SDK_SOLVE_KERNEL_PROPAGATE_H

struct outline {
	vector across[3], down[3];
};

struct board {
	vector cell[SDK_NODE_CELLS];
	struct outline box[9];
};

/* What the last sweep of a round finds out about each lane. */
struct findings {
	vector broken;  /* not 0 if a box lacks a digit or has it twice */
	vector least;   /* 0 if a cell has no candidate */
	vector loose;   /* not 0 if a box has two places for a digit */
	vector changes; /* how many boxes changed their outline */
};

INLINE int
cell_in_box(int box, int place)
{
	return box / 3 * 27 + box % 3 * 3 + place / 3 * 9 + place % 3;
}

INLINE struct outline
outline_of(const vector x[9])
{
	return (struct outline){
		{ x[0] | x[1] | x[2], x[3] | x[4] | x[5], x[6] | x[7] | x[8] },
		{ x[0] | x[3] | x[6], x[1] | x[4] | x[7], x[2] | x[5] | x[8] },
	};
}

/* Candidates only vanish, so this sum differs whenever the outline does. */
INLINE vector
outline_sum(const struct outline *o)
{
	return o->across[0] + o->across[1] + o->across[2] + o->down[0] +
	    o->down[1] + o->down[2];
}

/*
 * The digits that may use a line of a box: those for which the two other boxes
 * on that line can cover the two other lines. This one rule does the work of
 * row and column elimination, pointing and claiming.
 */
INLINE vector
allowed_on_line(const vector one[3], const vector other[3], int line)
{
	int second = (line + 1) % 3, third = (line + 2) % 3;

	return (one[second] & other[third]) | (one[third] & other[second]);
}

/*
 * x where it has one candidate, else 0. x ^ (x - 1) is the bits up to the
 * lowest of x, and any higher candidate makes x - 1 greater than that.
 */
INLINE vector
only_if_single(vector x)
{
	vector less = x - 1;

	return subtract_or_zero(x ^ less, less);
}

INLINE vector
in_two_or_more(const vector line[3])
{
	return (line[0] & line[1]) | (line[2] & (line[0] | line[1]));
}

/*
 * Naked singles: takes the digit of each decided cell from the others. Returns
 * those digits. Their sum differs from that union if one occurs twice.
 */
INLINE vector
remove_placed(vector x[9], vector *sum)
{
	vector single[9], placed = { 0 };

	*sum = placed;
	UNROLLED
	for (int i = 0; i < 9; i++) {
		single[i] = only_if_single(x[i]);
		placed |= single[i];
		*sum += single[i];
	}
	UNROLLED
	for (int i = 0; i < 9; i++)
		x[i] = (x[i] & ~placed) | single[i];
	return placed;
}

/*
 * Hidden singles: a digit in just one minirow and one minicolumn has just one
 * cell. */
INLINE void
place_hidden(vector x[9])
{
	struct outline o = outline_of(x);
	vector once = ~(in_two_or_more(o.across) | in_two_or_more(o.down));

	UNROLLED
	for (int i = 0; i < 9; i++)
		x[i] = narrow_if_any(x[i], once);
}

/* With no findings to fill, the compiler drops all that they need. */
INLINE void
update_box(struct board *board, int box, struct findings *found)
{
	const struct outline *beside = &board->box[box / 3 * 3 + (box + 1) % 3];
	const struct outline *beyond = &board->box[box / 3 * 3 + (box + 2) % 3];
	const struct outline *below = &board->box[(box + 3) % 9];
	const struct outline *above = &board->box[(box + 6) % 9];
	vector x[9], sum;

	UNROLLED
	for (int i = 0; i < 9; i++)
		x[i] = board->cell[cell_in_box(box, i)] &
		    allowed_on_line(beside->across, beyond->across, i / 3) &
		    allowed_on_line(below->down, above->down, i % 3);

	vector placed = remove_placed(x, &sum);
	place_hidden(x);

	struct outline now = outline_of(x);

	UNROLLED
	for (int i = 0; i < 9; i++) {
		board->cell[cell_in_box(box, i)] = x[i];
		if (found != NULL)
			found->least = minimum(found->least, x[i]);
	}
	if (found != NULL) {
		vector present = now.across[0] | now.across[1] | now.across[2];

		found->broken |= (sum ^ placed) | (present ^ SDK_ALL_DIGITS);
		found->loose |= outline_sum(&now) ^ 2 * SDK_ALL_DIGITS;
		found->changes +=
		    minimum(outline_sum(&board->box[box]) - outline_sum(&now),
		        broadcast(1));
	}
	board->box[box] = now;
}

/*
 * Outlines the boxes of nodes that have just arrived. Looking for singles
 * first lets a given or a guess reach other boxes a whole sweep sooner.
 */
INLINE void
outline_boxes(struct board *board)
{
	UNROLLED
	for (int box = 0; box < 9; box++) {
		vector x[9], sum;

		UNROLLED
		for (int i = 0; i < 9; i++)
			x[i] = board->cell[cell_in_box(box, i)];
		remove_placed(x, &sum);
		board->box[box] = outline_of(x);
	}
}

INLINE void
sweep(struct board *board, struct findings *found)
{
	/* Boxes on a diagonal share no line, so the CPU can overlap them. */
	static const int order[9] = { 0, 4, 8, 1, 5, 6, 2, 3, 7 };

	UNROLLED
	for (int i = 0; i < 9; i++)
		update_box(board, order[i], found);
}

#endif
