/*
 * A weighted sum. It is propagated by its bounds, or exactly if it has only two
 * or three blanks and their weights are 1 or -1.
 */
#include <stdlib.h>

#include "model/propagate/propagators.h"

enum {
	MOST_EXACT = 3,

	/* Skipping loose sums with more saves hard killers a third. */
	MOST_LOOSE_BLANKS = 4
};

/* What is left of a sum without its filled cells. */
struct rest {
	const struct sdk_constraint *sum;
	int total, count;

	/* Indices into the sum's cells, and then the number of its cells. */
	uint16_t blanks[SDK_MAX_CELLS + 1];
};

/* The blanks of one run, and bounds on their digits. */
struct run {
	int weight;
	uint16_t start, end; /* indices into `rest.blanks` */
	sdk_mask candidates;
	sdk_mask lowest, highest; /* the digits of the extreme fillings */
};

static int
highest_digit(uint32_t mask)
{
	return 32 - __builtin_clz(mask);
}

/*
 * Adds to `taken` the lowest free digit that is at least the mask's lowest.
 * Doing so for each of some peers, in any order, gives a lower bound on their
 * digits.
 */
static uint32_t
take_lowest_free(uint32_t taken, uint32_t mask)
{
	uint32_t vacant = ~taken & (mask | -mask);

	return taken | (vacant & -vacant);
}

static void
find_rest(const struct sdk_domains *domains, const struct sdk_constraint *sum,
    struct rest *rest)
{
	const struct sdk_mask_facts *facts = domains->model->facts;
	int count = 0, total = sum->total;

	for (int i = 0; i < sum->count; i++) {
		uint32_t mask = domains->masks[sum->cells[i]];

		total -= sum->weights[i] * facts[sdk_if_single(mask)].sum;
		rest->blanks[count] = (uint16_t)i;
		count += sdk_bits_several(mask);
	}
	rest->blanks[count] = (uint16_t)sum->count;
	rest->sum = sum;
	rest->total = total;
	rest->count = count;
}

static int
blank_cell(const struct rest *rest, int i)
{
	return rest->sum->cells[rest->blanks[i]];
}

static int
blank_weight(const struct rest *rest, int i)
{
	return rest->sum->weights[rest->blanks[i]];
}

/* Describes the run that starts at this blank. Fails if it lacks digits. */
static bool
bound_run(const struct sdk_domains *domains, const struct rest *rest, int start,
    struct run *run)
{
	const struct sdk_mask_facts *facts = domains->model->facts;
	int size = domains->model->size, end = start;
	int run_end = rest->sum->run_ends[rest->blanks[start]];
	uint32_t candidates = 0;

	/* NOLINTNEXTLINE(clang-analyzer-core.*): it misses the list's end */
	for (; rest->blanks[end] < run_end; end++)
		candidates |= domains->masks[blank_cell(rest, end)];

	uint32_t absent = sdk_all_digits(size) & ~candidates;
	uint32_t low = absent, high = facts[absent].reversed;

	for (int i = start; i < end; i++) {
		uint32_t mask = domains->masks[blank_cell(rest, i)];

		low = take_lowest_free(low, mask);
		high = take_lowest_free(high, facts[mask].reversed);
	}
	if ((low | high) >> size != 0)
		return false;
	*run = (struct run){ blank_weight(rest, start), (uint16_t)start,
		(uint16_t)end, (sdk_mask)candidates,
		(sdk_mask)(low & candidates),
		(sdk_mask)(facts[high].reversed & candidates) };
	return true;
}

/* `spare` and `excess` are how far the total lies within the sum's bounds. */
static bool
narrow_run(struct sdk_domains *domains, const struct rest *rest,
    const struct run *run, int spare, int excess)
{
	int size = domains->model->size;
	int up = run->weight > 0 ? spare : excess;
	int down = run->weight > 0 ? excess : spare;

	if (abs(run->weight) > 1) {
		up /= abs(run->weight);
		down /= abs(run->weight);
	}

	int top = highest_digit(run->lowest) + up;
	int bottom = sdk_digits_first(run->highest) - down;
	uint32_t range = sdk_all_digits(top < size ? top : size) &
	    ~sdk_all_digits(bottom > 1 ? bottom - 1 : 0);

	if ((run->candidates & ~range) == 0)
		return true;
	for (int i = run->start; i < run->end; i++)
		if (!sdk_domains_keep(domains, blank_cell(rest, i), range))
			return false;
	return true;
}

static bool
keep_within_bounds(struct sdk_domains *domains, const struct rest *rest)
{
	const struct sdk_mask_facts *facts = domains->model->facts;
	struct run runs[SDK_MAX_CELLS], *end = runs;
	int spare = rest->total, excess = -rest->total;

	for (int start = 0; start < rest->count; end++) {
		if (!bound_run(domains, rest, start, end))
			return false;

		int low = end->weight * facts[end->lowest].sum;
		int high = end->weight * facts[end->highest].sum;

		spare -= low < high ? low : high;
		excess += low < high ? high : low;
		start = end->end;
	}
	if (spare < 0 || excess < 0)
		return false;
	for (const struct run *run = runs; run < end; run++)
		if (!narrow_run(domains, rest, run, spare, excess))
			return false;
	return true;
}

/* The digits, and greater numbers, that make the total with one in the mask. */
static uint32_t
complements(const struct sdk_model *model, uint32_t mask, int total)
{
	uint64_t reversed = model->facts[mask].reversed;

	return (
	    uint32_t)(reversed << (total > 0 ? total : 0) >> (model->size + 1));
}

/* To subtract digit d is to add N + 1 - d, and raise the total by N + 1. */
struct addend {
	int cell;
	bool is_reversed;
	uint32_t mask, kept;
};

/* Returns all digits if the two must differ, and none if they need not. */
static uint32_t
unshared(const struct sdk_model *model, const struct addend *a,
    const struct addend *b)
{
	return -(uint32_t)((a->is_reversed == b->is_reversed) &
	    sdk_set_has(&model->peers[a->cell], b->cell));
}

/* The digit that is half of a total, as a mask, if there is one. */
static uint32_t
half_of(int total)
{
	return (uint32_t)(total % 2 == 0) << (total > 0 ? total / 2 : 0) >> 1;
}

static void
match_two(const struct sdk_model *model, struct addend *two, int total)
{
	two[0].kept = two[0].mask & complements(model, two[1].mask, total) &
	    ~(half_of(total) & unshared(model, &two[0], &two[1]));
	two[1].kept = complements(model, two[0].kept, total);
}

/* Matches the first two for each digit of the third, without branching. */
static void
match_three(const struct sdk_model *model, struct addend *three, int total)
{
	struct addend *a = &three[0], *b = &three[1], *c = &three[2];
	uint32_t ab = unshared(model, a, b), ac = unshared(model, a, c);
	uint32_t bc = unshared(model, b, c);

	for (uint32_t digits = c->mask; digits != 0; digits &= digits - 1) {
		uint32_t digit = digits & -digits;
		int rest = total - sdk_digits_first(digit);
		uint32_t for_a = a->mask & ~(digit & ac) &
		    ~(half_of(rest) & ab) &
		    complements(model, b->mask & ~(digit & bc), rest);

		a->kept |= for_a;
		b->kept |= complements(model, for_a, rest);
		c->kept |= for_a != 0 ? digit : 0;
	}
}

static bool
keep_exact(struct sdk_domains *domains, const struct rest *rest)
{
	const struct sdk_model *model = domains->model;
	struct addend addends[MOST_EXACT] = { { 0 } };
	int total = rest->total;

	for (int i = 0; i < rest->count; i++) {
		int cell = blank_cell(rest, i), weight = blank_weight(rest, i);
		uint32_t mask = domains->masks[cell];
		uint32_t reversed = model->facts[mask].reversed;

		if (abs(weight) != 1)
			return keep_within_bounds(domains, rest);
		addends[i] = (struct addend){ cell, weight < 0,
			weight < 0 ? reversed : mask, 0 };
		total += (weight < 0) * (model->size + 1);
	}
	if (total > rest->count * model->size)
		return false; /* which also keeps the shifts in range */
	if (rest->count == 2)
		match_two(model, addends, total);
	else
		match_three(model, addends, total);
	for (const struct addend *a = addends; a < addends + rest->count; a++) {
		uint32_t reversed = model->facts[a->kept].reversed;

		if (!sdk_domains_keep(
		        domains, a->cell, a->is_reversed ? reversed : a->kept))
			return false;
	}
	return true;
}

bool
sdk_propagate_sum(struct sdk_domains *domains, const struct sdk_constraint *sum)
{
	struct rest rest;

	find_rest(domains, sum, &rest);
	if (sum->is_loose && rest.count > MOST_LOOSE_BLANKS)
		return true;
	if (rest.count >= 2 && rest.count <= MOST_EXACT)
		return keep_exact(domains, &rest);
	return keep_within_bounds(domains, &rest);
}
