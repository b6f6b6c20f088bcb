/* Adding sums to a model, each in the cheapest form that says it. */
#ifndef SDK_MODEL_SUMS_H
#define SDK_MODEL_SUMS_H

#include "model/terms.h"

/* The total is of values, as rules state it. It leaves the terms empty. */
void sdk_constrain_sum(struct sdk_model *model, struct sdk_terms *terms);

/* The same for a total of digits. `origin` says where it comes from. */
void sdk_derive_sum(struct sdk_model *model, struct sdk_terms *terms,
    struct sdk_constraint origin);

/* A house has values with this total between its least and greatest digit. */
void sdk_constrain_sandwich(
    struct sdk_model *model, const sdk_cell *house, int total);

#endif
