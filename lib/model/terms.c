#include "model/terms.h"

#include "model/constrain.h"

void
sdk_terms_combine(
    struct sdk_terms *terms, const struct sdk_equation *equation, int times)
{
	for (int i = 0; i < equation->count; i++)
		sdk_terms_add(
		    terms, equation->cells[i], times * equation->weights[i]);
	terms->total += times * equation->total;
}

/* Takes the cells in the house that has most of them, then any common peers. */
static int
longest_run(const struct sdk_model *model, const sdk_cell *cells, int count,
    sdk_cell *run)
{
	const struct sdk_cell_set *best = NULL;
	struct sdk_cell_set among;
	int most = 0, length = 0;

	sdk_set_fill(&among, model->grid, cells, count);
	for (int i = 0; i < model->house_count; i++) {
		int inside = sdk_set_overlap(&among, &model->houses[i].cells);

		if (inside > most) {
			best = &model->houses[i].cells;
			most = inside;
		}
	}
	for (int pass = best == NULL; pass < 2; pass++) {
		for (int i = 0; i < count && length < model->size; i++) {
			if (!sdk_set_has(pass == 0 ? best : &among, cells[i]))
				continue;
			run[length++] = cells[i];
			sdk_set_intersect(&among, &model->peers[cells[i]]);
		}
	}
	return length;
}

int
sdk_terms_runs(const struct sdk_model *model, const struct sdk_terms *terms,
    sdk_cell *cells, uint8_t *runs)
{
	struct sdk_cell_set left = terms->cells;
	sdk_cell alike[SDK_MAX_CELLS];
	int run_count = 0;

	for (int all; (all = sdk_set_list(&left, alike)) > 0;) {
		int count = 1, length;

		for (int i = 1; i < all; i++)
			if (terms->weight[alike[i]] == terms->weight[alike[0]])
				alike[count++] = alike[i];
		if (count <= model->size &&
		    sdk_are_all_peers(model, alike, count)) {
			length = count;
			memcpy(cells, alike, (size_t)count * sizeof *cells);
		} else {
			length = longest_run(model, alike, count, cells);
		}
		for (int i = 0; i < length; i++)
			sdk_set_remove(&left, *cells++);
		runs[run_count++] = (uint8_t)length;
	}
	return run_count;
}

int
sdk_terms_slack(const struct sdk_model *model, const struct sdk_terms *terms)
{
	sdk_cell cells[SDK_MAX_CELLS];
	uint8_t runs[SDK_MAX_CELLS];
	int count = sdk_terms_runs(model, terms, cells, runs);
	int slack = terms->total;

	for (int i = 0, start = 0; i < count; start += runs[i++]) {
		/* NOLINTNEXTLINE(clang-analyzer-core.*): no run is empty */
		int weight = terms->weight[cells[start]];
		int lowest = runs[i] * (runs[i] + 1) / 2;
		int highest = runs[i] * (model->size + 1) - lowest;

		slack -= weight * (weight > 0 ? lowest : highest);
	}
	return slack;
}
