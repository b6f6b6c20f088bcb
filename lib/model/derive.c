/*
 * Derived constraints from houses. An area is a union of houses that share no
 * cell, so its digits and its total are known.
 *
 * Subtracting the stated sums from that total leaves the total of the *innies*
 * (cells of the area that are in no such sum) less that of the *outies* (cells
 * of those sums that lie outside it). Players call this the rule of 45.
 *
 * Two areas of one size hold the same digits, and so do the parts of them that
 * do not overlap. Players call this the law of leftovers.
 */
#include "model/derive.h"

#include <stdlib.h>

#include "model/constrain.h"
#include "model/sums.h"

enum {
	MOST_TERMS = 8, /* longer sums cost more time than they save */

	/* Cages imply so many sums that 8 costs hard killers a sixth more. */
	MOST_TERMS_OF_CAGES = 6,

	/* Leftovers tell little unless they must lack this many digits. */
	LEAST_EXCLUDED = 3,

	MOST_DERIVED = 1024 /* more would slow the search down */
};

/* An area. */
struct house_union {
	struct sdk_cell_set cells;
	int first, houses; /* `first` is -1 unless they lie side by side */
};

/* How much of a sum must lie inside an area for it to be subtracted. */
enum overlap { WHOLLY, MOSTLY, PARTLY };

struct deriver {
	struct sdk_model *model;
	struct sdk_terms terms;
	int most_terms, most_lines;
	bool is_for_hints; /* then innies and outies are not mixed */

	/* If the sums are unweighted and share no cell, each cell's sum. */
	bool has_only_cages;
	const struct sdk_equation *cage[SDK_MAX_CELLS];

	/* The cells of each derived constraint, so as not to repeat one. */
	int seen_count;
	struct sdk_cell_set seen[MOST_DERIVED];
};

static bool
is_new(struct deriver *d, const struct sdk_cell_set *cells)
{
	if (d->seen_count == MOST_DERIVED)
		return false;
	for (int i = 0; i < d->seen_count; i++)
		if (cells->word[0] == d->seen[i].word[0] &&
		    sdk_set_is_within(cells, &d->seen[i]) &&
		    sdk_set_is_within(&d->seen[i], cells))
			return false;
	d->seen[d->seen_count++] = *cells;
	return true;
}

/* Subtracts an equation, or its negation, if all shared cells cancel. */
static bool
cancel(struct sdk_terms *terms, const struct sdk_equation *equation,
    enum overlap overlap)
{
	int gone[2] = { 0, 0 }, added = 0;

	if (overlap == WHOLLY
	        ? !sdk_set_is_within(&equation->set, &terms->cells)
	        : !sdk_sets_meet(&equation->set, &terms->cells))
		return false;
	for (int i = 0; i < equation->count; i++) {
		int weight = terms->weight[equation->cells[i]];

		gone[0] += weight == equation->weights[i];
		gone[1] += weight == -equation->weights[i];
		added += weight == 0;
	}

	int inside = equation->count - added;

	if (inside == 0 || (gone[0] != inside && gone[1] != inside) ||
	    (overlap == MOSTLY && added >= inside))
		return false;
	sdk_terms_combine(terms, equation, gone[0] == inside ? -1 : 1);
	return true;
}

static bool
is_plain_total(const struct sdk_terms *terms)
{
	sdk_cell cells[SDK_MAX_CELLS];

	for (int i = sdk_set_list(&terms->cells, cells); i > 0; i--)
		if (abs(terms->weight[cells[i - 1]]) != 1 ||
		    terms->weight[cells[i - 1]] != terms->weight[cells[0]])
			return false;
	return true;
}

static struct sdk_constraint
origin_of(const struct house_union *area)
{
	return (struct sdk_constraint){ .is_derived = true,
		.first_house = area->first,
		.house_count = area->first >= 0 ? area->houses : 0 };
}

static void
derive_sum(
    struct deriver *d, const struct house_union *area, enum overlap overlap)
{
	struct sdk_constraint origin = origin_of(area);
	int size = d->model->size;
	sdk_cell cells[SDK_MAX_CELLS];
	bool has_changed = false;

	for (int i = sdk_set_list(&area->cells, cells); i > 0; i--)
		d->terms.weight[cells[i - 1]] = 1;
	d->terms.cells = area->cells;
	d->terms.total = area->houses * size * (size + 1) / 2;
	for (const struct sdk_equation *equation = d->model->equations;
	     equation != NULL; equation = equation->next)
		has_changed |= cancel(&d->terms, equation, overlap);
	origin.is_loose = !d->is_for_hints;
	if (has_changed && sdk_set_count(&d->terms.cells) <= d->most_terms &&
	    (!d->is_for_hints || is_plain_total(&d->terms)) &&
	    is_new(d, &d->terms.cells))
		sdk_derive_sum(d->model, &d->terms, origin);
	else
		sdk_terms_clear(&d->terms);
}

static bool
find_cages(struct deriver *d)
{
	for (int cell = 0; cell < d->model->cells; cell++)
		d->cage[cell] = NULL;
	for (const struct sdk_equation *equation = d->model->equations;
	     equation != NULL; equation = equation->next) {
		for (int i = 0; i < equation->count; i++) {
			if (equation->weights[i] != 1 ||
			    d->cage[equation->cells[i]] != NULL)
				return false;
			d->cage[equation->cells[i]] = equation;
		}
	}
	return true;
}

static void
derive_total(struct deriver *d, const struct house_union *area,
    const struct sdk_cell_set *set, int weight, int total)
{
	sdk_cell cells[SDK_MAX_CELLS];

	if (sdk_set_count(set) > d->most_terms || !is_new(d, set))
		return;
	for (int i = sdk_set_list(set, cells); i > 0; i--)
		sdk_terms_add(&d->terms, cells[i - 1], weight);
	d->terms.total = total;
	sdk_derive_sum(d->model, &d->terms, origin_of(area));
}

/* A faster derive_sum() for hints, which visits only the cages in the area. */
static void
derive_from_cages(struct deriver *d, const struct house_union *area)
{
	struct sdk_cell_set innies = area->cells, met = area->cells;
	int size = d->model->size, within = 0, across = 0;
	int total = area->houses * size * (size + 1) / 2;

	sdk_set_subtract(&met, &area->cells);
	for (int word = 0; word < met.words; word++) {
		for (uint64_t bits = area->cells.word[word];
		     (bits &= ~met.word[word]) != 0; bits &= bits - 1) {
			const struct sdk_equation *cage =
			    d->cage[64 * word + __builtin_ctzll(bits)];

			if (cage == NULL)
				continue;
			sdk_set_unite(&met, &cage->set);
			if (sdk_set_is_within(&cage->set, &area->cells)) {
				sdk_set_subtract(&innies, &cage->set);
				within += cage->total;
			} else {
				across += cage->total;
			}
		}
	}
	if (!sdk_set_is_within(&area->cells, &innies))
		derive_total(d, area, &innies, 1, total - within);
	if (!sdk_set_is_within(&area->cells, &met))
		return;
	sdk_set_subtract(&met, &area->cells); /* which leaves the outies */
	derive_total(d, area, &met, -1, total - within - across);
}

static void
derive_sums(struct deriver *d, const struct house_union *area)
{
	if (d->model->equations == NULL || sdk_model_must_stop(d->model))
		return;
	if (d->has_only_cages && d->is_for_hints) {
		derive_from_cages(d, area);
		return;
	}
	derive_sum(d, area, WHOLLY);
	derive_sum(d, area, d->is_for_hints ? PARTLY : MOSTLY);
}

/* Derives that an area holds the same digits as another of its size. */
static void
derive_same(struct deriver *d, const struct house_union *area,
    const struct sdk_cell_set *other)
{
	struct sdk_constraint same = origin_of(area);
	int half = area->houses * d->model->size -
	    sdk_set_overlap(&area->cells, other);
	sdk_cell cells[2 * SDK_MAX_SIZE];

	if (half == 0 || half > d->model->size - LEAST_EXCLUDED)
		return;

	struct sdk_cell_set left = area->cells, right = *other;

	sdk_set_subtract(&left, other);
	sdk_set_subtract(&right, &area->cells);
	same.kind = SDK_KIND_SAME;
	same.cells = cells;
	same.count = sdk_set_list(&left, cells);
	same.count += sdk_set_list(&right, cells + half);
	sdk_set_unite(&left, &right);
	if (is_new(d, &left))
		sdk_constrain(d->model, same);
}

/* Matches a band of lines with the regions that lie mostly inside it. */
static void
derive_leftovers(struct deriver *d, const struct house_union *band)
{
	const struct sdk_model *model = d->model;
	struct sdk_cell_set regions = { 0 };
	int count = 0;

	sdk_set_clear(&regions, model->grid);
	for (int i = model->line_count; i < model->house_count; i++) {
		const struct sdk_cell_set *house = &model->houses[i].cells;

		if (2 * sdk_set_overlap(house, &band->cells) > model->size &&
		    !sdk_sets_meet(house, &regions)) {
			sdk_set_unite(&regions, house);
			count++;
		}
	}
	if (count == band->houses)
		derive_same(d, band, &regions);
}

/* Tries each band of adjacent rows, or columns, that starts with this one. */
static void
derive_from_bands(struct deriver *d, int first)
{
	const struct sdk_house *line = &d->model->houses[first];
	struct house_union band = { line->cells, first, 1 };

	while (first + band.houses < d->model->line_count &&
	    band.houses < d->most_lines &&
	    line[band.houses].group.index == line->group.index + band.houses) {
		sdk_set_unite(&band.cells, &line[band.houses++].cells);
		derive_sums(d, &band);
		if (!d->is_for_hints)
			derive_leftovers(d, &band);
	}
}

/* Tries a house alone and, if it is a region, with each earlier house. */
static void
derive_from_house(struct deriver *d, int index)
{
	const struct sdk_house *houses = d->model->houses;
	const struct house_union alone = { houses[index].cells, index, 1 };
	int lines = d->model->line_count;

	derive_sums(d, &alone);
	for (int other = 0; !d->is_for_hints && index >= lines && other < index;
	     other++) {
		if (sdk_sets_meet(&alone.cells, &houses[other].cells)) {
			derive_same(d, &alone, &houses[other].cells);
		} else if (other >= lines) {
			struct house_union both = { alone.cells, -1, 2 };

			sdk_set_unite(&both.cells, &houses[other].cells);
			derive_sums(d, &both);
		}
	}
}

static void
derive(
    struct sdk_model *model, int most_terms, int most_lines, bool is_for_hints)
{
	struct deriver *d = malloc(sizeof *d);

	if (d == NULL) {
		model->arena.failed = true;
		return;
	}
	d->model = model;
	d->most_terms = most_terms;
	d->most_lines = most_lines;
	d->is_for_hints = is_for_hints;
	d->seen_count = 0;
	d->has_only_cages = find_cages(d);
	if (d->has_only_cages && !is_for_hints)
		d->most_terms = MOST_TERMS_OF_CAGES;
	sdk_terms_init(&d->terms, model->grid);
	for (int i = 0; i < model->house_count; i++)
		derive_from_house(d, i);
	if (!is_for_hints)
		sdk_model_combine_sums(model);
	for (int i = 0; i < model->line_count; i++)
		derive_from_bands(d, i);
	free(d);
}

void
sdk_model_derive(struct sdk_model *model)
{
	derive(model, MOST_TERMS, SDK_MAX_SIZE, false);
}

void
sdk_model_derive_totals(struct sdk_model *model, int most_cells, int most_lines)
{
	if (model->equations != NULL)
		derive(model, most_cells, most_lines, true);
}
