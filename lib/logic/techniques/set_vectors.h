/*
 * Tests on a whole list of small sets at once, such as each digit's places in a
 * house. Bit i of a result says whether set i passed. Every CPU's vectors hold
 * four sets, so a list is padded with empty ones to a multiple of four, which
 * is its stride.
 */
#ifndef SDK_LOGIC_TECHNIQUES_SET_VECTORS_H
#define SDK_LOGIC_TECHNIQUES_SET_VECTORS_H

#include <string.h>

#include "logic/board.h"

enum { SDK_VECTOR_SETS = 4, SDK_LONGEST_STRIDE = 28, SDK_CLASSIC_STRIDE = 12 };

typedef uint32_t sdk_four __attribute__((vector_size(16)));

/* For code that is also compiled with the classic stride as a constant. */
#define SDK_SPECIALIZED static inline __attribute__((always_inline))

SDK_SPECIALIZED sdk_four
sdk_four_at(const uint32_t *sets)
{
	sdk_four four;

	memcpy(&four, sets, sizeof four);
	return four;
}

/* Each set without its least member. */
SDK_SPECIALIZED sdk_four
sdk_four_rest(sdk_four sets)
{
	return sets & (sets - 1);
}

/* Turns the results for sets `first` to `first` + 3 into their bits. */
SDK_SPECIALIZED sdk_four
sdk_four_answers(sdk_four test, int first)
{
	return test & (sdk_four){ 1, 2, 4, 8 } << first;
}

SDK_SPECIALIZED uint32_t
sdk_four_union(sdk_four four)
{
	uint64_t half[2];

	memcpy(half, &four, sizeof half);
	half[0] |= half[1];
	return (uint32_t)(half[0] | half[0] >> 32);
}

/* The sets with from `least` (1 or 2) to `most` (at most 4) members. */
SDK_SPECIALIZED uint32_t
sdk_sets_sized(const uint32_t *sets, int stride, int least, int most)
{
	sdk_four answers = { 0 };

#pragma GCC unroll 3
	for (int i = 0; i < stride; i += SDK_VECTOR_SETS) {
		sdk_four all = sdk_four_at(sets + i), rest = sdk_four_rest(all);
		sdk_four over = most > 1 ? sdk_four_rest(rest) : rest;

		if (most > 2)
			over = sdk_four_rest(over);
		if (most > 3)
			over = sdk_four_rest(over);
		answers |= sdk_four_answers(
		    (sdk_four)((over == 0) & ~((least > 1 ? rest : all) == 0)),
		    i);
	}
	return sdk_four_union(answers);
}

/* The sets that share a member with `set`. */
SDK_SPECIALIZED uint32_t
sdk_sets_meeting(const uint32_t *sets, int stride, uint32_t set)
{
	sdk_four answers = { 0 };

#pragma GCC unroll 3
	for (int i = 0; i < stride; i += SDK_VECTOR_SETS)
		answers |= sdk_four_answers(
		    (sdk_four)((sdk_four_at(sets + i) & set) != 0), i);
	return sdk_four_union(answers);
}

#endif
