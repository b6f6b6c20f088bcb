/* A *network* indexes a model's constraints by cell. Threads may share one. */
#ifndef SDK_MODEL_PROPAGATE_NETWORK_H
#define SDK_MODEL_PROPAGATE_NETWORK_H

#include "model/model.h"

struct sdk_network {
	const struct sdk_model *model;
	bool has_arithmetic; /* some constraint tells one digit from another */

	/* They are sorted by kind, and exclude DIGITS. */
	const struct sdk_constraint *constraints;
	size_t count, words;

	/*
	 * For each cell, two bit sets of `words` words: the constraints to
	 * schedule when it changes, and those to schedule when it is filled.
	 */
	const uint64_t *watchers;
};

/* It lives in the model's arena. Returns NULL if memory runs out. */
const struct sdk_network *sdk_network_new(struct sdk_model *model);

#endif
