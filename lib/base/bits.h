/* Bit sets in one word, and a few other things that C11 lacks. */
#ifndef SDK_BASE_BITS_H
#define SDK_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

#define SDK_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Has the compiler check a printf format and its arguments. */
#define SDK_PRINTF(at, first) __attribute__((format(printf, at, first)))

static inline uint32_t
sdk_bit(int index)
{
	return UINT32_C(1) << index;
}

/* The set of 0 to count - 1, for a count of at most 32. */
static inline uint32_t
sdk_bits_below(int count)
{
	return (uint32_t)((UINT64_C(1) << count) - 1);
}

/* The least member of a set that is not empty. */
static inline int
sdk_bits_first(uint32_t set)
{
	return __builtin_ctz(set);
}

/* Removes the least member and returns it. */
static inline int
sdk_bits_pop(uint32_t *set)
{
	int first = sdk_bits_first(*set);

	*set &= *set - 1;
	return first;
}

static inline bool
sdk_bits_several(uint32_t set)
{
	return (set & (set - 1)) != 0;
}

/* This is written out, since on baseline x86 the builtin is a library call. */
static inline int
sdk_bits_count(uint32_t set)
{
	set -= set >> 1 & 0x55555555;
	set = (set & 0x33333333) + (set >> 2 & 0x33333333);
	return (int)(((set + (set >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

static inline int
sdk_bits_count64(uint64_t set)
{
	set -= set >> 1 & 0x5555555555555555;
	set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
	return (int)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) *
	        0x0101010101010101 >>
	    56);
}

#endif
