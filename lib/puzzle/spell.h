/* Writing rules in the notation, in the canonical form that records have. */
#ifndef SDK_PUZZLE_SPELL_H
#define SDK_PUZZLE_SPELL_H

#include "puzzle/rules.h"

/* Writes nothing for the classic rules, and stops once past `most` bytes. */
void sdk_spell_rules(
    struct sdk_buffer *out, const struct sdk_rules *rules, size_t most);

/* The two halves of that: the items that define the grid, and some clues. */
void sdk_spell_grid(struct sdk_buffer *out, const struct sdk_grid *grid);
void sdk_spell_clues(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_clue *clues, int count);

/* Starts a Pair or PairX item, in which table[d - 1] may follow digit d. */
void sdk_spell_table(struct sdk_buffer *out, enum sdk_rule rule, int size,
    const sdk_digits *table, const char *label);

/* Appends "~R4C7" or "~VA3". */
void sdk_spell_cell(
    struct sdk_buffer *out, const struct sdk_grid *grid, int cell);

#endif
