#ifndef SDK_SOLVE_GENERAL_TERMS_H
#define SDK_SOLVE_GENERAL_TERMS_H

#include "solve/general/model.h"

/* A sum while it is put together. All zeros is an empty one. */
struct sdk_terms {
	int weight[SDK_MAX_CELLS];
	struct sdk_cell_set cells; /* those with a weight */
	int total;
};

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
	uint8_t cells[SDK_MAX_CELLS];

	for (int i = sdk_set_list(terms->cells, cells); i > 0; i--)
		terms->weight[cells[i - 1]] = 0;
	terms->cells = (struct sdk_cell_set){ { 0 } };
	terms->total = 0;
}

/* Adds an equation to the terms, so many times. */
void sdk_terms_combine(
    struct sdk_terms *terms, const struct sdk_equation *equation, int times);

/*
 * Lists the cells in *runs*, which are peers of one weight, and the length of
 * each. Returns how many there are. The longer, the tighter a sum's bounds.
 */
int sdk_gather_runs(const struct sdk_model *model,
    const struct sdk_terms *terms, uint8_t *cells, uint8_t *runs);

/* How far the total lies above the least that the runs allow. */
int sdk_terms_slack(
    const struct sdk_model *model, const struct sdk_terms *terms);

#endif
