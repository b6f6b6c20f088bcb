/*
 * The argument of a classic 9x9's forcing chain, as data. A *literal* says that
 * a candidate is on (true) or off (false):
 *
 *      literal = (cell * 9 + digit) * 2 + on
 *
 * A link derives a literal from earlier ones, its causes. A proof is one or
 * more chains of links, end to end, each of which starts with an assumed
 * literal.
 */
#ifndef SDK_LOGIC_PROOF_H
#define SDK_LOGIC_PROOF_H

#include "base/buffer.h"
#include "logic/classic/geometry.h"

enum { SDK_MOST_CAUSES = 2 * SDK_CLASSIC };

/*
 * Why a literal follows. A value below these is a house's number, and means
 * that the candidate is on because it is its digit's last place there.
 */
enum sdk_link_reason {
	SDK_LAST_DIGIT = SDK_CLASSIC_HOUSES, /* on, as its cell's last digit */
	SDK_RIVAL,                           /* off, because its cause is on */
	SDK_ASSUMED,

	/* Off, because of a pattern that its causes bring about. */
	SDK_BY_LOCKING,
	SDK_BY_NAKED_PAIR,
	SDK_BY_HIDDEN_PAIR
};

struct sdk_link {
	uint16_t literal, reason;
	uint16_t cause[SDK_MOST_CAUSES], cause_count;
};

/* All zeros is an empty proof. Its owner frees `link`. */
struct sdk_proof {
	struct sdk_link *link;
	size_t count, capacity;
	bool failed; /* set if memory failed, so that links are missing */
};

static inline void
sdk_proof_add(struct sdk_proof *proof, const struct sdk_link *link)
{
	struct sdk_link *links = sdk_array_grow(
	    proof->link, &proof->capacity, proof->count + 1, sizeof *links);

	if (links == NULL) {
		proof->failed = true;
		return;
	}
	proof->link = links;
	links[proof->count++] = *link;
}

static inline int
sdk_literal(int cell, int digit, bool on)
{
	return (cell * SDK_CLASSIC + digit) * 2 + on;
}

static inline int
sdk_literal_cell(int literal)
{
	return (int)((unsigned)literal / (2 * SDK_CLASSIC));
}

static inline int
sdk_literal_digit(int literal)
{
	return (int)((unsigned)literal / 2 % SDK_CLASSIC);
}

static inline bool
sdk_literal_is_on(int literal)
{
	return literal & 1;
}

#endif
