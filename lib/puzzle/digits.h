/*
 * A *digit* is a number from 1 to the grid's size, or 0 for a blank. Its
 * *symbol* is the character that stands for it in memory: '.', then '1' to '9'
 * and 'A' to 'P'. The stream spells it so too, unless a grid shifts its values.
 */
#ifndef SDK_PUZZLE_DIGITS_H
#define SDK_PUZZLE_DIGITS_H

#include "base/bits.h"

/* A set of digits. Bit 0 is digit 1, everywhere. */
typedef uint32_t sdk_digits;

static inline char
sdk_symbol(int digit)
{
	return ".123456789ABCDEFGHIJKLMNOP"[digit];
}

/* The inverse of sdk_symbol(). */
static inline int
sdk_digit(char symbol)
{
	if (symbol == '.')
		return 0;
	return symbol <= '9' ? symbol - '0' : symbol - 'A' + 10;
}

/* The set of just this digit, which is empty for a blank. */
static inline sdk_digits
sdk_digit_set(int digit)
{
	return UINT32_C(1) << digit >> 1;
}

static inline sdk_digits
sdk_symbol_set(char symbol)
{
	return sdk_digit_set(sdk_digit(symbol));
}

static inline sdk_digits
sdk_all_digits(int size)
{
	return sdk_bits_below(size);
}

/* The odd digits of a grid, or the even. */
static inline sdk_digits
sdk_digits_of_parity(int size, bool odd)
{
	return sdk_all_digits(size) & (odd ? 0x55555555U : 0xaaaaaaaaU);
}

/* The least digit of a set that is not empty. */
static inline int
sdk_digits_first(sdk_digits set)
{
	return sdk_bits_first(set) + 1;
}

/* The symbol of a set's only digit, or a blank if it has several or none. */
static inline char
sdk_symbol_of_set(sdk_digits set)
{
	return sdk_symbol(
	    set == 0 || sdk_bits_several(set) ? 0 : sdk_digits_first(set));
}

/* Removes the least digit and returns it. */
static inline int
sdk_digits_pop(sdk_digits *set)
{
	return sdk_bits_pop(set) + 1;
}

#endif
