#ifndef SDK_MODEL_DERIVE_H
#define SDK_MODEL_DERIVE_H

#include "model/model.h"

/* Adds constraints that the others imply, but that propagation would miss. */
void sdk_model_derive(struct sdk_model *model);

/*
 * Adds only what people find by the rule of 45: the total of at most so many
 * innies, or outies, of a house or of so many rows or columns side by side.
 */
void sdk_model_derive_totals(
    struct sdk_model *model, int most_cells, int most_lines);

/* One part of sdk_model_derive(): sums and differences of the stated sums. */
void sdk_model_combine_sums(struct sdk_model *model);

#endif
