/*
 * Arithmetic in clauses. A number is a ladder, each of whose *rungs* is a
 * literal that says "at least this much": the order encoding of Tamura and
 * others. A clause learnt about a rung covers a whole range of values.
 */
#ifndef SDK_SOLVE_VARIANTS_ENCODE_NUMBERS_H
#define SDK_SOLVE_VARIANTS_ENCODE_NUMBERS_H

#include "solve/variants/encode/formula.h"

/* If a literal holds, the first cell is less than the second. */
void sdk_encode_less(struct sdk_formula *f, int when, int first, int second);

void sdk_encode_sum(struct sdk_formula *f, const struct sdk_constraint *sum);

/* Each digit is as frequent in one half of the cells as in the other. */
void sdk_encode_same(struct sdk_formula *f, const struct sdk_constraint *same);

void sdk_encode_count(
    struct sdk_formula *f, const struct sdk_constraint *count);
void sdk_encode_distinct(
    struct sdk_formula *f, const struct sdk_constraint *distinct);

#endif
