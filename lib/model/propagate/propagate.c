/*
 * The propagation loop, with the propagators that it calls most often (pairs
 * and houses), and that of an OR, which runs the loop on each branch.
 */
#include "model/propagate/propagate.h"

#include "base/clock.h"
#include "model/propagate/propagators.h"

/* This many sweeps over the longest sums take about a tenth of a second. */
enum { SWEEPS_PER_CLOCK = 256 };

static uint32_t
look_up(const sdk_mask unions[2][256], sdk_mask mask)
{
	return unions[0][mask & 0xff] | unions[1][mask >> 8];
}

static bool
propagate_pair(struct sdk_domains *domains, const struct sdk_constraint *pair)
{
	int first = pair->cells[0], second = pair->cells[1];

	return sdk_domains_keep(domains, second,
	           look_up(pair->relation->to_second, domains->masks[first])) &&
	    sdk_domains_keep(domains, first,
	        look_up(pair->relation->to_first, domains->masks[second]));
}

/* Places hidden singles, and fails if a digit has no place. */
static bool
propagate_house(struct sdk_domains *domains, const struct sdk_constraint *house)
{
	uint32_t once = 0, twice = 0;

	for (int i = 0; i < house->count; i++) {
		uint32_t mask = domains->masks[house->cells[i]];

		twice |= (once & mask) | sdk_if_single(mask);
		once |= mask;
	}
	if (once != sdk_all_digits(house->count))
		return false;
	for (int i = 0; once != twice; i++) {
		uint32_t hidden = domains->masks[house->cells[i]] & ~twice;

		if (hidden == 0)
			continue;
		if (sdk_bits_several(hidden))
			return false;
		sdk_domains_keep(domains, house->cells[i], hidden);
		twice |= hidden;
	}
	return true;
}

/* Cycles through the constraints until each has seen the last change. */
bool
sdk_propagate_branch(struct sdk_domains *copy, const struct sdk_branch *branch)
{
	for (size_t i = 0, quiet = 0; quiet < branch->count;) {
		const struct sdk_constraint *part = &branch->constraints[i];
		unsigned changes = copy->changes;

		if (!sdk_propagate(copy, part) || !sdk_propagate_peers(copy))
			return false;
		if (copy->changes == changes)
			quiet++;
		else
			quiet = part->kind == SDK_KIND_DIGITS;
		i = i + 1 == branch->count ? 0 : i + 1;
	}
	return true;
}

/* Most branches fail at once on a DIGITS constraint, which saves the copy. */
static bool
has_its_digits(
    const struct sdk_domains *domains, const struct sdk_branch *branch)
{
	for (const struct sdk_constraint *part = branch->constraints;
	     part < branch->constraints + branch->count &&
	     part->kind == SDK_KIND_DIGITS;
	     part++)
		if ((domains->masks[part->cells[0]] & part->digits) == 0)
			return false;
	return true;
}

/*
 * Each branch is propagated on a copy of the domains. A cell keeps the
 * candidates that survive in some branch.
 */
static bool
propagate_or(struct sdk_domains *domains, const struct sdk_constraint *either)
{
	sdk_mask masks[SDK_MAX_CELLS], unsupported[SDK_MAX_CELLS];
	struct sdk_domains copy;

	for (int i = 0; i < either->count; i++)
		unsupported[i] = domains->masks[either->cells[i]];
	for (int b = 0; b < either->length; b++) {
		uint32_t any_unsupported = 0;

		if (!has_its_digits(domains, &either->branches[b]))
			continue;
		memcpy(masks, domains->masks,
		    (size_t)domains->model->cells * sizeof *masks);
		sdk_domains_init(
		    &copy, domains->model, masks, domains->scratch);
		copy.memos = domains->memos;
		copy.deadline = domains->deadline;
		if (!sdk_propagate_branch(&copy, &either->branches[b]) &&
		    !copy.is_late)
			continue;
		if (copy.is_late) {
			domains->is_late = true;
			return false;
		}
		for (int i = 0; i < either->count; i++)
			any_unsupported |= unsupported[i] &=
			    (sdk_mask)~masks[either->cells[i]];
		if (any_unsupported == 0)
			return true;
	}
	for (int i = 0; i < either->count; i++)
		if (!sdk_domains_keep(
		        domains, either->cells[i], ~(uint32_t)unsupported[i]))
			return false;
	return true;
}

static bool
is_late(struct sdk_domains *domains)
{
	if (domains->deadline > 0 && sdk_deadline_passed(domains->deadline))
		domains->is_late = true;
	return domains->is_late;
}

static bool
propagate_by_table(
    struct sdk_domains *domains, const struct sdk_constraint *constraint)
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
		[SDK_KIND_OR] = propagate_or,
	};

	/* These kinds can take long, so reading the clock costs little. */
	if (constraint->kind >= SDK_KIND_REGULAR && is_late(domains))
		return false;
	return propagators[constraint->kind](domains, constraint);
}

static inline bool
propagate(struct sdk_domains *domains, const struct sdk_constraint *constraint)
{
	switch (constraint->kind) {
	case SDK_KIND_DIGITS:
		return sdk_domains_keep(
		    domains, constraint->cells[0], constraint->digits);
	case SDK_KIND_PAIR:
		return propagate_pair(domains, constraint);
	case SDK_KIND_HOUSE:
		return propagate_house(domains, constraint);
	default:
		return propagate_by_table(domains, constraint);
	}
}

/* Propagates the pending constraints among 64, once each. */
static bool
sweep(
    struct sdk_domains *domains, const struct sdk_network *network, size_t word)
{
	const struct sdk_constraint *constraints =
	    network->constraints + 64 * word;
	uint64_t *pending = &domains->pending[word];

	for (uint64_t ahead = *pending; ahead != 0;) {
		const struct sdk_constraint *constraint =
		    &constraints[__builtin_ctzll(ahead)];
		uint64_t bit = ahead & -ahead;

		*pending &= ~bit;
		domains->failed = constraint;
		if (!propagate(domains, constraint))
			return false;
		if (constraint->is_idempotent)
			*pending &= ~bit;
		if (domains->placed_count > 0 && !sdk_propagate_peers(domains))
			return false;
		ahead = *pending & (-bit << 1);
	}
	return true;
}

/* Sweeps in a cycle, so that one call of a propagator sees several changes. */
static bool
reach_fixed_point(
    struct sdk_domains *domains, const struct sdk_network *network)
{
	size_t words = domains->words, word = 0;

	if (!sdk_propagate_peers(domains))
		return false;
	for (size_t quiet = 0; quiet < words;) {
		quiet = domains->pending[word] == 0 ? quiet + 1 : 0;
		if ((++domains->sweeps % SWEEPS_PER_CLOCK == 0 &&
		        is_late(domains)) ||
		    !sweep(domains, network, word))
			return false;
		word = word + 1 == words ? 0 : word + 1;
	}
	return true;
}

bool
sdk_propagate(
    struct sdk_domains *domains, const struct sdk_constraint *constraint)
{
	return propagate(domains, constraint);
}

bool
sdk_propagate_network(
    struct sdk_domains *domains, const struct sdk_network *network)
{
	if (reach_fixed_point(domains, network))
		return true;
	domains->placed_count = 0;
	memset(domains->pending, 0, domains->words * sizeof *domains->pending);
	return false;
}
