#ifndef SDK_MODEL_DERIVE_H
#define SDK_MODEL_DERIVE_H

#include "model/model.h"

/* Adds constraints that the others imply, but that propagation would miss. */
void sdk_model_derive(struct sdk_model *model);

/*
 * Adds only what people find by the rule of 45: the total of the innies, or of
 * the outies, of a house or of up to `most_lines` adjacent rows or columns.
 */
void sdk_model_derive_totals(
    struct sdk_model *model, int most_cells, int most_lines);

/* One part of sdk_model_derive(): sums and differences of the stated sums. */
void sdk_model_combine_sums(struct sdk_model *model);

#endif
