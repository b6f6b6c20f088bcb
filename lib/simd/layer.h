/*
 * The vector layer: what a kernel may use beyond C's own operators.
 *
 * baseline.h, avx2.h and avx512.h each define LANES, include this file, and
 * implement it. A source file includes just one of them.
 */
#ifndef SDK_SIMD_LAYER_H
#define SDK_SIMD_LAYER_H

#include <stdint.h>

/* A call would pass vectors through memory, and a rolled loop would too. */
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")
#define ROLLED _Pragma("GCC unroll 1")

/* A vector is made of 128-bit parts, within which shuffles are cheap. */
enum { PART_LANES = 8, PARTS = LANES / PART_LANES };

typedef uint16_t vector __attribute__((vector_size(2 * LANES)));
typedef int16_t signed_vector __attribute__((vector_size(2 * LANES)));

/* These two compare lanes as signed numbers, which is all that SSE2 can do. */
INLINE vector minimum(vector a, vector b);
INLINE vector maximum(vector a, vector b);

/* a - b, or 0 where b is the greater. Unsigned. */
INLINE vector subtract_or_zero(vector a, vector b);

/* Each lane is `wanted` if x has any of it, else `otherwise`, a superset. */
INLINE vector wanted_if_any(vector x, vector wanted, vector otherwise);

/* Counts each lane's nine bits, times a weight: a multiple of 64 up to 1984. */
INLINE vector weigh_digits(vector x, int weight);

/* The set of the lanes that hold 0. */
INLINE uint32_t zero_lanes(vector x);

/* In each part: a0 b0 a1 b1 a2 b2 a3 b3, and the same from a4 b4. */
INLINE vector interleave_low(vector a, vector b);
INLINE vector interleave_high(vector a, vector b);

/* These load or store each part at an address of its own. */
INLINE vector load_parts(const void *const at[PARTS]);
INLINE void store_parts(void *const at[PARTS], vector x);

/*
 * These convert this many cells of a 9x9 from symbols to sets of digits, where
 * a blank has all nine; and from sets of one digit back to symbols.
 */
enum { SYMBOLS = 32 };

INLINE void symbols_to_sets(uint16_t *sets, const char *symbols);
INLINE void sets_to_symbols(char *symbols, const uint16_t *sets);

INLINE vector
broadcast(int value)
{
	return (vector){ 0 } + (uint16_t)value;
}

#endif
