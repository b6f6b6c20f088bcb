#include "solve/general/terms.h"

void
sdk_terms_combine(
    struct sdk_terms *terms, const struct sdk_equation *equation, int times)
{
	for (int i = 0; i < equation->count; i++)
		sdk_terms_add(
		    terms, equation->cells[i], times * equation->weights[i]);
	terms->total += times * equation->total;
}

static struct sdk_cell_set
of_first_weight(const struct sdk_terms *terms, struct sdk_cell_set among)
{
	uint8_t cells[SDK_MAX_CELLS];

	for (int i = sdk_set_list(among, cells) - 1; i > 0; i--)
		if (terms->weight[cells[i]] != terms->weight[cells[0]])
			sdk_set_remove(&among, cells[i]);
	return among;
}

/* Starts with the house that has most of the cells, and adds common peers. */
static int
longest_run(
    const struct sdk_model *model, struct sdk_cell_set among, uint8_t *run)
{
	struct sdk_cell_set best = { { 0 } };
	uint8_t others[SDK_MAX_CELLS];
	int length = 0;

	for (int i = 0; i < model->house_count; i++) {
		struct sdk_cell_set part =
		    sdk_set_common(model->houses[i], among);
		int count = sdk_set_count(part);

		if (count > length) {
			best = part;
			length = count;
		}
	}
	sdk_set_list(best, run);
	for (int i = 0; i < length; i++)
		among = sdk_set_common(among, model->peers[run[i]]);
	while (length < model->size && sdk_set_list(among, others) > 0) {
		run[length++] = others[0];
		among = sdk_set_common(among, model->peers[others[0]]);
	}
	return length;
}

/* Lists the cells if they are all peers, as a cage's are. Else returns 0. */
static int
only_run(const struct sdk_model *model, struct sdk_cell_set among, uint8_t *run)
{
	int count = sdk_set_list(among, run);

	for (int i = 0; i < count; i++) {
		sdk_set_remove(&among, run[i]);
		if (!sdk_set_is_empty(
		        sdk_set_without(among, model->peers[run[i]])))
			return 0;
	}
	return count <= model->size ? count : 0;
}

int
sdk_gather_runs(const struct sdk_model *model, const struct sdk_terms *terms,
    uint8_t *cells, uint8_t *runs)
{
	int count = 0;

	for (struct sdk_cell_set left = terms->cells;
	     !sdk_set_is_empty(left);) {
		struct sdk_cell_set alike = of_first_weight(terms, left);
		int length = only_run(model, alike, cells);

		if (length == 0)
			length = longest_run(model, alike, cells);
		left = sdk_set_without(left, sdk_set_of(cells, length));
		cells += length;
		runs[count++] = (uint8_t)length;
	}
	return count;
}

int
sdk_terms_slack(const struct sdk_model *model, const struct sdk_terms *terms)
{
	uint8_t cells[SDK_MAX_CELLS], runs[SDK_MAX_CELLS];
	int count = sdk_gather_runs(model, terms, cells, runs);
	int slack = terms->total;

	for (int i = 0, start = 0; i < count; start += runs[i++]) {
		int weight = terms->weight[cells[start]];
		int lowest = runs[i] * (runs[i] + 1) / 2;
		int highest = runs[i] * (model->size + 1) - lowest;

		slack -= weight * (weight > 0 ? lowest : highest);
	}
	return slack;
}
