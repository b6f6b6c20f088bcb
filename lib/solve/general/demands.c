#include "solve/general/demands.h"

#include <stdlib.h>

#include "base/buffer.h"

enum {
	MOST_SETS = 2048, /* 16 digits make no total in more ways */
	FEW_SETS = 48     /* with more, bounds tell as much and cost less */
};

void
sdk_demand(struct sdk_model *model, struct sdk_demand demand)
{
	struct sdk_demand *demands = sdk_array_grow(
	    model->demands, &model->capacity, model->count + 1, sizeof demand);

	demand.cells =
	    sdk_arena_copy(&model->arena, demand.cells, (size_t)demand.count);
	if (demands != NULL)
		model->demands = demands;
	else
		model->arena.failed = true;
	if (!model->arena.failed)
		model->demands[model->count++] = demand;
}

void
sdk_demand_impossible(struct sdk_model *model)
{
	model->allowed[0] = 0;
}

static void
tabulate_unions(sdk_mask unions[2][256], const sdk_mask *by_digit, int size)
{
	unions[0][0] = unions[1][0] = 0;
	for (int digit = 0; digit < size; digit++) {
		sdk_mask *table = unions[digit / 8];
		int known = 1 << digit % 8;

		for (int byte = 0; byte < known; byte++)
			table[known + byte] = table[byte] | by_digit[digit];
	}
}

static const struct sdk_relation *
share_relation(struct sdk_model *model, const sdk_mask *for_second)
{
	size_t bytes = sizeof model->relations->for_second;

	for (const struct sdk_relation *known = model->relations; known != NULL;
	     known = known->next)
		if (memcmp(known->for_second, for_second, bytes) == 0)
			return known;

	struct sdk_relation *made = sdk_arena_take(&model->arena, sizeof *made);

	if (made == NULL)
		return NULL;
	memcpy(made->for_second, for_second, bytes);
	memset(made->for_first, 0, bytes);
	for (int first = 0; first < model->size; first++)
		for (uint32_t rest = for_second[first]; rest != 0;)
			made->for_first[sdk_bits_pop(&rest)] |=
			    (sdk_mask)sdk_bit(first);
	tabulate_unions(made->to_second, made->for_second, model->size);
	tabulate_unions(made->to_first, made->for_first, model->size);
	made->next = model->relations;
	model->relations = made;
	return made;
}

static void
demand_relation(struct sdk_model *model, const struct sdk_relation *relation,
    const uint8_t *cells, bool is_derived)
{
	sdk_demand(model,
	    (struct sdk_demand){ .kind = SDK_DEMAND_PAIR,
	        .count = 2,
	        .cells = cells,
	        .is_derived = is_derived,
	        .relation = relation });
}

void
sdk_demand_pair(
    struct sdk_model *model, struct sdk_pairing *pairing, int first, int second)
{
	bool are_peers = sdk_set_has(&model->peers[first], second);
	const uint8_t cells[] = { (uint8_t)first, (uint8_t)second };

	if (first == second) {
		for (int digit = 1; digit <= model->size; digit++)
			if (!pairing->test(digit, digit, pairing->number))
				model->allowed[first] &=
				    (sdk_mask)~sdk_digit_set(digit);
		return;
	}
	if (pairing->relation[are_peers] == NULL) {
		sdk_mask for_second[SDK_MAX_VARIANT_SIZE] = { 0 };

		for (int a = 1; a <= model->size; a++)
			for (int b = 1; b <= model->size; b++)
				if ((a != b || !are_peers) &&
				    pairing->test(a, b, pairing->number))
					for_second[a - 1] |=
					    (sdk_mask)sdk_digit_set(b);
		pairing->relation[are_peers] =
		    share_relation(model, for_second);
	}
	demand_relation(model, pairing->relation[are_peers], cells, false);
}

void
sdk_give_sets(struct sdk_model *model, struct sdk_demand *demand,
    const sdk_mask *sets, int count)
{
	sdk_mask *copy = sdk_arena_take(
	    &model->arena, (size_t)(count + SDK_SETS_AT_ONCE) * sizeof *copy);

	if (copy != NULL) {
		memcpy(copy, sets, (size_t)count * sizeof *copy);
		memset(copy + count, 0, SDK_SETS_AT_ONCE * sizeof *copy);
	}
	demand->sets = copy;
	demand->set_count = count;
}

struct listing {
	sdk_mask sets[MOST_SETS];
	int count, lowest;
};

/* Adds `count` digits up to `highest`, with that total, in every way. */
static void
extend_set(
    struct listing *listing, uint32_t set, int highest, int count, int total)
{
	int steps = count * (count - 1) / 2;

	if (count == 0 && total == 0)
		listing->sets[listing->count++] = (sdk_mask)set;
	if (count == 0 || total < count * listing->lowest + steps)
		return;
	for (int digit = highest;
	     digit >= listing->lowest && count * digit - steps >= total;
	     digit--)
		extend_set(listing, set | sdk_digit_set(digit), digit - 1,
		    count - 1, total - digit);
}

void
sdk_list_sets(struct sdk_model *model, struct sdk_demand *demand, int lowest,
    int highest, int count)
{
	struct listing listing;

	listing.count = 0;
	listing.lowest = lowest;
	for (int each = count; each <= (count > 0 ? count : highest); each++)
		extend_set(&listing, 0, highest, each, demand->total);
	sdk_give_sets(model, demand, listing.sets, listing.count);
}

/* The digit that makes a total with a weight, as a mask; or none. */
static sdk_mask
quotient(int total, int weight, int size)
{
	int digit = total / weight;

	return digit * weight == total && digit >= 1 && digit <= size
	    ? (sdk_mask)sdk_digit_set(digit)
	    : 0;
}

static void
sum_as_pair(struct sdk_model *model, const struct sdk_terms *terms,
    const struct sdk_demand *sum)
{
	int first = sum->cells[0], second = sum->cells[1];
	sdk_mask for_second[SDK_MAX_VARIANT_SIZE] = { 0 };

	for (int digit = 1; digit <= model->size; digit++) {
		for_second[digit - 1] =
		    quotient(sum->total - digit * terms->weight[first],
		        terms->weight[second], model->size);
		if (sdk_set_has(&model->peers[first], second))
			for_second[digit - 1] &=
			    (sdk_mask)~sdk_digit_set(digit);
	}
	demand_relation(model, share_relation(model, for_second), sum->cells,
	    sum->is_derived);
}

static void
sum_of_several(struct sdk_model *model, const struct sdk_terms *terms,
    struct sdk_demand sum, uint8_t *cells)
{
	uint8_t runs[SDK_MAX_CELLS];
	int16_t weights[SDK_MAX_CELLS];
	int run_count = sdk_gather_runs(model, terms, cells, runs);

	if (run_count == 1 && abs(terms->weight[cells[0]]) == 1) {
		struct sdk_demand group = sum;

		group.kind = SDK_DEMAND_GROUP;
		group.total *= terms->weight[cells[0]];
		sdk_list_sets(model, &group, 1, model->size, group.count);
		if (group.set_count <= FEW_SETS) {
			sdk_demand(model, group);
			return;
		}
	}
	if (sum.count == 2) {
		sum_as_pair(model, terms, &sum);
		return;
	}

	/* 32 combined sums of at most 256 cells and a pill do not overflow. */
	for (int i = 0; i < sum.count; i++)
		weights[i] = (int16_t)terms->weight[cells[i]];
	sum.weights = sdk_arena_copy(
	    &model->arena, weights, (size_t)sum.count * sizeof weights[0]);
	sum.runs = sdk_arena_copy(&model->arena, runs, (size_t)run_count);
	sdk_demand(model, sum);
}

static void
add_sum(struct sdk_model *model, struct sdk_terms *terms, struct sdk_demand sum)
{
	uint8_t cells[SDK_MAX_CELLS];

	sum.kind = SDK_DEMAND_SUM;
	sum.count = sdk_set_list(terms->cells, cells);
	sum.cells = cells;
	sum.total = terms->total;
	if (sum.count > 1)
		sum_of_several(model, terms, sum, cells);
	else if (sum.count == 1)
		model->allowed[cells[0]] &=
		    quotient(sum.total, terms->weight[cells[0]], model->size);
	else if (sum.total != 0)
		sdk_demand_impossible(model);
	sdk_terms_clear(terms);
}

static void
keep_equation(struct sdk_model *model, const struct sdk_terms *terms)
{
	uint8_t cells[SDK_MAX_CELLS];
	int weights[SDK_MAX_CELLS];
	int count = sdk_set_list(terms->cells, cells);

	for (int i = 0; i < count; i++)
		weights[i] = terms->weight[cells[i]];

	struct sdk_arena *arena = &model->arena;
	struct sdk_equation equation = { count, terms->total,
		sdk_arena_copy(arena, cells, (size_t)count),
		sdk_arena_copy(
		    arena, weights, (size_t)count * sizeof weights[0]),
		model->equations };

	model->equations = sdk_arena_copy(arena, &equation, sizeof equation);
}

void
sdk_demand_sum(struct sdk_model *model, struct sdk_terms *terms)
{
	keep_equation(model, terms);
	add_sum(model, terms, (struct sdk_demand){ .is_derived = false });
}

void
sdk_derive_sum(struct sdk_model *model, struct sdk_terms *terms, bool is_loose)
{
	add_sum(model, terms,
	    (struct sdk_demand){ .is_derived = true, .is_loose = is_loose });
}
