/* Each set is one bit of a word for each orbit, so 64 are handled at once. */
#include "hunt/unavoidable.h"

#include <string.h>

#include "base/bits.h"
#include "puzzle/rules.h"

enum {
	WIDE = 4,  /* sets with this many open orbits or more count alike */
	STRIDE = 4 /* words at a time, which compilers turn into vectors */
};

static int
vacant_slot(struct sdk_unavoidables *store)
{
	for (int i = 0; i < SDK_STORE_WORDS; i++)
		if (~store->filled.word[i] != 0)
			return 64 * i + __builtin_ctzll(~store->filled.word[i]);
	store->next_victim = (store->next_victim + 1) % (64 * SDK_STORE_WORDS);
	return store->next_victim;
}

/* Drops the supersets of a new set. Returns false if it has a stored subset. */
static bool
make_way(struct sdk_unavoidables *store, const bool *member)
{
	for (int i = 0; i < store->words; i++) {
		uint64_t supersets = store->filled.word[i], subsets = supersets;

		for (int orbit = 0; orbit < store->orbits; orbit++) {
			uint64_t holding = store->holding[orbit].word[i];
			uint64_t all_or_none = -(uint64_t)member[orbit];

			supersets &= holding | ~all_or_none;
			subsets &= ~holding | all_or_none;
		}
		if (subsets != 0)
			return false;
		store->filled.word[i] &= ~supersets;
	}
	return true;
}

void
sdk_unavoidables_add(struct sdk_unavoidables *store, const bool *member)
{
	if (!make_way(store, member))
		return;

	int slot = vacant_slot(store), i = slot / 64;
	uint64_t bit = UINT64_C(1) << slot % 64;

	store->filled.word[i] |= bit;
	store->words += i == store->words ? STRIDE : 0;
	for (int orbit = 0; orbit < store->orbits; orbit++) {
		uint64_t *holding = &store->holding[orbit].word[i];

		*holding = member[orbit] ? *holding | bit : *holding & ~bit;
	}
}

static inline void
add_to_tally(uint64_t over[][STRIDE], const uint64_t *holding, int most)
{
#pragma GCC unroll 4
	for (int n = most - 1; n >= 0; n--) {
#pragma GCC unroll 4
		for (int i = 0; i < STRIDE; i++)
			over[n][i] |=
			    holding[i] & (n > 0 ? over[n - 1][i] : UINT64_MAX);
	}
}

/*
 * For each n below `most`, over[n] gets the sets that hold more than n of the
 * counted orbits.
 */
static inline void
tally(const struct sdk_unavoidables *store, const bool *counted,
    struct sdk_set_mask *over, int most)
{
	const struct sdk_set_mask *holding[SDK_MAX_CELLS];
	int count = 0;

	for (int orbit = 0; orbit < store->orbits; orbit++) {
		holding[count] = &store->holding[orbit];
		count += counted[orbit];
	}
	for (int at = 0; at < store->words; at += STRIDE) {
		uint64_t sum[WIDE][STRIDE] = { { 0 } };

		for (int i = 0; i < count; i++)
			add_to_tally(sum, &holding[i]->word[at], most);
#pragma GCC unroll 4
		for (int n = 0; n < most; n++)
			memcpy(&over[n].word[at], sum[n], sizeof sum[n]);
	}
}

/* Returns whether any set is left. */
static bool
subtract(const struct sdk_unavoidables *store, struct sdk_set_mask *left,
    const struct sdk_set_mask *sets, const struct sdk_set_mask *without)
{
	uint64_t any = 0;

	for (int i = 0; i < store->words; i++)
		any |= left->word[i] = sets->word[i] & ~without->word[i];
	return any != 0;
}

void
sdk_unavoidables_survey(const struct sdk_unavoidables *store, const bool *kept,
    const bool *open, struct sdk_survey *survey)
{
	struct sdk_set_mask over[WIDE], unhit;

	tally(store, kept, over, 2);
	for (int i = 0; i < store->words; i++)
		survey->hit_once.word[i] =
		    store->filled.word[i] & over[0].word[i] & ~over[1].word[i];
	survey->outlook = SDK_ALL_HIT;
	if (!subtract(store, &unhit, &store->filled, &over[0]))
		return;

	int width = 0;

	tally(store, open, over, WIDE);
	while (width < WIDE &&
	    !subtract(store, &survey->narrowest, &unhit, &over[width]))
		width++;
	if (width == WIDE)
		survey->narrowest = unhit;
	survey->outlook = width == 0 ? SDK_UNHITTABLE
	    : width == 1             ? SDK_FORCED
	                             : SDK_CHOICE;
}

bool
sdk_any_holds(const struct sdk_unavoidables *store,
    const struct sdk_set_mask *sets, int orbit)
{
	uint64_t any = 0;

	for (int at = 0; at < store->words; at += STRIDE)
#pragma GCC unroll 4
		for (int i = at; i < at + STRIDE; i++)
			any |= sets->word[i] & store->holding[orbit].word[i];
	return any != 0;
}

int
sdk_count_holding(const struct sdk_unavoidables *store,
    const struct sdk_set_mask *sets, int orbit)
{
	int count = 0;

	for (int i = 0; i < store->words; i++)
		if (sets->word[i] != 0)
			count += sdk_bits_count64(
			    sets->word[i] & store->holding[orbit].word[i]);
	return count;
}
