/* Seeded random numbers that are the same on every machine: SplitMix64. */
#ifndef SDK_BASE_RANDOM_H
#define SDK_BASE_RANDOM_H

#include <stdint.h>

struct sdk_random {
	uint64_t state;
};

static inline uint64_t
sdk_random_next(struct sdk_random *random)
{
	uint64_t z = random->state += UINT64_C(0x9e3779b97f4a7c15);

	z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
	return z ^ z >> 31;
}

/* Returns one of a seed's independent streams. Nearby seeds share none. */
static inline struct sdk_random
sdk_random_stream(uint64_t seed, uint64_t stream)
{
	struct sdk_random random = { seed };

	random.state = sdk_random_next(&random) + stream;
	random.state = sdk_random_next(&random);
	return random;
}

/* From 0 to bound - 1. For a small bound the bias is negligible. */
static inline int
sdk_random_below(struct sdk_random *random, int bound)
{
	return (int)((sdk_random_next(random) >> 32) * (uint64_t)bound >> 32);
}

/* Fills an array with 0 to count - 1, in a random order. */
static inline void
sdk_random_order(struct sdk_random *random, uint16_t *order, int count)
{
	for (int i = 0; i < count; i++) {
		int other = sdk_random_below(random, i + 1);

		order[i] = 0; /* `other` may be i */
		order[i] = order[other];
		order[other] = (uint16_t)i;
	}
}

#endif
