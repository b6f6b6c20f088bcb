/*
 * Rules as text: a constraint string of Interactive Sudoku Solver (ISS), by
 * sigh. Every other source of rules is translated to this, and read here.
 */
#ifndef SDK_PUZZLE_NOTATION_H
#define SDK_PUZZLE_NOTATION_H

#include "base/span.h"
#include "puzzle/puzzle.h"

/*
 * Unless `side` is 0, the grid is known to be a square with sides so long, and
 * a .Shape must agree. With neither, it is 9x9.
 */
bool sdk_variant_read(
    struct sdk_variant *variant, struct sdk_span text, int side);

/* The same for just the items that state the grid. It sets no givens. */
bool sdk_variant_read_shape(
    struct sdk_variant *variant, struct sdk_span text, int side);

/* Whether text starts as a constraint string does, and as no grid or row. */
bool sdk_looks_like_rules(struct sdk_span text);

/* Frees what was read. It ignores NULL and the plain rules. */
void sdk_rules_free(const struct sdk_rules *rules);

/* Appends "~R4C7", for those who translate. Cells count from 0. */
void sdk_put_cell_argument(struct sdk_buffer *out, int size, int cell);

/* The end by which ISS names some cells; NULL unless they are a diagonal. */
const sdk_cell *sdk_diagonal_end(const sdk_cell *sorted, int count, int size);

/* The item's name, such as "AntiKnight". */
const char *sdk_rule_name(enum sdk_rule rule);

#endif
