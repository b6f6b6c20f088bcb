/*
 * A cell's *domain* is the mask of digits that it may still take. Propagation
 * narrows the domains of one search node. A function here, or a propagator,
 * returns false at a dead end: when a domain would become empty.
 */
#ifndef SDK_MODEL_PROPAGATE_DOMAINS_H
#define SDK_MODEL_PROPAGATE_DOMAINS_H

#include "model/model.h"

/* Masks are read this many at a time, so an array of them must be padded. */
enum { SDK_MASKS_AT_ONCE = 8 };

/* An automaton's last step at one place in its word. It starts as all zeros. */
struct sdk_step_memo {
	uint64_t from, reached; /* the layers of the forward pass */
	uint64_t live, kept;    /* those of the backward pass */
	uint32_t symbols, used;
};

struct sdk_domains {
	const struct sdk_model *model;
	sdk_mask *masks;
	uint64_t *scratch;           /* the model's scratch_words */
	struct sdk_step_memo *memos; /* the model's memo_count, or NULL */
	unsigned changes;

	/* Bit sets of a network's constraints. Without one, `words` is 0. */
	size_t words;
	const uint64_t *watchers; /* as in the network */
	uint64_t *pending;        /* those to propagate again */

	/* Once `is_late` is set, a false result does not prove a dead end. */
	double deadline;
	bool is_late;
	unsigned sweeps; /* counted, to read the clock now and then */

	/* A dead end's constraint, or else the cell that a peer emptied. */
	const struct sdk_constraint *failed;
	int emptied;

	/* Filled cells whose peers may still have their digits. */
	int placed_count;
	sdk_cell placed[SDK_MAX_CELLS + 1];
};

/* Starts with no network, no deadline and nothing pending. */
static inline void
sdk_domains_init(struct sdk_domains *domains, const struct sdk_model *model,
    sdk_mask *masks, uint64_t *scratch)
{
	memset(domains, 0, offsetof(struct sdk_domains, placed));
	domains->model = model;
	domains->masks = masks;
	domains->scratch = scratch;
}

/* Schedules a changed cell's constraints, and its peers if it is filled. */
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

/* Narrows a cell's domain to these digits. */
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

/* Removes digits from each cell that is a peer of all the listed cells. */
bool sdk_eliminate_from_peers(struct sdk_domains *domains,
    const sdk_cell *cells, int count, uint32_t digits);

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

/* Returns the mask if it has one digit, and otherwise 0. */
static inline uint32_t
sdk_if_single(uint32_t mask)
{
	return sdk_bits_several(mask) ? 0 : mask;
}

#endif
