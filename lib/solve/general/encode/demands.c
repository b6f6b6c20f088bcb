#include "solve/general/encode/demands.h"

#include "solve/general/encode/numbers.h"
#include "solve/general/encode/sets.h"

/* Each digit of a cell needs one of those that it leaves for the other. */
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
encode_pair(struct sdk_formula *f, const struct sdk_demand *pair)
{
	int first = pair->cells[0], second = pair->cells[1];

	encode_supports(f, first, second, pair->relation->for_second);
	encode_supports(f, second, first, pair->relation->for_first);
}

static void
encode_house(struct sdk_formula *f, const struct sdk_demand *house)
{
	for (int digit = 0; digit < f->size; digit++) {
		int places[SDK_MAX_VARIANT_SIZE];

		for (int i = 0; i < f->size; i++)
			places[i] = sdk_holds(f, house->cells[i], digit);
		sdk_formula_exactly_one(f, places, f->size);
	}
}

static void
encode_between(struct sdk_formula *f, const struct sdk_demand *line)
{
	if (line->count <= 2)
		return;

	int rising = sdk_formula_fresh(f, 1);

	for (int i = 2; i < line->count; i++) {
		int inner = line->cells[i];

		sdk_encode_less(f, rising, line->cells[0], inner);
		sdk_encode_less(f, rising, inner, line->cells[1]);
		sdk_encode_less(f, sdk_not(rising), line->cells[1], inner);
		sdk_encode_less(f, sdk_not(rising), inner, line->cells[0]);
	}
}

/* A digit that is listed k times is in any 5 - k of the four cells. */
static void
encode_quad(struct sdk_formula *f, const struct sdk_demand *quad)
{
	for (int digit = 0; digit < f->size; digit++) {
		int listed = 0;

		for (int i = 0; i < 4; i++)
			listed += quad->digits[i] == digit + 1;
		for (uint32_t some = 1; some < sdk_bit(4); some++) {
			if (sdk_bits_count(some) != 5 - listed)
				continue;
			for (uint32_t rest = some; rest != 0;) {
				int cell = quad->cells[sdk_bits_pop(&rest)];

				sdk_formula_add(f, sdk_holds(f, cell, digit));
			}
			sdk_formula_end(f);
		}
	}
}

static void (*const encoders[SDK_DEMAND_KINDS])(
    struct sdk_formula *, const struct sdk_demand *) = {
	[SDK_DEMAND_PAIR] = encode_pair,
	[SDK_DEMAND_HOUSE] = encode_house,
	[SDK_DEMAND_GROUP] = sdk_encode_group,
	[SDK_DEMAND_SUM] = sdk_encode_sum,
	[SDK_DEMAND_BETWEEN] = encode_between,
	[SDK_DEMAND_QUAD] = encode_quad,
	[SDK_DEMAND_SAME] = sdk_encode_same,
	[SDK_DEMAND_SANDWICH] = sdk_encode_sandwich,
};

/* Derived demands that need arithmetic slow a conflict more than they help. */
static bool
is_worth_encoding(const struct sdk_demand *demand)
{
	return !demand->is_derived || demand->kind <= SDK_DEMAND_GROUP;
}

/* Parts a cell from those of its peers that come before it. */
static void
encode_peers(struct sdk_formula *f, int cell, struct sdk_cell_set peers)
{
	for (int peer = 0; peer < cell; peer++) {
		if (!sdk_set_has(&peers, peer))
			continue;
		for (int digit = 0; digit < f->size; digit++)
			sdk_formula_imply(f, sdk_holds(f, cell, digit),
			    sdk_holds(f, peer, digit), SDK_NEVER);
	}
}

void
sdk_encode_model(struct sdk_formula *f, const struct sdk_model *model)
{
	struct sdk_cell_set parted[SDK_MAX_CELLS] = { { { 0 } } };

	for (size_t i = 0; i < model->count && !sdk_formula_is_huge(f); i++) {
		const struct sdk_demand *demand = &model->demands[i];

		if (!is_worth_encoding(demand))
			continue;
		encoders[demand->kind](f, demand);
		if (demand->kind != SDK_DEMAND_HOUSE &&
		    demand->kind != SDK_DEMAND_GROUP)
			continue;

		const uint8_t *cells = demand->cells;
		struct sdk_cell_set all = sdk_set_of(cells, demand->count);

		for (int j = 0; j < demand->count; j++)
			parted[cells[j]] = sdk_set_union(parted[cells[j]], all);
	}
	for (int cell = 0; cell < model->cells; cell++)
		encode_peers(
		    f, cell, sdk_set_without(model->peers[cell], parted[cell]));
}
