/*
 * Rules as text: a constraint string of Interactive Sudoku Solver (ISS), by
 * sigh. Every other source of rules is translated to this, and read here.
 */
#ifndef SDK_PUZZLE_NOTATION_H
#define SDK_PUZZLE_NOTATION_H

#include "base/span.h"
#include "puzzle/variant.h"

/* A .Shape must agree with `size`, unless that is 0. With neither, it is 9. */
bool sdk_variant_read(
    struct sdk_variant *variant, struct sdk_span text, int size);

/* The size that a string gives itself; 9 if none, or one that will not do. */
int sdk_variant_size(struct sdk_span text);

/* Whether text starts as a constraint string does, and as no grid or row. */
bool sdk_looks_like_rules(struct sdk_span text);

/* Frees what was read. It ignores NULL and the plain rules. */
void sdk_rules_free(const struct sdk_rules *rules);

/* Appends "~R4C7", for those who translate. Cells count from 0. */
void sdk_put_cell_argument(struct sdk_buffer *out, int size, int cell);

/* The end by which ISS names some cells; NULL unless they are a diagonal. */
const uint8_t *sdk_diagonal_end(const uint8_t *sorted, int count, int size);

/* The item's name, such as "AntiKnight". */
const char *sdk_rule_name(enum sdk_rule rule);

#endif
