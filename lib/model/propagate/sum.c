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

/* The blanks of one run, as indices into `rest.cells`. */
struct run {
	int weight;
	uint16_t start, end;
	uint8_t top_of_least,
	    bottom_of_most; /* of the lowest and highest fillings */
};

/* What is left of a sum without its filled cells. */
struct rest {
	int total, least, most;
	int count, run_count;
	bool has_unit_weights;
	sdk_cell cells[SDK_MAX_CELLS + 1];
	struct run runs[SDK_MAX_CELLS];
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

static bool
bound_run(const struct sdk_domains *domains, struct rest *rest, struct run *run)
{
	const struct sdk_mask_facts *facts = domains->model->facts;
	int size = domains->model->size, count = run->end - run->start;
	const sdk_cell *cells = rest->cells + run->start;
	uint32_t absent =
	    sdk_all_digits(size) & ~sdk_domains_union(domains, cells, count);
	uint32_t low = absent, high = facts[absent].reversed;

	for (int i = 0; i < count; i++) {
		low = take_lowest_free(low, domains->masks[cells[i]]);
		high = take_lowest_free(
		    high, facts[domains->masks[cells[i]]].reversed);
	}
	if ((low | high) >> size != 0)
		return false;
	low &= ~absent;
	high = facts[high].reversed & ~absent;
	run->top_of_least = (uint8_t)highest_digit(low);
	run->bottom_of_most = (uint8_t)sdk_digits_first(high);
	rest->least += run->weight * facts[run->weight > 0 ? low : high].sum;
	rest->most += run->weight * facts[run->weight > 0 ? high : low].sum;
	return true;
}

static void
find_rest(const struct sdk_domains *domains, const struct sdk_constraint *sum,
    struct rest *rest)
{
	const struct sdk_mask_facts *facts = domains->model->facts;
	const uint8_t *length = sum->runs;
	int count = 0, run_count = 0, total = sum->total;
	bool has_unit_weights = true;

	for (int i = 0; i < sum->count; length++) {
		struct run run = { .start = (uint16_t)count,
			.weight = sum->weights[i] };

		for (int end = i + *length; i < end; i++) {
			uint32_t mask = domains->masks[sum->cells[i]];

			total -= run.weight * facts[sdk_if_single(mask)].sum;
			rest->cells[count] = sum->cells[i];
			count += sdk_bits_several(mask);
		}
		run.end = (uint16_t)count;
		rest->runs[run_count] = run;
		run_count += run.end > run.start;
		has_unit_weights &=
		    run.end == run.start || abs(run.weight) == 1;
	}
	rest->total = total;
	rest->count = count;
	rest->run_count = run_count;
	rest->has_unit_weights = has_unit_weights;
}

static bool
keep_within_bounds(struct sdk_domains *domains, struct rest *rest)
{
	int size = domains->model->size;

	rest->least = rest->most = 0;
	for (int i = 0; i < rest->run_count; i++)
		if (!bound_run(domains, rest, &rest->runs[i]))
			return false;

	int spare = rest->total - rest->least,
	    excess = rest->most - rest->total;

	if (spare < 0 || excess < 0)
		return false;
	for (const struct run *run = rest->runs;
	     run < rest->runs + rest->run_count; run++) {
		int up = run->weight > 0 ? spare : excess;
		int down = run->weight > 0 ? excess : spare;

		if (abs(run->weight) > 1) {
			up /= abs(run->weight);
			down /= abs(run->weight);
		}

		int top = run->top_of_least + up;
		int bottom = run->bottom_of_most - down;
		uint32_t range = sdk_all_digits(top < size ? top : size) &
		    ~sdk_all_digits(bottom > 1 ? bottom - 1 : 0);

		for (int i = run->start; i < run->end; i++)
			if (!sdk_domains_keep(domains, rest->cells[i], range))
				return false;
	}
	return true;
}

/* The digits that add up to the total with some digit of the mask. */
static uint32_t
complements(const struct sdk_model *model, uint32_t mask, int total)
{
	int shift = 2 * model->size - total;

	if (shift < 0 || total < 2)
		return 0;
	return ((uint32_t)model->facts[mask].reversed << (model->size - 1) >>
	           shift) &
	    sdk_all_digits(model->size);
}

/* To subtract digit d is to add N + 1 - d, and raise the total by N + 1. */
struct addend {
	int cell;
	bool is_reversed;
	uint32_t mask, kept;
};

static bool
must_differ(const struct sdk_model *model, const struct addend *a,
    const struct addend *b)
{
	return a->is_reversed == b->is_reversed &&
	    sdk_set_has(&model->peers[a->cell], b->cell);
}

static void
match_two(const struct sdk_model *model, struct addend *two, int total)
{
	two[0].kept = two[0].mask & complements(model, two[1].mask, total);
	if (two[0].kept != 0 && total % 2 == 0 &&
	    must_differ(model, &two[0], &two[1]))
		two[0].kept &= ~sdk_digit_set(total / 2);
	two[1].kept = complements(model, two[0].kept, total);
}

static void
match_three(const struct sdk_model *model, struct addend *three, int total)
{
	bool first_sees = must_differ(model, &three[2], &three[0]);
	bool second_sees = must_differ(model, &three[2], &three[1]);

	for (uint32_t digits = three[2].mask; digits != 0;) {
		int digit = sdk_digits_pop(&digits);
		struct addend two[] = { three[0], three[1] };

		two[0].mask &= ~(first_sees ? sdk_digit_set(digit) : 0);
		two[1].mask &= ~(second_sees ? sdk_digit_set(digit) : 0);
		match_two(model, two, total - digit);
		three[0].kept |= two[0].kept;
		three[1].kept |= two[1].kept;
		three[2].kept |= two[0].kept != 0 ? sdk_digit_set(digit) : 0;
	}
}

static bool
keep_exact(struct sdk_domains *domains, const struct rest *rest)
{
	const struct sdk_model *model = domains->model;
	struct addend addends[MOST_EXACT] = { { 0 } };
	int total = rest->total;

	for (int i = 0, run = 0; i < rest->count; i++) {
		uint32_t mask = domains->masks[rest->cells[i]];

		run += i == rest->runs[run].end;
		addends[i] = (struct addend){ rest->cells[i], false, mask, 0 };
		if (rest->runs[run].weight < 0) {
			addends[i].is_reversed = true;
			addends[i].mask = model->facts[mask].reversed;
			total += model->size + 1;
		}
	}
	if (rest->count == 2)
		match_two(model, addends, total);
	else
		match_three(model, addends, total);
	for (const struct addend *a = addends; a < addends + rest->count; a++)
		if (!sdk_domains_keep(domains, a->cell,
		        a->is_reversed ? model->facts[a->kept].reversed
		                       : a->kept))
			return false;
	return true;
}

static int
count_blanks(
    const struct sdk_domains *domains, const struct sdk_constraint *sum)
{
	int count = 0;

	for (int i = 0; i < sum->count; i++)
		count += sdk_bits_several(domains->masks[sum->cells[i]]);
	return count;
}

bool
sdk_propagate_sum(struct sdk_domains *domains, const struct sdk_constraint *sum)
{
	struct rest rest;

	if (sum->is_loose && count_blanks(domains, sum) > MOST_LOOSE_BLANKS)
		return true;
	find_rest(domains, sum, &rest);
	if (rest.count >= 2 && rest.count <= MOST_EXACT &&
	    rest.has_unit_weights)
		return keep_exact(domains, &rest);
	return keep_within_bounds(domains, &rest);
}
