/* The clauses for each kind of constraint. */
#ifndef SDK_SOLVE_VARIANTS_ENCODE_ENCODERS_H
#define SDK_SOLVE_VARIANTS_ENCODE_ENCODERS_H

#include "solve/variants/encode/formula.h"

/* Adds a model's constraints and peers. `distinct` is room for a set a cell. */
void sdk_encode_model(struct sdk_formula *f, struct sdk_cell_set *distinct);

typedef void sdk_encoder(
    struct sdk_formula *f, const struct sdk_constraint *constraint);

sdk_encoder sdk_encode_sets, sdk_encode_sandwich;     /* digit_sets.c */
sdk_encoder sdk_encode_regular, sdk_encode_connected; /* paths.c */
sdk_encoder sdk_encode_sum, sdk_encode_same, sdk_encode_count,
    sdk_encode_distinct; /* numbers.c */

/* If the literal `when` is true, the first cell is less than the second. */
void sdk_encode_less(struct sdk_formula *f, int when, int first, int second);

#endif
