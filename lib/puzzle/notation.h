/*
 * Rules as text: the constraint string of Interactive Sudoku Solver (ISS),
 * whose author is sigh. Every other source of rules is translated to this
 * notation.
 */
#ifndef SDK_PUZZLE_NOTATION_H
#define SDK_PUZZLE_NOTATION_H

#include "base/span.h"
#include "puzzle/puzzle.h"

/*
 * Parses a string, and returns false if it is faulty. Unless `side` is 0, the
 * grid is known to be a square of that side, and a .Shape must agree. With no
 * side and no .Shape, it is 9x9.
 */
bool sdk_variant_read(
    struct sdk_variant *variant, struct sdk_span text, int side);

/* The same, but reads only the items that define the grid, and no givens. */
bool sdk_variant_read_shape(
    struct sdk_variant *variant, struct sdk_span text, int side);

/* Whether text starts like a constraint string, and not like a grid or row. */
bool sdk_looks_like_rules(struct sdk_span text);

/* Frees what was read. It ignores NULL and the plain rules. */
void sdk_rules_free(const struct sdk_rules *rules);

/* Appends a cell of a square grid as an argument, such as "~R4C7". */
void sdk_put_cell_argument(struct sdk_buffer *out, int size, int cell);

/* The cell by which ISS names a diagonal, or NULL if these cells are none. */
const sdk_cell *sdk_diagonal_end(const sdk_cell *sorted, int count, int size);

/* The item's name, such as "AntiKnight". */
const char *sdk_rule_name(enum sdk_rule rule);

#endif
