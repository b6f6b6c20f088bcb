/* Adding sums to a model, each in its cheapest form. */
#ifndef SDK_MODEL_SUMS_H
#define SDK_MODEL_SUMS_H

#include "model/terms.h"

/* Adds a stated sum, whose total is of values. It empties the terms. */
void sdk_constrain_sum(struct sdk_model *model, struct sdk_terms *terms);

/* Adds a derived sum, whose total is of digits, with the source in `origin`. */
void sdk_derive_sum(struct sdk_model *model, struct sdk_terms *terms,
    struct sdk_constraint origin);

/* Requires that 2 to N cells differ, with this total between their extremes. */
void sdk_constrain_sandwich(
    struct sdk_model *model, const sdk_cell *cells, int count, int total);

#endif
