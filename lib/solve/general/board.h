/*
 * A *board* is the candidates at one node of a search, and what has yet to
 * follow from them. Whatever returns false has met a dead end.
 */
#ifndef SDK_SOLVE_GENERAL_BOARD_H
#define SDK_SOLVE_GENERAL_BOARD_H

#include "solve/general/network.h"

struct sdk_masks {
	const struct sdk_network *network;
	sdk_mask *masks;
	uint64_t *stale; /* the demands whose cells have changed */

	/* Filled cells whose peers may still have their digits. */
	int placed_count;
	uint16_t placed[SDK_MAX_CELLS + 1];

	const struct sdk_demand *culprit; /* of a dead end; NULL for a peer */
	int emptied;
};

/* Has the demands on a cell, and its peers if it is filled, hear of it. */
static inline void
sdk_board_touch(struct sdk_masks *board, int cell)
{
	size_t words = board->network->words;
	const uint64_t *watchers =
	    board->network->watchers + (size_t)cell * words;

	for (size_t i = 0; i < words; i++)
		board->stale[i] |= watchers[i];
	board->placed[board->placed_count] = (uint16_t)cell;
	board->placed_count += !sdk_bits_several(board->masks[cell]);
}

/* Leaves a cell only those of its candidates. */
static inline bool
sdk_board_keep(struct sdk_masks *board, int cell, uint32_t digits)
{
	sdk_mask kept = (sdk_mask)(board->masks[cell] & digits);

	if (kept == board->masks[cell])
		return true;
	if (kept == 0)
		return false;
	board->masks[cell] = kept;
	sdk_board_touch(board, cell);
	return true;
}

/* The candidates of any of the cells. */
static inline uint32_t
sdk_board_union(const struct sdk_masks *board, const uint8_t *cells, int count)
{
	uint32_t digits = 0;

	for (int i = 0; i < count; i++)
		digits |= board->masks[cells[i]];
	return digits;
}

/* A filled cell's mask, or 0 for any other. */
static inline uint32_t
sdk_if_single(uint32_t mask)
{
	return sdk_bits_several(mask) ? 0 : mask;
}

#endif
