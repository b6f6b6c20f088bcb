/*
 * The implication graph of a classic board. Its candidates are numbered from 0,
 * by cell and then by digit, so that a set of them takes few words. In this
 * folder a literal is twice such a number, plus one if the candidate is on.
 *
 * A *choice* is the candidates of one cell, or those of one digit in a house:
 * exactly one of them is true. A candidate's *rivals* share a choice with it,
 * and so are weakly linked to it. A candidate that is on turns its rivals off,
 * and the last member of a choice that is not off turns on.
 */
#ifndef SDK_LOGIC_CHAINS_IMPLICATIONS_H
#define SDK_LOGIC_CHAINS_IMPLICATIONS_H

#include "logic/classic/geometry.h"
#include "logic/move.h"

enum {
	SDK_CANDIDATES = SDK_CLASSIC_CELLS * SDK_CLASSIC,
	SDK_LITERALS = 2 * SDK_CANDIDATES,
	SDK_CANDIDATE_WORDS = (SDK_CANDIDATES + 63) / 64,

	/* The cells' choices come first, and have the cells' numbers. */
	SDK_CHOICES = SDK_CLASSIC_CELLS + SDK_CLASSIC_HOUSES * SDK_CLASSIC,
	SDK_CHOICE_WORDS = (SDK_CHOICES + 63) / 64,
	SDK_CHOICES_EACH = 1 + SDK_HOUSE_KINDS,
	SDK_MOST_RIVALS = SDK_CLASSIC - 1 + SDK_PEERS,

	SDK_LIST_SLACK = 8, /* lists are copied in blocks of this length */

	/*
	 * A choice's count_xor is its number of members times this, plus the
	 * xor of their numbers. When the count is 1, the xor is the member.
	 */
	SDK_COUNT_UNIT = 1024
};

/* Its lists are in the order of the scale: cell, box, row, column. */
struct sdk_candidate {
	uint8_t cell, digit;
	uint8_t rival_count, rivals_in_cell;
	uint16_t choices[SDK_CHOICES_EACH];
	uint16_t rivals[SDK_MOST_RIVALS + SDK_LIST_SLACK];
};

struct sdk_choice {
	uint16_t count, members[SDK_CLASSIC + SDK_LIST_SLACK];
};

struct sdk_implications {
	struct sdk_board board;
	int count, words; /* of candidates; of a set of them */
	uint16_t count_xor[SDK_CHOICES];
	uint16_t number[SDK_CLASSIC_CELLS][SDK_CLASSIC];
	struct sdk_choice choices[SDK_CHOICES];
	struct sdk_candidate candidates[SDK_CANDIDATES];
};

/*
 * Builds the graph, without candidates that have no rival. It does nothing if
 * the candidates are as last time, so set `count` to -1 before the first call.
 */
void sdk_implications_build(
    struct sdk_implications *graph, const struct sdk_board *board);

/* These convert a literal and a choice to the terms of proof.h. */
int sdk_proof_literal(const struct sdk_implications *graph, int literal);
int sdk_choice_reason(int choice);

/* Adds to a move what a proved literal calls for: a fill or a removal. */
void sdk_literal_move(
    const struct sdk_implications *graph, int literal, struct sdk_move *move);

static inline bool
sdk_words_have(const uint64_t *words, int member)
{
	return words[(unsigned)member / 64] >> (unsigned)member % 64 & 1;
}

static inline void
sdk_words_add(uint64_t *words, int member)
{
	words[(unsigned)member / 64] |= UINT64_C(1) << (unsigned)member % 64;
}

/* Lists a set's members in rising order, and returns how many there are. */
static inline int
sdk_words_list(const uint64_t *words, int length, uint16_t *members)
{
	int count = 0;

	for (int i = 0; i < length; i++)
		for (uint64_t rest = words[i]; rest != 0; rest &= rest - 1)
			members[count++] =
			    (uint16_t)(64 * i + __builtin_ctzll(rest));
	return count;
}

#endif
