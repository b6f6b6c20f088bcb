/*
 * The form is built a row at a time, keeping every arrangement that ties for
 * the least rows so far. Columns that have been blank so far stay undecided:
 * for each stack an arrangement holds the set of column orders that still tie,
 * and it splits only where two orders would name digits differently.
 *
 * Rows are compared by keys. A key is the three new names of a row's digits in
 * one stack, four bits each, with 0 for a blank.
 */
#include "canon/canon.h"

#include "base/buffer.h"
#include "canon/canon_full.h"
#include "puzzle/puzzle.h"

enum { SIDE = SDK_CLASSIC, ORDERS = 6, NO_KEY = 0xffff };

static const uint8_t orders[ORDERS][3] = { { 0, 1, 2 }, { 0, 2, 1 },
	{ 1, 0, 2 }, { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 } };

struct arrangement {
	uint8_t name[SIDE + 1]; /* of each digit; 0 until it has appeared */
	uint8_t names_used;
	uint8_t transposed;
	uint8_t stack[3];  /* which stack of the grid stands in each position */
	uint8_t orders[3]; /* the set of its column orders */
	uint16_t rows_used;
};

struct search {
	uint8_t cell[2][SIDE][SIDE]; /* as it is, and transposed */
	unsigned best[3];            /* the keys of the least row so far */
	struct sdk_buffer *ties;
};

static unsigned
arranged(const uint8_t *minirow, int order)
{
	const uint8_t *o = orders[order];

	return (
	    unsigned)(minirow[o[0]] << 8 | minirow[o[1]] << 4 | minirow[o[2]]);
}

/* Renames three digits, a nibble each, giving new ones the next names. */
static unsigned
renamed(struct arrangement *a, unsigned digits)
{
	unsigned key = 0;

	for (int shift = 8; shift >= 0; shift -= 4) {
		unsigned digit = digits >> shift & 15;
		bool is_new = (digit != 0) & (a->name[digit] == 0);

		a->names_used = (uint8_t)(a->names_used + is_new);
		a->name[digit] =
		    (uint8_t)(a->name[digit] + is_new * a->names_used);
		key = key << 4 | a->name[digit];
	}
	return key;
}

/* Returns whether a key ties with the best. A lesser one drops earlier ties. */
static bool
still_ties(struct search *s, int position, unsigned key)
{
	if (key < s->best[position]) {
		s->best[position] = key;
		for (int later = position + 1; later < 3; later++)
			s->best[later] = NO_KEY;
		s->ties->len = 0;
	}
	return key == s->best[position];
}

/* A lower bound on the key of these digits: a 1 for each that is not blank. */
static unsigned
least_key(unsigned digits)
{
	return (digits | digits >> 1 | digits >> 2 | digits >> 3) & 0x111;
}

/* Lays out the rest of a row, from the stack in this position on. */
static void
lay_out(struct search *s, const struct arrangement *a, const uint8_t *row,
    int position)
{
	for (; position < 3; position++) {
		const uint8_t *minirow = &row[3 * (size_t)a->stack[position]];

		if ((minirow[0] | minirow[1] | minirow[2]) != 0)
			break;
		still_ties(s, position, 0);
	}
	if (position == 3) {
		sdk_buffer_add(s->ties, (const char *)a, sizeof *a);
		return;
	}

	const uint8_t *minirow = &row[3 * (size_t)a->stack[position]];

	for (uint32_t left = s->best[position] > 0 ? a->orders[position] : 0;
	     left != 0;) {
		uint32_t alike = left & -left;
		unsigned digits = arranged(minirow, sdk_bits_pop(&left));

		if (least_key(digits) > s->best[position])
			continue;

		struct arrangement next = *a;

		if (!still_ties(s, position, renamed(&next, digits)))
			continue;
		for (uint32_t others = left; others != 0;) {
			int order = sdk_bits_pop(&others);

			alike |= (uint32_t)(arranged(minirow, order) == digits)
			    << order;
		}
		left &= ~alike;
		next.orders[position] = (uint8_t)alike;
		lay_out(s, &next, row, position + 1);
	}
}

/* The rows that may come next: the rest of a begun band, or else any unused. */
static uint32_t
rows_allowed(uint32_t used)
{
	for (uint32_t band = 07; band <= 0700; band <<= 3)
		if ((used & band) != 0 && (used & band) != band)
			return band & ~used;
	return 0777 & ~used;
}

/*
 * Whether an unused row above it in its band is equal, and was tried already.
 */
static bool
has_twin_above(const struct search *s, const struct arrangement *a, int row)
{
	for (int above = row - row % 3; above < row; above++)
		if ((a->rows_used & sdk_bit(above)) == 0 &&
		    memcmp(s->cell[a->transposed][above],
		        s->cell[a->transposed][row], SIDE) == 0)
			return true;
	return false;
}

static void
try_row(struct search *s, const struct arrangement *a, int row)
{
	struct arrangement next = *a;

	next.rows_used |= (uint16_t)sdk_bit(row);
	if (!has_twin_above(s, a, row))
		lay_out(s, &next, s->cell[a->transposed][row], 0);
}

/* How many blanks a row can start with, given its stacks' counts and order. */
static int
leading_blanks(const int givens[3], int order)
{
	int blanks = 0;

	for (int i = 0; i < 3 && blanks == 3 * i; i++)
		blanks += 3 - givens[orders[order][i]];
	return blanks;
}

/* Only a row that starts with the most blanks can come first. */
static void
try_first_rows(struct search *s)
{
	int blanks[2 * SIDE][ORDERS], most = 0;

	for (int i = 0; i < 2 * SIDE; i++) {
		const uint8_t *row = s->cell[i / SIDE][i % SIDE];
		int givens[3];

		for (int stack = 0; stack < 3; stack++, row += 3)
			givens[stack] =
			    (row[0] != 0) + (row[1] != 0) + (row[2] != 0);
		for (int order = 0; order < ORDERS; order++) {
			blanks[i][order] = leading_blanks(givens, order);
			most =
			    blanks[i][order] > most ? blanks[i][order] : most;
		}
	}
	for (int i = 0; i < 2 * SIDE; i++) {
		for (int order = 0; order < ORDERS; order++) {
			if (blanks[i][order] < most)
				continue;

			struct arrangement a = { .transposed =
				                     (uint8_t)(i / SIDE),
				.orders = { 077, 077, 077 } };

			memcpy(a.stack, orders[order], sizeof a.stack);
			try_row(s, &a, i % SIDE);
		}
	}
}

static void
try_next_rows(struct search *s, const struct sdk_buffer *earlier)
{
	for (size_t at = 0; at < earlier->len;
	     at += sizeof(struct arrangement)) {
		struct arrangement a;

		memcpy(&a, earlier->data + at, sizeof a);
		for (uint32_t rows = rows_allowed(a.rows_used); rows != 0;)
			try_row(s, &a, sdk_bits_pop(&rows));
	}
}

bool
sdk_canon_form(const char *grid, char *form)
{
	struct sdk_buffer lists[2] = {
		{ 0 }
	}; /* of the last row and this one */
	struct search s;

	/* In a solution, all 23,328 arrangements of a first row would tie. */
	if (sdk_canon_full_form(grid, form))
		return true;
	for (int row = 0; row < SIDE; row++)
		for (int column = 0; column < SIDE; column++, grid++)
			s.cell[0][row][column] = s.cell[1][column][row] =
			    (uint8_t)((*grid != '.') * (*grid - '0'));

	for (int row = 0; row < SIDE; row++) {
		s.ties = &lists[row % 2];
		s.ties->len = 0;
		s.best[0] = s.best[1] = s.best[2] = NO_KEY;
		if (row == 0)
			try_first_rows(&s);
		else
			try_next_rows(&s, &lists[(row + 1) % 2]);
		if (s.ties->failed)
			break;
		for (int column = 0; column < SIDE; column++)
			*form++ = sdk_symbol(
			    (int)(s.best[column / 3] >> (8 - column % 3 * 4) &
			        15));
	}

	bool failed = lists[0].failed || lists[1].failed;

	sdk_buffer_free(&lists[0]);
	sdk_buffer_free(&lists[1]);
	return !failed;
}
