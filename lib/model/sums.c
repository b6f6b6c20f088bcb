#include "model/sums.h"

#include <stdlib.h>

#include "model/constrain.h"

enum {
	MOST_SETS = 2048, /* more than 16 digits give for any total */
	FEW_SETS = 48     /* with more, bounds do as well and cost less */
};

struct listing {
	sdk_mask sets[MOST_SETS];
	int count, lowest;
};

/* Lists each way to add `count` digits, none above `highest`, with a total. */
static void
extend_set(
    struct listing *listing, uint32_t set, int highest, int count, int total)
{
	int steps = count * (count - 1) / 2;

	/* The greatest digit is highest when the rest are at their lowest. */
	int most = total - (count - 1) * (listing->lowest - 1) - steps;

	if (count == 0 && total == 0)
		listing->sets[listing->count++] = (sdk_mask)set;
	if (count == 0 || total < count * listing->lowest + steps)
		return;
	if (count == 1) {
		if (total <= highest)
			listing->sets[listing->count++] =
			    (sdk_mask)(set | sdk_digit_set(total));
		return;
	}
	for (int digit = most < highest ? most : highest;
	     digit >= listing->lowest && count * digit - steps >= total;
	     digit--)
		extend_set(listing, set | sdk_digit_set(digit), digit - 1,
		    count - 1, total - digit);
}

void
sdk_constrain_sandwich(
    struct sdk_model *model, const sdk_cell *cells, int count, int total)
{
	struct sdk_constraint sandwich = {
		.kind = SDK_KIND_SANDWICH, .count = count, .cells = cells
	};
	struct listing listing;

	listing.count = 0;
	listing.lowest = 2;
	for (int inside = 0; inside <= count - 2; inside++)
		extend_set(&listing, 0, model->size - 1, inside,
		    total - inside * model->grid->offset);
	sdk_attach_sets(model, &sandwich, listing.sets, listing.count);
	sdk_constrain(model, sandwich);
}

/* The digit total / weight as a mask, which is empty if there is none. */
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
    const struct sdk_constraint *sum)
{
	int first = sum->cells[0], second = sum->cells[1];
	struct sdk_pairing pairing = { .relation = { NULL } };

	for (int digit = 1; digit <= model->size; digit++)
		pairing.for_second[digit - 1] =
		    quotient(sum->total - digit * terms->weight[first],
		        terms->weight[second], model->size);
	sdk_constrain_pair(model, &pairing, first, second, sum);
}

/* Makes an unweighted sum of peers a SETS constraint, if it has few sets. */
static bool
sum_as_sets(struct sdk_model *model, struct sdk_constraint sum, int sign)
{
	struct listing listing;

	listing.count = 0;
	listing.lowest = 1;
	sum.kind = SDK_KIND_SETS;
	sum.total *= sign;
	extend_set(&listing, 0, model->size, sum.count, sum.total);
	if (listing.count > FEW_SETS)
		return false;
	sdk_attach_sets(model, &sum, listing.sets, listing.count);
	if (listing.count > 0)
		sdk_constrain(model, sum);
	else
		sdk_constrain_impossible(model);
	return true;
}

static const int *
keep_weights(struct sdk_model *model, const struct sdk_terms *terms,
    const sdk_cell *cells, int count)
{
	int *weights =
	    sdk_arena_take(&model->arena, (size_t)count * sizeof *weights);

	for (int i = 0; weights != NULL && i < count; i++)
		weights[i] = terms->weight[cells[i]];
	return weights;
}

static void
sum_of_several(struct sdk_model *model, const struct sdk_terms *terms,
    struct sdk_constraint sum, sdk_cell *cells)
{
	uint8_t runs[SDK_MAX_CELLS];
	uint16_t ends[SDK_MAX_CELLS];
	int run_count = sdk_terms_runs(model, terms, cells, runs);

	if (run_count == 1 && abs(terms->weight[cells[0]]) == 1 &&
	    sum_as_sets(model, sum, terms->weight[cells[0]]))
		return;
	if (sum.count == 2) {
		sum_as_pair(model, terms, &sum);
		return;
	}
	sum.weights = keep_weights(model, terms, cells, sum.count);
	for (int run = 0, start = 0; run < run_count; start += runs[run++])
		for (int i = 0; i < runs[run]; i++)
			ends[start + i] = (uint16_t)(start + runs[run]);
	sum.run_ends = sdk_arena_copy(
	    &model->arena, ends, (size_t)sum.count * sizeof *ends);
	sdk_constrain(model, sum);
}

static void
add_sum(
    struct sdk_model *model, struct sdk_terms *terms, struct sdk_constraint sum)
{
	sdk_cell cells[SDK_MAX_CELLS];

	sum.kind = SDK_KIND_SUM;
	sum.count = sdk_set_list(&terms->cells, cells);
	sum.cells = cells;
	sum.total = terms->total;
	if (sum.count > 1) {
		sum_of_several(model, terms, sum, cells);
	} else if (sum.count == 1) {
		sum.kind = SDK_KIND_DIGITS;
		sum.digits =
		    quotient(sum.total, terms->weight[cells[0]], model->size);
		sdk_constrain(model, sum);
	} else if (sum.total != 0) {
		sdk_constrain_impossible(model);
	}
	sdk_terms_clear(terms);
}

static struct sdk_equation *
keep_equation(struct sdk_model *model, const struct sdk_terms *terms)
{
	sdk_cell cells[SDK_MAX_CELLS];
	int count = sdk_set_list(&terms->cells, cells);
	struct sdk_equation equation = { count, terms->total,
		.set = terms->cells, .next = model->equations };

	if (count > 0) {
		equation.cells = sdk_arena_copy(
		    &model->arena, cells, (size_t)count * sizeof *cells);
		equation.weights = keep_weights(model, terms, cells, count);
	}
	return sdk_arena_copy(&model->arena, &equation, sizeof equation);
}

void
sdk_constrain_sum(struct sdk_model *model, struct sdk_terms *terms)
{
	sdk_cell cells[SDK_MAX_CELLS];

	for (int i = sdk_set_list(&terms->cells, cells); i > 0; i--)
		terms->total -=
		    terms->weight[cells[i - 1]] * model->grid->offset;
	if (model->open_disjunctions == 0)
		model->equations = keep_equation(model, terms);
	add_sum(model, terms, (struct sdk_constraint){ .is_derived = false });
}

void
sdk_derive_sum(struct sdk_model *model, struct sdk_terms *terms,
    struct sdk_constraint origin)
{
	origin.is_derived = true;
	origin.equation = keep_equation(model, terms);
	add_sum(model, terms, origin);
}
