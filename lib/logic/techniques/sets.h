/*
 * A *nine* is nine small sets side by side, such as the places of each digit in
 * a house. A question is put to all at once, and its answer is the set of those
 * that say yes. Every CPU's vectors hold eight, so a nine is two that overlap.
 */
#ifndef SDK_LOGIC_TECHNIQUES_NINE_H
#define SDK_LOGIC_TECHNIQUES_NINE_H

#include <string.h>

#include "logic/board.h"

typedef uint16_t sdk_eight __attribute__((vector_size(16)));

struct sdk_nine {
	sdk_eight low, high; /* sets 0 to 7, and 1 to 8 */
};

static inline struct sdk_nine
sdk_nine_of(const uint16_t *sets)
{
	struct sdk_nine nine;

	memcpy(&nine.low, sets, sizeof nine.low);
	memcpy(&nine.high, sets + 1, sizeof nine.high);
	return nine;
}

static inline struct sdk_nine
sdk_nine_union(struct sdk_nine a, struct sdk_nine b)
{
	return (struct sdk_nine){ a.low | b.low, a.high | b.high };
}

/* Each set without its least member. */
static inline struct sdk_nine
sdk_nine_rest(struct sdk_nine n)
{
	return (struct sdk_nine){ n.low & (n.low - 1), n.high & (n.high - 1) };
}

/* Gives one more member, from 0 up, to each tally whose set is not empty. */
static inline struct sdk_nine
sdk_nine_tally(struct sdk_nine tally, struct sdk_nine sets)
{
	tally.low += (tally.low + 1) & (sdk_eight)(sets.low != 0);
	tally.high += (tally.high + 1) & (sdk_eight)(sets.high != 0);
	return tally;
}

/* Those that are empty in a, and not in b. */
static inline uint32_t
sdk_nine_emptied(struct sdk_nine a, struct sdk_nine b)
{
	const sdk_eight low = { 1, 2, 4, 8, 16, 32, 64, 128 },
	                high = { 0, 0, 0, 0, 0, 0, 0, 256 };
	sdk_eight bits = ((sdk_eight)((a.low == 0) & ~(b.low == 0)) & low) |
	    ((sdk_eight)((a.high == 0) & ~(b.high == 0)) & high);
	uint64_t half[2];

	/* The product adds up four lanes in its top one. */
	memcpy(half, &bits, sizeof half);
	return (uint32_t)((half[0] | half[1]) * 0x0001000100010001 >> 48);
}

/* Those with just one member. */
static inline uint32_t
sdk_nine_singles(struct sdk_nine nine)
{
	return sdk_nine_emptied(sdk_nine_rest(nine), nine);
}

/* Those with from two to `most` members, which is at most four. */
static inline uint32_t
sdk_nine_few(struct sdk_nine nine, int most)
{
	struct sdk_nine several = sdk_nine_rest(nine),
	                over = sdk_nine_rest(several);

	if (most > 2)
		over = sdk_nine_rest(over);
	if (most > 3)
		over = sdk_nine_rest(over);
	return sdk_nine_emptied(over, several);
}

/* Those that have any member of a set. */
static inline uint32_t
sdk_nine_meeting(struct sdk_nine nine, uint32_t set)
{
	return sdk_nine_emptied((struct sdk_nine){ { 0 }, { 0 } },
	    (struct sdk_nine){
	        nine.low & (uint16_t)set, nine.high & (uint16_t)set });
}

#endif
