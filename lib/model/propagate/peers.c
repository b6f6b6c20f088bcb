/*
 * Removing digits from the peers of some cells. Few peers still have the digit,
 * and a branch on each could not be predicted. So vectors find every cell that
 * has it, and the peers are picked from that set.
 */
#include "model/propagate/propagate.h"
#include "simd/baseline.h"

_Static_assert(SDK_MASKS_AT_ONCE == (int)LANES, "a mask for each lane");
_Static_assert(SDK_MAX_CELLS % LANES == 0, "an array for any grid is padded");

/* One word of the set of cells that have one of the digits, and of padding. */
INLINE uint64_t
find_holders(const struct sdk_domains *domains, int word, uint32_t digits)
{
	int count = domains->model->cells - 64 * word;
	const sdk_mask *first = &domains->masks[64 * (size_t)word];
	uint64_t lacking = 0;

	UNROLLED
	for (int i = 0; i < 64; i += LANES) {
		vector masks;

		memcpy(&masks, first + i, sizeof masks);
		lacking |= (uint64_t)zero_lanes(masks & (sdk_mask)digits) << i;
		if (i + LANES >= count)
			break;
	}
	return ~lacking;
}

INLINE bool
eliminate(struct sdk_domains *domains, const sdk_cell *cells, int count,
    uint32_t digits)
{
	const struct sdk_cell_set *peers = domains->model->peers;

	for (int word = 0; word < peers->words; word++) {
		uint64_t hits = find_holders(domains, word, digits);

		for (int i = 0; i < count; i++)
			hits &= peers[cells[i]].word[word];
		for (; hits != 0; hits &= hits - 1) {
			int peer = 64 * word + __builtin_ctzll(hits);

			if (!sdk_domains_keep(domains, peer, ~digits)) {
				domains->emptied = peer;
				return false;
			}
		}
	}
	return true;
}

bool
sdk_eliminate_from_peers(struct sdk_domains *domains, const sdk_cell *cells,
    int count, uint32_t digits)
{
	return eliminate(domains, cells, count, digits);
}

bool
sdk_propagate_peers(struct sdk_domains *domains)
{
	domains->failed = NULL;
	while (domains->placed_count > 0) {
		sdk_cell cell = domains->placed[--domains->placed_count];

		if (!eliminate(domains, &cell, 1, domains->masks[cell]))
			return false;
	}
	return true;
}
