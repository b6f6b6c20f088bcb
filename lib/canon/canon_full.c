/*
 * Any row of a solution can be renamed 123456789, so the second row decides.
 * Each of its digits is then the number of the column in which the top row has
 * that digit. So every column points to another, its *target*.
 *
 *      top      1 2 3  4 5 6  7 8 9
 *      second   4 5 7  1 8 9  2 3 6     the target of column 1 is column 4
 *
 * The second row is least if each target takes the first place that is free, so
 * the first two columns fix the other seven. The lower rows are then sorted.
 */
#include "canon/canon_full.h"

#include <string.h>

#include "puzzle/puzzle.h"

enum { SIDE = SDK_CLASSIC, PAIRS = 2 * SIDE * 2 };

/* How the second row can begin, least first. Few grids need the last. */
enum opening { OPENS_456, OPENS_4571, OPENS_457 };

/* The grid as it is, or transposed. Digits are from 0. */
struct view {
	uint8_t digit[SIDE][SIDE];
	uint8_t column_of[SIDE][SIDE]; /* each digit, in each row */
};

/* Two rows of a band, to be the top and the second. */
struct pair {
	const struct view *view;
	int top, second;
	uint8_t target[SIDE];
};

struct arrangement {
	uint8_t column[SIDE]; /* that stands in each place */
	uint8_t name[SIDE];   /* of each digit */
};

/* Each key is a row of the form, with four bits for each digit. */
struct form {
	uint64_t key[SIDE];
};

/* A chute is a band of three rows, or a stack of three columns. */
static int
start_of_chute(int line)
{
	static const uint8_t starts[SIDE] = { 0, 0, 0, 3, 3, 3, 6, 6, 6 };

	return starts[line];
}

static bool
share_chute(int a, int b)
{
	return start_of_chute(a) == start_of_chute(b);
}

/* The first or the second of the two other lines of a chute. */
static int
neighbour(int line, int which)
{
	static const uint8_t next[2][SIDE] = { { 1, 2, 0, 4, 5, 3, 7, 8, 6 },
		{ 2, 0, 1, 5, 3, 4, 8, 6, 7 } };

	return next[which][line];
}

static uint8_t
last_of_chute(int a, int b)
{
	return (uint8_t)(3 * start_of_chute(a) + 3 - a - b);
}

/* Returns whether the grid, which has no blank, is a solution. */
static bool
read_views(const char *grid, struct view views[2])
{
	uint32_t in_column[SIDE] = { 0 }, in_box[SIDE] = { 0 };
	uint32_t in_all = sdk_bits_below(SIDE);

	for (int row = 0; row < SIDE; row++) {
		uint32_t in_row = 0, *in_band = &in_box[start_of_chute(row)];

#pragma GCC unroll 9
		for (int column = 0; column < SIDE; column++) {
			uint8_t digit = (uint8_t)(*grid++ - '1');

			views[0].digit[row][column] = digit;
			views[1].digit[column][row] = digit;
			views[0].column_of[row][digit] = (uint8_t)column;
			views[1].column_of[column][digit] = (uint8_t)row;
			in_row |= sdk_bit(digit);
			in_column[column] |= sdk_bit(digit);
			in_band[column / 3] |= sdk_bit(digit);
		}
		in_all &= in_row;
	}
	for (int i = 0; i < SIDE; i++)
		in_all &= in_column[i] & in_box[i];
	return in_all == sdk_bits_below(SIDE);
}

static void
pair_rows(struct pair *pair, const struct view *view, int top, int second)
{
	pair->view = view;
	pair->top = top;
	pair->second = second;
#pragma GCC unroll 9
	for (int column = 0; column < SIDE; column++)
		pair->target[column] =
		    view->column_of[top][view->digit[second][column]];
}

/* The set of the columns that may come first, if the row is to open so. */
static uint32_t
first_columns(const uint8_t *target, enum opening opening)
{
	uint32_t columns = 0;

	if (opening == OPENS_457)
		return sdk_bits_below(SIDE);

	/* If one stack has all its targets in one other, all three do. */
	if (opening == OPENS_456)
		return share_chute(target[0], target[1]) &&
		        share_chute(target[0], target[2])
		    ? sdk_bits_below(SIDE)
		    : 0;

#pragma GCC unroll 9
	for (int column = 0; column < SIDE; column++) {
		/*
		 * The fourth digit is 1 only if two columns target each other.
		 */
		columns |= (uint32_t)(target[target[column]] == column)
		    << column;
	}
	return columns;
}

/* The targets of the first two columns must be in one stack. */
static void
arrange(struct arrangement *a, const struct pair *pair, int first, int next)
{
	const uint8_t *target = pair->target;
	uint8_t *column = a->column;

	column[0] = (uint8_t)first;
	column[1] = (uint8_t)next;
	column[2] = last_of_chute(first, next);
	column[3] = target[first];
	column[4] = target[next];
	column[5] = last_of_chute(column[3], column[4]);

	/* At least two of these three targets are in the last stack. */
	uint8_t x = target[column[2]], y = target[column[3]],
	        z = target[column[4]];

	column[6] = x == column[5] ? y : x;
	column[7] = x == column[5] || share_chute(y, first) ? z : y;
	column[8] = last_of_chute(column[6], column[7]);
#pragma GCC unroll 9
	for (int place = 0; place < SIDE; place++)
		a->name[pair->view->digit[pair->top][column[place]]] =
		    (uint8_t)place;
}

static inline uint64_t
key_of(const struct arrangement *a, const uint8_t *row)
{
	uint64_t key = 0;

#pragma GCC unroll 9
	for (int place = 0; place < SIDE; place++)
		key = key << 4 | a->name[row[a->column[place]]];
	return key;
}

static void
put_in_order(uint64_t *a, uint64_t *b)
{
	uint64_t least = *a < *b ? *a : *b;

	*b ^= *a ^ least;
	*a = least;
}

static void
sort_band(const struct arrangement *a, const struct view *view, int start,
    uint64_t key[3])
{
	for (int i = 0; i < 3; i++)
		key[i] = key_of(a, view->digit[start + i]);
	put_in_order(&key[0], &key[1]);
	put_in_order(&key[1], &key[2]);
	put_in_order(&key[0], &key[1]);
}

static bool
is_less(const struct form *a, const struct form *b)
{
	int row = 0;

	while (row < SIDE - 1 && a->key[row] == b->key[row])
		row++;
	return a->key[row] < b->key[row];
}

static void
keep_if_less(
    struct form *least, const struct pair *pair, const struct arrangement *a)
{
	const struct view *view = pair->view;
	struct form form;
	uint64_t band[2][3];

	form.key[1] = key_of(a, view->digit[pair->second]);
	if (form.key[1] > least->key[1])
		return;
	form.key[2] =
	    key_of(a, view->digit[last_of_chute(pair->top, pair->second)]);
	if (form.key[1] == least->key[1] && form.key[2] > least->key[2])
		return;
	form.key[0] = key_of(a, view->digit[pair->top]);
	sort_band(a, view, (start_of_chute(pair->top) + 3) % SIDE, band[0]);
	sort_band(a, view, (start_of_chute(pair->top) + 6) % SIDE, band[1]);
	memcpy(&form.key[3], band[band[1][0] < band[0][0]], sizeof band[0]);
	memcpy(&form.key[6], band[band[1][0] > band[0][0]], sizeof band[0]);
	if (is_less(&form, least))
		*least = form;
}

static void
try_pair(struct form *least, const struct pair *pair, enum opening opening)
{
	for (uint32_t left = first_columns(pair->target, opening); left != 0;) {
		int first = sdk_bits_pop(&left);

		for (int which = 0; which < 2; which++) {
			int next = neighbour(first, which);
			struct arrangement a;

			if (!share_chute(
			        pair->target[first], pair->target[next]))
				continue;
			arrange(&a, pair, first, next);
			keep_if_less(least, pair, &a);
		}
	}
}

bool
sdk_canon_full_form(const char *grid, char *form)
{
	struct view views[2];
	struct pair pairs[PAIRS], *pair = pairs;
	struct form least;

	if (memchr(grid, '.', SDK_CLASSIC_CELLS) != NULL ||
	    !read_views(grid, views))
		return false;
	for (const struct view *view = views; view < views + 2; view++)
		for (int top = 0; top < SIDE; top++)
			for (int which = 0; which < 2; which++)
				pair_rows(
				    pair++, view, top, neighbour(top, which));

	memset(&least, 0xff, sizeof least);
	for (enum opening opening = OPENS_456; least.key[0] == UINT64_MAX;
	     opening++)
		for (int i = 0; i < PAIRS; i++)
			try_pair(&least, &pairs[i], opening);

	for (int row = 0; row < SIDE; row++)
#pragma GCC unroll 9
		for (int shift = 4 * (SIDE - 1); shift >= 0; shift -= 4)
			*form++ = (char)('1' + (least.key[row] >> shift & 15));
	return true;
}
