/*
 * A *domains* is the candidates at one node of a search, and what has yet to
 * follow from them. Whatever returns false has met a dead end.
 */
#ifndef SDK_MODEL_PROPAGATE_DOMAINS_H
#define SDK_MODEL_PROPAGATE_DOMAINS_H

#include "model/model.h"

struct sdk_domains {
	const struct sdk_model *model;
	sdk_mask *masks;
	uint64_t *scratch; /* as much as the model asks for */
	unsigned changes;

	/* Sets of a network's constraints, of so many words: 0 without one. */
	size_t words;
	const uint64_t *watchers; /* as in the network */
	uint64_t *pending;        /* those whose cells have changed */

	/* Once it is late, a dead end means nothing. */
	double deadline;
	bool is_late;
	unsigned sweeps; /* to look at the clock now and then */

	/* Of a dead end. If it is NULL, a filled peer emptied that cell. */
	const struct sdk_constraint *failed;
	int emptied;

	/* Filled cells whose peers may still have their digits. */
	int placed_count;
	sdk_cell placed[SDK_MAX_CELLS + 1];
};

/* It has no network and no deadline, and no filled cell waits. */
static inline void
sdk_domains_init(struct sdk_domains *domains, const struct sdk_model *model,
    sdk_mask *masks, uint64_t *scratch)
{
	memset(domains, 0, offsetof(struct sdk_domains, placed));
	domains->model = model;
	domains->masks = masks;
	domains->scratch = scratch;
}

/* Has the constraints on a cell, and its peers if it is filled, hear of it. */
static inline void
sdk_domains_touch(struct sdk_domains *domains, int cell)
{
	bool is_filled = !sdk_bits_several(domains->masks[cell]);
	size_t words = domains->words;
	size_t first = (size_t)(2 * cell + is_filled) * words;

	for (size_t i = 0; i < words; i++)
		domains->pending[i] |= domains->watchers[first + i];
	domains->changes++;
	domains->placed[domains->placed_count] = (sdk_cell)cell;
	domains->placed_count += is_filled;
}

/* Leaves a cell only those of its candidates. */
static inline bool
sdk_domains_keep(struct sdk_domains *domains, int cell, uint32_t digits)
{
	sdk_mask kept = (sdk_mask)(domains->masks[cell] & digits);

	if (kept == domains->masks[cell])
		return true;
	if (kept == 0)
		return false;
	domains->masks[cell] = kept;
	sdk_domains_touch(domains, cell);
	return true;
}

/* Takes some digits from every cell that sees all of some others. */
static inline bool
sdk_domains_eliminate_from_peers(struct sdk_domains *domains,
    const sdk_cell *cells, int count, uint32_t digits)
{
	const struct sdk_cell_set *peers = domains->model->peers;

	for (int word = 0; word < peers->words; word++) {
		uint64_t seeing = UINT64_MAX;

		for (int i = 0; i < count; i++)
			seeing &= peers[cells[i]].word[word];
		for (; seeing != 0; seeing &= seeing - 1) {
			int cell = 64 * word + __builtin_ctzll(seeing);

			if ((domains->masks[cell] & digits) != 0 &&
			    !sdk_domains_keep(domains, cell, ~digits))
				return false;
		}
	}
	return true;
}

/* The candidates of any of the cells. */
static inline uint32_t
sdk_domains_union(
    const struct sdk_domains *domains, const sdk_cell *cells, int count)
{
	uint32_t digits = 0;

	for (int i = 0; i < count; i++)
		digits |= domains->masks[cells[i]];
	return digits;
}

/* A filled cell's mask, or 0 for any other. */
static inline uint32_t
sdk_if_single(uint32_t mask)
{
	return sdk_bits_several(mask) ? 0 : mask;
}

#endif
