/* All 54 pairs are worked on at once, with no branch that depends on a grid. */
#include "hunt/cycles.h"

enum { N = SDK_CLASSIC, ROW_PAIRS = 36, COLUMN_PAIRS = ROW_PAIRS + N };

/*
 * Bits 0 to 35 are the pairs of digits. Put the digits on a circle, and any two
 * are 1 to 4 steps apart. Each distance has nine bits, one for each start.
 */
#define APART(digit, steps)                                                    \
	((UINT64_C(1) << (digit) | UINT64_C(1) << ((digit) + N - (steps)) % N) \
	    << N * ((steps)-1))
#define OF_DIGIT(d) (APART(d, 1) | APART(d, 2) | APART(d, 3) | APART(d, 4))

static const uint64_t pairs_of_digit[N] = { OF_DIGIT(0), OF_DIGIT(1),
	OF_DIGIT(2), OF_DIGIT(3), OF_DIGIT(4), OF_DIGIT(5), OF_DIGIT(6),
	OF_DIGIT(7), OF_DIGIT(8) };

/* A pair of lines has the bit of the third line of its band or stack. */
static const uint64_t pairs_of_line[N] = { 06, 05, 03, 060, 050, 030, 0600,
	0500, 0300 };

/*
 * A cell's two edges, and the pairs that it belongs to in each: its row, for
 * pairs of digits; and its digit, for pairs of lines.
 */
struct membership {
	int edge[2];
	uint64_t pairs[2];
};

static inline struct membership
membership_of(int cell, char symbol)
{
	int row = cell / N, column = cell % N, digit = symbol - '1';

	return (struct membership){ { row, digit },
		{ pairs_of_digit[digit],
		    pairs_of_line[row] << ROW_PAIRS |
		        pairs_of_line[column] << COLUMN_PAIRS } };
}

/* Two edges are joined if they meet in a line that crosses them, or a box. */
static void
join_neighbours(struct sdk_cycles *cycles, const char *solution)
{
	uint64_t in_line[N][N] = { { 0 } }, in_stack[N][3] = { { 0 } };

	for (int row = 0; row < N; row++) {
#pragma GCC unroll 9
		for (int column = 0; column < N; column++) {
			int digit = *solution++ - '1';

			in_line[row][column] |= pairs_of_digit[digit];
			in_stack[row][column / 3] |= pairs_of_digit[digit];
			in_line[digit][column] |= pairs_of_line[row]
			    << ROW_PAIRS;
			in_line[digit][row] |= pairs_of_line[column]
			    << COLUMN_PAIRS;
		}
	}
#pragma GCC unroll 9
	for (int a = 0; a < N; a++) {
		for (int b = 0; b < a; b++) {
			uint64_t met = 0;

#pragma GCC unroll 9
			for (int i = 0; i < N; i++)
				met |= in_line[a][i] & in_line[b][i];
			for (int i = 0; i < 3 && a / 3 == b / 3; i++)
				met |= in_stack[a][i] & in_stack[b][i];
			cycles->joined[a][b] = cycles->joined[b][a] = met;
		}
		cycles->joined[a][a] = 0;
	}
}

/* Warshall's transitive closure. No edge is joined to itself. */
static void
join_paths(uint64_t joined[N][N])
{
	for (int via = 0; via < N; via++)
#pragma GCC unroll 9
		for (int a = 0; a < N; a++)
#pragma GCC unroll 9
			for (int b = 0; b < a; b++)
				joined[b][a] = joined[a][b] |=
				    joined[via][a] & joined[via][b];
}

void
sdk_cycles_find(struct sdk_cycles *cycles, const char *solution, bool full)
{
	join_neighbours(cycles, solution);
	join_paths(cycles->joined);
	for (int edge = 0; edge < N; edge++)
		cycles->given[edge] = cycles->given_twice[edge] =
		    full ? UINT64_MAX : 0;
}

void
sdk_cycles_toggle(struct sdk_cycles *cycles, int cell, char symbol, bool given)
{
	struct membership in = membership_of(cell, symbol);

	for (int i = 0; i < 2; i++) {
		uint64_t *once = &cycles->given[in.edge[i]];
		uint64_t *twice = &cycles->given_twice[in.edge[i]];
		uint64_t shared = in.pairs[i] & (given ? *once : *twice);

		*twice ^= shared;
		*once ^= in.pairs[i] & ~shared;
	}
}

bool
sdk_cycles_need(const struct sdk_cycles *cycles, int cell, char symbol)
{
	struct membership in = membership_of(cell, symbol);
	uint64_t alone = 0;

	for (int i = 0; i < 2; i++) {
		uint64_t others_given = cycles->given_twice[in.edge[i]];

#pragma GCC unroll 9
		for (int other = 0; other < N; other++)
			others_given |= cycles->joined[in.edge[i]][other] &
			    cycles->given[other];
		alone |= in.pairs[i] & ~others_given;
	}
	return alone != 0;
}
