/* A puzzle as one string of Interactive Sudoku Solver (ISS). */
#ifndef SDK_PRINT_EXPORT_ISS_H
#define SDK_PRINT_EXPORT_ISS_H

#include "base/buffer.h"
#include "puzzle/puzzle.h"

/* Appends the givens, and the marks that rule out more, as lists of digits. */
void sdk_iss_put_cells(struct sdk_buffer *out, const struct sdk_puzzle *puzzle);

/* Appends the string. Returns NULL, or else what ISS cannot take. */
const char *sdk_iss_put(
    struct sdk_buffer *out, const struct sdk_puzzle *puzzle);

#endif
