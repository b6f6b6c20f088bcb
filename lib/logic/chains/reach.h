/*
 * Finds which literals lead to their opposites by static links, and in how many
 * nodes. It follows every assumption at once, using sets of candidates, so that
 * the slower search link by link runs only where it will succeed.
 */
#ifndef SDK_LOGIC_CHAINS_REACH_H
#define SDK_LOGIC_CHAINS_REACH_H

#include "logic/chains/implications.h"

/* Links within a cell, and links between the places of one digit. */
enum { SDK_Y_LINKS = 1, SDK_X_LINKS = 2, SDK_ALL_LINKS = 3 };

/* Like a bignum, a set of candidates is cut into register-sized *limbs*. */
typedef uint64_t sdk_limb __attribute__((vector_size(16)));
enum {
	SDK_LIMB_BITS = 128,
	SDK_LIMBS = (SDK_CANDIDATES + SDK_LIMB_BITS - 1) / SDK_LIMB_BITS
};

/* Lists the candidates in the limb of this index, and counts them. */
int sdk_limb_list(sdk_limb limb, int index, uint16_t *members);

/*
 * A candidate's *conjugates* are strongly linked to it: they are on if it is
 * off. It is *linked* if it has any. Only linked ones can be inside a chain.
 */
struct sdk_links {
	uint8_t conjugate_count, onward_count;
	uint16_t conjugates[SDK_CHOICES_EACH]; /* padded with the first */
	uint16_t choices[SDK_CHOICES_EACH];
	uint16_t onward[SDK_MOST_RIVALS + 1]; /* its linked rivals */
};

struct sdk_reach {
	const struct sdk_implications *graph;
	int kinds, limbs;
	int linked_count;
	uint16_t linked[SDK_CANDIDATES + 1];
	sdk_limb all_linked[SDK_LIMBS];
	struct sdk_links links[SDK_CANDIDATES];

	/* The onward lists again, end to end, as one loop predicts better. */
	int pair_count;
	struct {
		uint16_t on, off;
	} pairs[SDK_CANDIDATES * SDK_MOST_RIVALS + 1];

	/* The length so far, and each literal's shortest refutation, or 0. */
	int length;
	uint16_t chain[SDK_LITERALS];
	bool has_chain;

	/*
	 * By linked candidate: its rivals, and what is off if it is on, or if
	 * it is off.
	 */
	sdk_limb rivals[SDK_LIMBS][SDK_CANDIDATES];
	sdk_limb if_on[SDK_CANDIDATES], if_off[SDK_LIMBS][SDK_CANDIDATES];
	bool has_victim[SDK_CANDIDATES];
};

void sdk_reach_start(
    struct sdk_reach *reach, const struct sdk_implications *graph, int kinds);

/* Fills in `onward` and `rivals` for a candidate that is not linked. */
void sdk_reach_list_onward(struct sdk_reach *reach, int number);

/* Lengthens all chains by two nodes. Returns whether any reached more. */
bool sdk_reach_extend(struct sdk_reach *reach);

/* Marks each candidate that may be on a cycle, so far, that has a victim. */
void sdk_reach_cycles(const struct sdk_reach *reach, bool *on_cycle);

/* Whether one candidate's set, in `rivals` or `if_off`, has another. */
static inline bool
sdk_limbs_have(const sdk_limb sets[][SDK_CANDIDATES], int owner, int member)
{
	unsigned bit = (unsigned)member % SDK_LIMB_BITS;

	return sets[member / SDK_LIMB_BITS][owner][bit / 64] >> bit % 64 & 1;
}

#endif
