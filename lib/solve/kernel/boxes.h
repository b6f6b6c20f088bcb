/*
 * Propagation, one box at a time, in every lane at once.
 *
 * A *minirow* is the three cells that a row shares with a box, and a minicolumn
 * likewise. A box's *outline* is the union of the candidates in each of those
 * six. It is all that the other boxes need to know:
 *
 *        a  b  c  | across[0] = a | b | c
 *        d  e  f  | across[1]
 *        g  h  i  | across[2]
 *        --------
 *        down[0] = a | d | g, down[1], down[2]
 *
 * A sweep updates each of the nine boxes once.
 */
#ifndef SDK_SOLVE_KERNEL_BOXES_H
#define SDK_SOLVE_KERNEL_BOXES_H

#include <stddef.h>

enum { LAST_CELL = 80 };

struct outline {
	vector across[3], down[3];
};

/* The grid of every lane. */
struct grids {
	vector cell[SDK_NODE_CELLS];
	struct outline box[9];
};

/* What the last sweep of a round finds out about each lane. */
struct findings {
	vector broken;    /* not 0 if a box lacks a digit or has it twice */
	vector least;     /* 0 if a cell has no candidate */
	vector unsettled; /* not 0 if a box has two places for a digit */
	vector changes;   /* how many boxes changed their outline */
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

/* Candidates are only removed, so this sum changes if the outline does. */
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
 * Returns x in the lanes where it has one candidate, and 0 in the rest. x ^ (x
 * - 1) is the bits up to x's lowest. Any higher candidate makes x - 1 greater
 * than that, so the subtraction saturates to 0.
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
 * Finds the filled cells, and returns the union of their digits. Their sum
 * differs from that union if a digit occurs twice.
 */
INLINE vector
find_singles(vector single[9], const vector x[9], vector *sum)
{
	vector placed = { 0 };

	*sum = placed;
	UNROLLED
	for (int i = 0; i < 9; i++) {
		single[i] = only_if_single(x[i]);
		placed |= single[i];
		*sum += single[i];
	}
	return placed;
}

/*
 * Removes each filled cell's digit from the other cells (naked singles), and
 * fills a cell that is in a digit's only minirow and only minicolumn (hidden
 * singles). Returns nonzero in the lanes where two filled cells clash.
 */
INLINE vector
apply_singles(vector x[9])
{
	struct outline o = outline_of(x);
	vector twice = in_two_or_more(o.across) | in_two_or_more(o.down);
	vector single[9], sum, placed = find_singles(single, x, &sum);

	UNROLLED
	for (int i = 0; i < 9; i++)
		x[i] = single[i] |
		    (x[i] & wanted_if_any(x[i], ~(placed | twice), ~placed));
	return sum ^ placed;
}

/* Byte offsets into struct grids: a box's first cell, and five outlines. */
struct box_offsets {
	uint16_t corner, own, beside, beyond, below, above;
};

#define OUTLINE_AT(band, stack) \
	offsetof(struct grids, box[(band) % 3 * 3 + (stack) % 3])
#define OFFSETS(band, stack)                                                \
	{                                                                   \
		offsetof(struct grids, cell[27 * (band) + 3 * (stack)]),    \
		    OUTLINE_AT(band, stack), OUTLINE_AT(band, (stack) + 1), \
		    OUTLINE_AT(band, (stack) + 2),                          \
		    OUTLINE_AT((band) + 1, stack),                          \
		    OUTLINE_AT((band) + 2, stack)                           \
	}

/* Boxes on a diagonal share no line, so the CPU can overlap them. */
static const struct box_offsets all_offsets[9] = { OFFSETS(0, 0), OFFSETS(1, 1),
	OFFSETS(2, 2), OFFSETS(0, 1), OFFSETS(1, 2), OFFSETS(2, 0),
	OFFSETS(0, 2), OFFSETS(1, 0), OFFSETS(2, 1) };

INLINE void *
part_of(struct grids *grids, size_t offset)
{
	return (char *)grids + offset;
}

INLINE void
note_findings(struct findings *found, const vector x[9],
    const struct outline *before, const struct outline *now)
{
	vector present = now->across[0] | now->across[1] | now->across[2];

	UNROLLED
	for (int i = 0; i < 9; i++)
		found->least = minimum(found->least, x[i]);
	found->broken |= present ^ SDK_ALL_DIGITS;
	found->unsettled |= outline_sum(now) ^ 2 * SDK_ALL_DIGITS;
	found->changes +=
	    minimum(outline_sum(before) - outline_sum(now), broadcast(1));
}

/* Where `found` is NULL, the compiler drops all the work for it. */
INLINE void
update_box(
    struct grids *grids, const struct box_offsets *at, struct findings *found)
{
	vector *corner = part_of(grids, at->corner), x[9];
	struct outline *own = part_of(grids, at->own);
	const struct outline *beside = part_of(grids, at->beside);
	const struct outline *beyond = part_of(grids, at->beyond);
	const struct outline *below = part_of(grids, at->below);
	const struct outline *above = part_of(grids, at->above);

	UNROLLED
	for (int i = 0; i < 9; i++)
		x[i] = corner[cell_in_box(0, i)] &
		    allowed_on_line(beside->across, beyond->across, i / 3) &
		    allowed_on_line(below->down, above->down, i % 3);

	vector clash = apply_singles(x);
	struct outline now = outline_of(x);

	UNROLLED
	for (int i = 0; i < 9; i++)
		corner[cell_in_box(0, i)] = x[i];
	if (found != NULL) {
		found->broken |= clash;
		note_findings(found, x, own, &now);
	}
	*own = now;
}

/*
 * Computes the first outlines of a round. Applying naked singles first lets a
 * given or a guess reach other boxes a whole sweep sooner, but costs a shallow
 * round more than it gains.
 */
INLINE void
outline_boxes(struct grids *grids, bool singles_first)
{
	for (const struct box_offsets *at = all_offsets; at < all_offsets + 9;
	     at++) {
		const vector *corner = part_of(grids, at->corner);
		struct outline *own = part_of(grids, at->own);
		vector x[9], single[9], sum;

		UNROLLED
		for (int i = 0; i < 9; i++)
			x[i] = corner[cell_in_box(0, i)];
		if (singles_first) {
			vector placed = find_singles(single, x, &sum);

			UNROLLED
			for (int i = 0; i < 9; i++)
				x[i] = single[i] | (x[i] & ~placed);
		}
		*own = outline_of(x);
	}
}

/* Unrolled, this loop spills registers and overflows the instruction cache. */
INLINE void
sweep(struct grids *grids, struct findings *found)
{
	ROLLED
	for (const struct box_offsets *at = all_offsets; at < all_offsets + 9;
	     at++)
		update_box(grids, at, found);
}

/* All sweeps but the last share this one copy of the code. */
static __attribute__((noinline)) void
plain_sweep(struct grids *grids)
{
	sweep(grids, NULL);
}

#endif
