/* Rules into the notation, in the one spelling that records have. */
#ifndef SDK_PUZZLE_SPELL_H
#define SDK_PUZZLE_SPELL_H

#include "puzzle/rules.h"

/* Writes nothing for the classic rules, and stops once past `most` bytes. */
void sdk_spell_rules(
    struct sdk_buffer *out, const struct sdk_rules *rules, size_t most);

/* Appends "~R4C7" or "~VA3". */
void sdk_spell_cell(
    struct sdk_buffer *out, const struct sdk_grid *grid, int cell);

#endif
