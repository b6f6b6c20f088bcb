/* A *network* is a model laid out for propagation. Threads may share one. */
#ifndef SDK_SOLVE_GENERAL_NETWORK_H
#define SDK_SOLVE_GENERAL_NETWORK_H

#include "solve/general/model.h"

/* What is known of a mask, for one look-up. */
struct sdk_mask_facts {
	uint8_t count, sum;
	sdk_mask reversed; /* N for 1, and so on */
};

struct sdk_network {
	const struct sdk_model *model;
	int size, cells;
	bool has_arithmetic; /* a demand that tells digits apart */
	const struct sdk_mask_facts *tallies; /* by mask */

	/* The cheapest first. A set of them takes so many words. */
	const struct sdk_demand *demands;
	size_t count, words;
	const uint64_t *watchers; /* a set for each cell */

	struct {
		const uint8_t *cells;
		int count;
	} peers[SDK_MAX_CELLS];
};

/* It lives in the model's arena. Returns NULL if memory fails. */
const struct sdk_network *sdk_network_new(struct sdk_model *model);

#endif
