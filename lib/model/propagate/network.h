/* A *network* is a model laid out for propagation. Threads may share one. */
#ifndef SDK_MODEL_PROPAGATE_NETWORK_H
#define SDK_MODEL_PROPAGATE_NETWORK_H

#include "model/model.h"

struct sdk_network {
	const struct sdk_model *model;
	bool has_arithmetic; /* a constraint that tells digits apart */

	/* The cheapest first, and none of DIGITS. A set takes so many words. */
	const struct sdk_constraint *constraints;
	size_t count, words;

	/* Two sets a cell: what to wake if it changes, and if it is filled. */
	const uint64_t *watchers;
};

/* It lives in the model's arena. Returns NULL if memory fails. */
const struct sdk_network *sdk_network_new(struct sdk_model *model);

#endif
