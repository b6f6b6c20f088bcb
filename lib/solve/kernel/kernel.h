/*
 * The vector kernel of the 9x9 search. A *lane* is one 16-bit element of a
 * vector, and works on one search node. A *round* advances every lane once.
 *
 * Between rounds a node is 81 sets of candidates in a row, which suits the
 * search. A round transposes its nodes, so that a vector is one cell of every
 * node and no instruction depends on any one puzzle:
 *
 *                  r1c1 r1c2 ... r9c9                lane 0  1  2 ...
 *      from[0] ->   a0   a1  ...  a80        r1c1:       a0 b0 c0 ...
 *      from[1] ->   b0   b1  ...  b80   ==>  r1c2:       a1 b1 c1 ...
 *      from[2] ->   c0   c1  ...  c80        r1c3:       a2 b2 c2 ...
 *
 * It then propagates, transposes back, and reports on each node. A node's
 * result does not depend on the other lanes, or on the instruction set.
 *
 * The code is in round.h and the headers that it includes. baseline.c, avx2.c
 * and avx512.c each compile it over their own vector layer from simd/.
 */
#ifndef SDK_SOLVE_KERNEL_KERNEL_H
#define SDK_SOLVE_KERNEL_KERNEL_H

#include <stdbool.h>
#include <stdint.h>

enum {
	SDK_MAX_LANES = 32,
	SDK_ALL_DIGITS = 0x1ff,
	SDK_NODE_CELLS = 88 /* 81, padded for transposing eight at a time */
};

struct sdk_node {
	_Alignas(64) uint16_t cell[SDK_NODE_CELLS]; /* bit 0 is digit 1 */

	/* For the search: the cell it guessed, and the candidates to try. */
	uint16_t guessed, untried;
};

struct sdk_round {
	/* Input. Idle lanes are computed too, so they also need nodes. */
	struct sdk_node *from[SDK_MAX_LANES], *to[SDK_MAX_LANES];
	uint32_t busy;
	uint32_t triads; /* the lanes in which to apply triads.h too */
	bool shallow;    /* sweep less, and guess sooner */

	/* Output. A busy lane in none of these is still making progress. */
	uint32_t dead, solved, stuck;
	uint32_t deadly; /* stuck lanes that have exactly two solutions */
	uint16_t guess[SDK_MAX_LANES]; /* the best cell of each stuck lane */
};

struct sdk_kernel {
	int lanes;
	void (*load)(
	    struct sdk_node *node, const char *cells, const uint32_t *marks);
	void (*store)(char *solution, const struct sdk_node *node);
	void (*advance)(struct sdk_round *round);

	/*
	 * NULL, or the fast path of skim.h. It takes a puzzle for each lane,
	 * and returns the lanes that it solved without a guess. It writes only
	 * their solutions, and skips any whose pointer is NULL.
	 */
	uint32_t (*skim)(const char *const puzzles[], char *const solutions[]);
};

extern const struct sdk_kernel sdk_kernel_baseline;
#ifdef __x86_64__
extern const struct sdk_kernel sdk_kernel_avx2, sdk_kernel_avx512;
#endif

#endif
