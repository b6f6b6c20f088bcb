/* A whole model as clauses, and the simplest kinds of constraint. */

#include "solve/variants/encode/encoders.h"

static sdk_encoder encode;

static void
encode_digits(struct sdk_formula *f, const struct sdk_constraint *one)
{
	for (int digit = 0; digit < f->size; digit++)
		if (!(one->digits & sdk_bit(digit)))
			sdk_formula_imply(f, SDK_ALWAYS,
			    sdk_holds(f, one->cells[0], digit), SDK_NEVER);
}

/* Each digit of a cell implies one of the digits that it allows the other. */
static void
encode_supports(
    struct sdk_formula *f, int cell, int other, const sdk_mask *leaves)
{
	for (uint32_t digits = f->candidates[cell]; digits != 0;) {
		int digit = sdk_bits_pop(&digits);
		uint32_t left = leaves[digit] & f->candidates[other];

		if (left == f->candidates[other])
			continue;
		sdk_formula_add(f, sdk_not(sdk_holds(f, cell, digit)));
		while (left != 0)
			sdk_formula_add(
			    f, sdk_holds(f, other, sdk_bits_pop(&left)));
		sdk_formula_end(f);
	}
}

static void
encode_pair(struct sdk_formula *f, const struct sdk_constraint *pair)
{
	int first = pair->cells[0], second = pair->cells[1];

	encode_supports(f, first, second, pair->relation->for_second);
	encode_supports(f, second, first, pair->relation->for_first);
}

static void
encode_house(struct sdk_formula *f, const struct sdk_constraint *house)
{
	for (int digit = 0; digit < f->size; digit++) {
		int places[SDK_MAX_VARIANT_SIZE];

		for (int i = 0; i < f->size; i++)
			places[i] = sdk_holds(f, house->cells[i], digit);
		sdk_formula_exactly_one(f, places, f->size);
	}
}

static void
encode_between(struct sdk_formula *f, const struct sdk_constraint *line)
{
	int rising = sdk_formula_fresh(f, 1), inner = line->cells[2];

	sdk_encode_less(f, rising, line->cells[0], inner);
	sdk_encode_less(f, rising, inner, line->cells[1]);
	sdk_encode_less(f, sdk_not(rising), line->cells[1], inner);
	sdk_encode_less(f, sdk_not(rising), inner, line->cells[0]);
}

/* Each branch gets a guard literal, and one of those must be true. */
static void
encode_or(struct sdk_formula *f, const struct sdk_constraint *either)
{
	int guards = sdk_formula_fresh(f, either->length), outer = f->guard;

	f->has_free_variables = true;
	for (int i = 0; i < either->length; i++)
		sdk_formula_add(f, guards + 2 * i);
	sdk_formula_end(f);
	for (int i = 0; i < either->length; i++) {
		f->guard = guards + 2 * i;
		for (size_t j = 0; j < either->branches[i].count; j++)
			encode(f, &either->branches[i].constraints[j]);
	}
	f->guard = outer;
}

static void
encode(struct sdk_formula *f, const struct sdk_constraint *constraint)
{
	static sdk_encoder *const encoders[SDK_CONSTRAINT_KINDS] = {
		[SDK_KIND_DIGITS] = encode_digits,
		[SDK_KIND_PAIR] = encode_pair,
		[SDK_KIND_HOUSE] = encode_house,
		[SDK_KIND_SETS] = sdk_encode_sets,
		[SDK_KIND_SUM] = sdk_encode_sum,
		[SDK_KIND_BETWEEN] = encode_between,
		[SDK_KIND_COUNT] = sdk_encode_count,
		[SDK_KIND_SAME] = sdk_encode_same,
		[SDK_KIND_DISTINCT] = sdk_encode_distinct,
		[SDK_KIND_SANDWICH] = sdk_encode_sandwich,
		[SDK_KIND_REGULAR] = sdk_encode_regular,
		[SDK_KIND_CONNECTED] = sdk_encode_connected,
		[SDK_KIND_OR] = encode_or,
	};

	if (!sdk_formula_is_huge(f))
		encoders[constraint->kind](f, constraint);
}

/* Derived constraints that need arithmetic cost more than they help. */
static bool
is_worth_encoding(const struct sdk_constraint *constraint)
{
	return !constraint->is_derived || constraint->kind <= SDK_KIND_SETS;
}

/* Whether a constraint's own clauses make two cells differ. */
static bool
makes_cells_differ(const struct sdk_constraint *constraint)
{
	return constraint->kind == SDK_KIND_HOUSE ||
	    constraint->kind == SDK_KIND_SETS;
}

/* Makes a cell differ from its earlier peers, except those in `distinct`. */
static void
encode_peers(
    struct sdk_formula *f, int cell, const struct sdk_cell_set *distinct)
{
	for (int peer = 0; peer < cell && !sdk_formula_is_huge(f); peer++) {
		if (!sdk_set_has(&f->model->peers[cell], peer) ||
		    sdk_set_has(distinct, peer))
			continue;
		for (int digit = 0; digit < f->size; digit++)
			sdk_formula_imply(f, sdk_holds(f, cell, digit),
			    sdk_holds(f, peer, digit), SDK_NEVER);
	}
}

void
sdk_encode_model(struct sdk_formula *f, struct sdk_cell_set *distinct)
{
	const struct sdk_model *model = f->model;
	struct sdk_cell_set all;

	for (int cell = 0; cell < model->cells; cell++)
		sdk_set_clear(&distinct[cell], model->grid);
	for (size_t i = 0; i < model->count; i++) {
		const struct sdk_constraint *constraint =
		    &model->constraints[i];

		if (!is_worth_encoding(constraint))
			continue;
		encode(f, constraint);
		sdk_set_fill(
		    &all, model->grid, constraint->cells, constraint->count);
		for (int j = 0;
		     makes_cells_differ(constraint) && j < constraint->count;
		     j++)
			sdk_set_unite(&distinct[constraint->cells[j]], &all);
	}
	for (int cell = 0; cell < model->cells; cell++)
		encode_peers(f, cell, &distinct[cell]);
}
