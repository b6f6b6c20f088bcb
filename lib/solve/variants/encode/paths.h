/* Clauses that say that a path exists: through an automaton, or over cells. */
#ifndef SDK_SOLVE_VARIANTS_ENCODE_PATHS_H
#define SDK_SOLVE_VARIANTS_ENCODE_PATHS_H

#include "solve/variants/encode/formula.h"

void sdk_encode_regular(
    struct sdk_formula *f, const struct sdk_constraint *line);
void sdk_encode_connected(
    struct sdk_formula *f, const struct sdk_constraint *piece);

#endif
