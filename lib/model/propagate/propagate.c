/* The loop, and the three steps that it takes most often. */
#include "model/propagate/propagate.h"

#include "base/clock.h"
#include "model/propagate/propagators.h"

/* So many sweeps of the longest sums take about a tenth of a second. */
enum { SWEEPS_PER_CLOCK = 256 };

static bool
clear_peers(struct sdk_domains *board, int cell)
{
	const sdk_cell *peers = board->model->peer_lists[cell].cells;
	int count = board->model->peer_lists[cell].count, losers = 0;
	sdk_mask *masks = board->masks, digit = masks[cell];
	sdk_cell loser[SDK_MAX_CELLS];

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
		sdk_domains_touch(board, loser[i]);
	}
	return true;
}

static uint32_t
look_up(const sdk_mask unions[2][256], sdk_mask mask)
{
	return unions[0][mask & 0xff] | unions[1][mask >> 8];
}

static bool
propagate_pair(struct sdk_domains *board, const struct sdk_constraint *pair)
{
	int first = pair->cells[0], second = pair->cells[1];

	return sdk_domains_keep(board, second,
	           look_up(pair->relation->to_second, board->masks[first])) &&
	    sdk_domains_keep(board, first,
	        look_up(pair->relation->to_first, board->masks[second]));
}

/* Hidden singles. */
static bool
propagate_house(struct sdk_domains *board, const struct sdk_constraint *house)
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
		sdk_domains_keep(board, house->cells[i], hidden);
		twice |= hidden;
	}
	return true;
}

/* Round and round, until each constraint has seen the last change. */
bool
sdk_propagate_branch(struct sdk_domains *trial, const struct sdk_branch *branch)
{
	for (size_t i = 0, quiet = 0; quiet < branch->count;) {
		const struct sdk_constraint *part = &branch->constraints[i];
		unsigned changes = trial->changes;

		if (!sdk_propagate(trial, part) || !sdk_propagate_peers(trial))
			return false;
		if (trial->changes == changes)
			quiet++;
		else
			quiet = part->kind == SDK_KIND_DIGITS;
		i = i + 1 == branch->count ? 0 : i + 1;
	}
	return true;
}

static bool
is_late(struct sdk_domains *board)
{
	if (board->deadline > 0 && sdk_deadline_passed(board->deadline))
		board->is_late = true;
	return board->is_late;
}

static bool
propagate_rarer(
    struct sdk_domains *board, const struct sdk_constraint *constraint)
{
	static sdk_propagator *const propagators[SDK_CONSTRAINT_KINDS] = {
		[SDK_KIND_SETS] = sdk_propagate_sets,
		[SDK_KIND_SUM] = sdk_propagate_sum,
		[SDK_KIND_BETWEEN] = sdk_propagate_between,
		[SDK_KIND_COUNT] = sdk_propagate_count,
		[SDK_KIND_SAME] = sdk_propagate_same,
		[SDK_KIND_DISTINCT] = sdk_propagate_distinct,
		[SDK_KIND_SANDWICH] = sdk_propagate_sandwich,
		[SDK_KIND_REGULAR] = sdk_propagate_regular,
		[SDK_KIND_CONNECTED] = sdk_propagate_connected,
	};

	/* Each of these can take long, and dwarfs a look at the clock. */
	if (constraint->kind >= SDK_KIND_REGULAR && is_late(board))
		return false;
	if (constraint->kind == SDK_KIND_OR)
		return sdk_propagate_or(
		    board, constraint, sdk_propagate_branch);
	return propagators[constraint->kind](board, constraint);
}

static inline bool
propagate(struct sdk_domains *board, const struct sdk_constraint *constraint)
{
	switch (constraint->kind) {
	case SDK_KIND_DIGITS:
		return sdk_domains_keep(
		    board, constraint->cells[0], constraint->digits);
	case SDK_KIND_PAIR:
		return propagate_pair(board, constraint);
	case SDK_KIND_HOUSE:
		return propagate_house(board, constraint);
	default:
		return propagate_rarer(board, constraint);
	}
}

static bool
clear_all_peers(struct sdk_domains *board)
{
	board->culprit = NULL;
	while (board->placed_count > 0)
		if (!clear_peers(board, board->placed[--board->placed_count]))
			return false;
	return true;
}

/* Propagates the stale constraints of one word, once each. */
static bool
sweep(struct sdk_domains *board, const struct sdk_network *network, size_t word)
{
	const struct sdk_constraint *constraints =
	    network->constraints + 64 * word;
	uint64_t *stale = &board->stale[word];

	for (uint64_t ahead = *stale; ahead != 0;) {
		const struct sdk_constraint *constraint =
		    &constraints[__builtin_ctzll(ahead)];
		uint64_t bit = ahead & -ahead;

		*stale &= ~bit;
		board->culprit = constraint;
		if (!propagate(board, constraint))
			return false;
		if (constraint->is_thorough)
			*stale &= ~bit;
		if (!clear_all_peers(board))
			return false;
		ahead = *stale & (-bit << 1);
	}
	return true;
}

/* Round and round, so that a constraint hears of several changes at a time. */
static bool
reach_fixed_point(struct sdk_domains *board, const struct sdk_network *network)
{
	size_t words = board->words, word = 0;

	if (!clear_all_peers(board))
		return false;
	for (size_t quiet = 0; quiet < words;) {
		quiet = board->stale[word] == 0 ? quiet + 1 : 0;
		if ((++board->sweeps % SWEEPS_PER_CLOCK == 0 &&
		        is_late(board)) ||
		    !sweep(board, network, word))
			return false;
		word = word + 1 == words ? 0 : word + 1;
	}
	return true;
}

bool
sdk_propagate(
    struct sdk_domains *board, const struct sdk_constraint *constraint)
{
	return propagate(board, constraint);
}

bool
sdk_propagate_peers(struct sdk_domains *board)
{
	return clear_all_peers(board);
}

bool
sdk_propagate_network(
    struct sdk_domains *board, const struct sdk_network *network)
{
	if (reach_fixed_point(board, network))
		return true;
	board->placed_count = 0;
	memset(board->stale, 0, board->words * sizeof *board->stale);
	return false;
}
