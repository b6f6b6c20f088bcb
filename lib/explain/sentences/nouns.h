/* What people call a clue or a house. None of it is a user's own text. */
#ifndef SDK_EXPLAIN_SENTENCES_NOUNS_H
#define SDK_EXPLAIN_SENTENCES_NOUNS_H

#include "base/buffer.h"
#include "puzzle/peers.h"

/* "the 17 cage at r1c1"; or with no cells, "the rule .AntiKing" */
void sdk_say_clue(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_clue *clue);

/* The same for the part of a clue that has this cell: "the region at r1c1" */
void sdk_say_clue_at(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_clue *clue, int cell);

/* " totals 10". Returns false if the rule has no such short description. */
bool sdk_say_gist(struct sdk_buffer *out, const struct sdk_clue *clue);

/* "row 4", "row 14 of grid 5", or as for its clue. */
void sdk_say_group(struct sdk_buffer *out, const struct sdk_grid *grid,
    const struct sdk_group *group);

#endif
