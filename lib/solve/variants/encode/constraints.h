/* A whole model as a formula. */
#ifndef SDK_SOLVE_VARIANTS_ENCODE_CONSTRAINTS_H
#define SDK_SOLVE_VARIANTS_ENCODE_CONSTRAINTS_H

#include "solve/variants/encode/formula.h"

/*
 * Adds the model's constraints and peers to a formula that has been begun.
 * `parted` is room for a set for each cell.
 */
void sdk_encode_model(struct sdk_formula *f, struct sdk_cell_set *parted);

#endif
