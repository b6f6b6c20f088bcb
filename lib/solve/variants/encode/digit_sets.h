/* Clauses for the constraints that choose one from a list of sets of digits. */
#ifndef SDK_SOLVE_VARIANTS_ENCODE_DIGIT_SETS_H
#define SDK_SOLVE_VARIANTS_ENCODE_DIGIT_SETS_H

#include "solve/variants/encode/formula.h"

void sdk_encode_sets(struct sdk_formula *f, const struct sdk_constraint *group);
void sdk_encode_sandwich(
    struct sdk_formula *f, const struct sdk_constraint *sandwich);

#endif
