/* A table with linear probing, of a power of two slots, at most half full. */
#include "generate/puzzle_set.h"

#include <stdlib.h>

#include "base/random.h"

enum { FIRST_CAPACITY = 512 };

static uint64_t
hash_of(struct sdk_span cells)
{
	struct sdk_random mixer = { 0 };

	for (size_t i = 0; i < cells.len; i++)
		mixer.state = sdk_random_next(&mixer) ^ (uint8_t)cells.text[i];
	return sdk_random_next(&mixer) | UINT64_C(1) << 63;
}

/* Returns the slot with the hash, or else the free one where it belongs. */
static uint64_t *
slot_for(const struct sdk_puzzle_set *set, uint64_t hash)
{
	size_t last = set->capacity - 1, i = (size_t)hash & last;

	while (set->hashes[i] != 0 && set->hashes[i] != hash)
		i = (i + 1) & last;
	return &set->hashes[i];
}

static bool
grow(struct sdk_puzzle_set *set)
{
	struct sdk_puzzle_set larger = { .count = set->count,
		.capacity =
		    set->count > 0 ? 2 * set->capacity : FIRST_CAPACITY };

	larger.hashes = calloc(larger.capacity, sizeof *larger.hashes);
	if (larger.hashes == NULL)
		return false;
	for (size_t i = 0; i < set->capacity; i++)
		if (set->hashes[i] != 0)
			*slot_for(&larger, set->hashes[i]) = set->hashes[i];
	free(set->hashes);
	*set = larger;
	return true;
}

bool
sdk_puzzle_set_add(struct sdk_puzzle_set *set, struct sdk_span cells)
{
	if (set->failed || (set->count == set->capacity / 2 && !grow(set))) {
		set->failed = true;
		return false;
	}

	uint64_t hash = hash_of(cells), *slot = slot_for(set, hash);
	bool is_new = *slot == 0;

	*slot = hash;
	set->count += is_new;
	return is_new;
}

void
sdk_puzzle_set_free(struct sdk_puzzle_set *set)
{
	free(set->hashes);
	*set = (struct sdk_puzzle_set){ 0 };
}
