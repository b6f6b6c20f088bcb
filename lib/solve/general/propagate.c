/* The loop, and the three steps that it takes most often. */
#include "solve/general/propagate.h"

#include <string.h>

#include "solve/general/propagators.h"

static bool
clear_peers(struct sdk_masks *board, int cell)
{
	const uint8_t *peers = board->network->peers[cell].cells;
	int count = board->network->peers[cell].count, losers = 0;
	sdk_mask *masks = board->masks, digit = masks[cell];
	uint8_t loser[SDK_MAX_CELLS];

	/* No branch, since none could be predicted. */
	for (int i = 0; i < count; i++) {
		loser[losers] = peers[i];
		losers += (masks[peers[i]] & digit) != 0;
	}
	for (int i = 0; i < losers; i++) {
		/* NOLINTNEXTLINE(clang-analyzer-core.*): it misreads the sum */
		masks[loser[i]] ^= digit;
		if (masks[loser[i]] == 0) {
			board->emptied = loser[i];
			return false;
		}
		sdk_board_touch(board, loser[i]);
	}
	return true;
}

static uint32_t
look_up(const sdk_mask unions[2][256], sdk_mask mask)
{
	return unions[0][mask & 0xff] | unions[1][mask >> 8];
}

static bool
propagate_pair(struct sdk_masks *board, const struct sdk_demand *pair)
{
	int first = pair->cells[0], second = pair->cells[1];

	return sdk_board_keep(board, second,
	           look_up(pair->relation->to_second, board->masks[first])) &&
	    sdk_board_keep(board, first,
	        look_up(pair->relation->to_first, board->masks[second]));
}

/* Hidden singles. */
static bool
propagate_house(struct sdk_masks *board, const struct sdk_demand *house)
{
	uint32_t once = 0, twice = 0;

	for (int i = 0; i < house->count; i++) {
		uint32_t mask = board->masks[house->cells[i]];

		twice |= (once & mask) | sdk_if_single(mask);
		once |= mask;
	}
	if (once != sdk_all_digits(house->count))
		return false;
	for (int i = 0; once != twice; i++) {
		uint32_t hidden = board->masks[house->cells[i]] & ~twice;

		if (hidden == 0)
			continue;
		if (sdk_bits_several(hidden))
			return false;
		sdk_board_keep(board, house->cells[i], hidden);
		twice |= hidden;
	}
	return true;
}

static bool
propagate(struct sdk_masks *board, const struct sdk_demand *demand)
{
	switch (demand->kind) {
	case SDK_DEMAND_PAIR:
		return propagate_pair(board, demand);
	case SDK_DEMAND_HOUSE:
		return propagate_house(board, demand);
	case SDK_DEMAND_GROUP:
		return sdk_propagate_group(board, demand);
	case SDK_DEMAND_SUM:
		return sdk_propagate_sum(board, demand);
	case SDK_DEMAND_BETWEEN:
		return sdk_propagate_between(board, demand);
	case SDK_DEMAND_QUAD:
		return sdk_propagate_quad(board, demand);
	case SDK_DEMAND_SAME:
		return sdk_propagate_same(board, demand);
	default:
		return sdk_propagate_sandwich(board, demand);
	}
}

static bool
clear_all_peers(struct sdk_masks *board)
{
	board->culprit = NULL;
	while (board->placed_count > 0)
		if (!clear_peers(board, board->placed[--board->placed_count]))
			return false;
	return true;
}

/* Propagates the stale demands of one word, once each. */
static bool
sweep(struct sdk_masks *board, size_t word)
{
	const struct sdk_demand *demands = board->network->demands + 64 * word;
	uint64_t *stale = &board->stale[word];

	for (uint64_t ahead = *stale; ahead != 0;) {
		const struct sdk_demand *demand =
		    &demands[__builtin_ctzll(ahead)];
		uint64_t bit = ahead & -ahead;

		*stale &= ~bit;
		board->culprit = demand;
		if (!propagate(board, demand))
			return false;

		/* These have little to learn from their own changes. */
		if (demand->kind <= SDK_DEMAND_GROUP)
			*stale &= ~bit;
		if (!clear_all_peers(board))
			return false;
		ahead = *stale & (-bit << 1);
	}
	return true;
}

/* Round and round, so that a demand hears of several changes at a time. */
static bool
reach_fixed_point(struct sdk_masks *board)
{
	size_t words = board->network->words, word = 0;

	if (!clear_all_peers(board))
		return false;
	for (size_t quiet = 0; quiet < words;) {
		quiet = board->stale[word] == 0 ? quiet + 1 : 0;
		if (!sweep(board, word))
			return false;
		word = word + 1 == words ? 0 : word + 1;
	}
	return true;
}

bool
sdk_board_settle(struct sdk_masks *board)
{
	if (reach_fixed_point(board))
		return true;
	board->placed_count = 0;
	memset(board->stale, 0, board->network->words * sizeof *board->stale);
	return false;
}
