#ifndef SDK_MODEL_TERMS_H
#define SDK_MODEL_TERMS_H

#include "model/model.h"

/* A weighted sum that is being built. */
struct sdk_terms {
	int weight[SDK_MAX_CELLS];
	struct sdk_cell_set cells; /* those with a weight */
	int total;
};

static inline void
sdk_terms_init(struct sdk_terms *terms, const struct sdk_grid *grid)
{
	memset(terms->weight, 0, (size_t)grid->cells * sizeof *terms->weight);
	sdk_set_clear(&terms->cells, grid);
	terms->total = 0;
}

static inline void
sdk_terms_add(struct sdk_terms *terms, int cell, int weight)
{
	terms->weight[cell] += weight;
	if (terms->weight[cell] != 0)
		sdk_set_add(&terms->cells, cell);
	else
		sdk_set_remove(&terms->cells, cell);
}

static inline void
sdk_terms_clear(struct sdk_terms *terms)
{
	sdk_cell cells[SDK_MAX_CELLS];

	for (int i = sdk_set_list(&terms->cells, cells); i > 0; i--)
		terms->weight[cells[i - 1]] = 0;
	sdk_set_subtract(&terms->cells, &terms->cells);
	terms->total = 0;
}

/* Adds a multiple of an equation to the terms. */
void sdk_terms_combine(
    struct sdk_terms *terms, const struct sdk_equation *equation, int times);

/*
 * A *run* is some cells of a sum that are peers and have the same weight. Their
 * digits differ, so the longer the runs, the tighter the sum's bounds. This
 * lists the cells run by run, with each run's length, and returns the number of
 * runs.
 */
int sdk_terms_runs(const struct sdk_model *model, const struct sdk_terms *terms,
    sdk_cell *cells, uint8_t *runs);

/* The slack is how far the total lies above the least that the runs allow. */
int sdk_terms_slack(
    const struct sdk_model *model, const struct sdk_terms *terms);

#endif
