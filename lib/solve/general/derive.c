/*
 * An *area* is some houses that share no cell, so its digits are known. Taking
 * the rules' sums from its total leaves "innies and outies"; taking other
 * houses from it leaves "the law of leftovers".
 */
#include "solve/general/derive.h"

#include <stdlib.h>

#include "solve/general/combine.h"
#include "solve/general/demands.h"

enum {
	MOST_TERMS = 8, /* longer sums cost more time than they save */

	/* Two sets with the same digits tell little unless they lack a few. */
	LEAST_EXCLUDED = 3,

	MOST_KNOWN = 1024 /* derived demands; more would swamp the search */
};

struct area {
	struct sdk_cell_set cells;
	int houses;
};

struct deriving {
	struct sdk_model *model;
	struct sdk_terms terms;

	/* The cells of what has been derived, lest it be derived again. */
	struct sdk_cell_set known[MOST_KNOWN];
	int known_count;
};

static bool
is_new(struct deriving *d, struct sdk_cell_set cells)
{
	if (d->known_count == MOST_KNOWN)
		return false;
	for (int i = 0; i < d->known_count; i++)
		if (sdk_set_is_empty(sdk_set_without(cells, d->known[i])) &&
		    sdk_set_is_empty(sdk_set_without(d->known[i], cells)))
			return false;
	d->known[d->known_count++] = cells;
	return true;
}

/*
 * Takes an equation from the terms if all its cells cancel. With outies, it may
 * also bring in new cells, though fewer than go.
 */
static bool
cancel(struct sdk_terms *terms, const struct sdk_equation *equation, int sign,
    bool with_outies)
{
	int gone = 0, added = 0;

	for (int i = 0; i < equation->count; i++) {
		int weight = terms->weight[equation->cells[i]];

		gone += weight == sign * equation->weights[i];
		added += weight == 0;
	}
	if (gone + added < equation->count || added >= gone ||
	    (added > 0 && !with_outies))
		return false;
	sdk_terms_combine(terms, equation, -sign);
	return true;
}

static void
derive_sum(struct deriving *d, struct area area, bool with_outies)
{
	int size = d->model->size;
	uint8_t cells[SDK_MAX_CELLS];
	bool has_changed = false;

	for (int i = sdk_set_list(area.cells, cells); i > 0; i--)
		d->terms.weight[cells[i - 1]] = 1;
	d->terms.cells = area.cells;
	d->terms.total = area.houses * size * (size + 1) / 2;
	for (const struct sdk_equation *equation = d->model->equations;
	     equation != NULL; equation = equation->next)
		has_changed |= cancel(&d->terms, equation, 1, with_outies) ||
		    cancel(&d->terms, equation, -1, with_outies);
	if (has_changed && sdk_set_count(d->terms.cells) <= MOST_TERMS &&
	    is_new(d, d->terms.cells))
		sdk_derive_sum(d->model, &d->terms, true);
	else
		sdk_terms_clear(&d->terms);
}

static void
derive_same(struct deriving *d, struct sdk_cell_set a, struct sdk_cell_set b)
{
	struct sdk_cell_set left = sdk_set_without(a, b);
	struct sdk_cell_set right = sdk_set_without(b, a);
	uint8_t cells[SDK_MAX_CELLS];
	int half = sdk_set_list(left, cells);

	if (half == 0 || half > d->model->size - LEAST_EXCLUDED ||
	    !is_new(d, sdk_set_union(left, right)))
		return;
	sdk_set_list(right, cells + half);
	sdk_demand(d->model,
	    (struct sdk_demand){ .kind = SDK_DEMAND_SAME,
	        .count = 2 * half,
	        .cells = cells,
	        .is_derived = true });
}

/* The regions that lie mostly inside a band of lines, if there are as many. */
static void
derive_leftovers(struct deriving *d, struct area band)
{
	int size = d->model->size;
	struct area regions = { .houses = 0 };

	for (int i = 2 * size; i < d->model->house_count; i++) {
		struct sdk_cell_set house = d->model->houses[i];

		if (2 * sdk_set_count(sdk_set_common(house, band.cells)) >
		        size &&
		    sdk_set_is_empty(sdk_set_common(house, regions.cells))) {
			regions.cells = sdk_set_union(regions.cells, house);
			regions.houses++;
		}
	}
	if (regions.houses == band.houses)
		derive_same(d, band.cells, regions.cells);
}

static void
derive_sums(struct deriving *d, struct area area)
{
	if (d->model->equations == NULL)
		return;
	derive_sum(d, area, false);
	derive_sum(d, area, true);
}

static void
derive_from_bands(struct deriving *d, const struct sdk_cell_set *lines)
{
	for (int first = 0; first < d->model->size; first++) {
		struct area band = { lines[first], 1 };

		while (first + band.houses < d->model->size) {
			band.cells = sdk_set_union(
			    band.cells, lines[first + band.houses]);
			band.houses++;
			derive_sums(d, band);
			derive_leftovers(d, band);
		}
	}
}

/* Any house alone, and a region with each house before it. */
static void
derive_from_house(struct deriving *d, int index)
{
	const struct sdk_cell_set *houses = d->model->houses;
	int lines = 2 * d->model->size;

	derive_sums(d, (struct area){ houses[index], 1 });
	for (int other = 0; index >= lines && other < index; other++) {
		struct area both = {
			sdk_set_union(houses[index], houses[other]), 2
		};

		if (!sdk_set_is_empty(
		        sdk_set_common(houses[index], houses[other])))
			derive_same(d, houses[index], houses[other]);
		else if (other >= lines)
			derive_sums(d, both);
	}
}

void
sdk_model_derive(struct sdk_model *model)
{
	struct deriving *d = malloc(sizeof *d);

	if (d == NULL) {
		model->arena.failed = true;
		return;
	}
	d->model = model;
	d->known_count = 0;
	d->terms = (struct sdk_terms){ .total = 0 };
	for (int i = 0; i < model->house_count; i++)
		derive_from_house(d, i);
	sdk_model_combine_sums(model);
	derive_from_bands(d, model->houses);
	derive_from_bands(d, model->houses + model->size);
	free(d);
}
