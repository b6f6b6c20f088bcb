/* Lines into a block, and from there into records as soon as that is safe. */
#ifndef SDK_READ_BOARDS_BLOCK_H
#define SDK_READ_BOARDS_BLOCK_H

#include "read/boards/pending.h"

/* `row` is NULL unless the kind is a row. */
void sdk_block_add(struct sdk_line_block *b, enum sdk_held_kind kind,
    int64_t line, struct sdk_span text, const struct sdk_row *row);

/*
 * A line such as "---------", which the rows near it show to be a row or a
 * rule.
 */
void sdk_block_add_dashes(struct sdk_line_block *b, int64_t line,
    struct sdk_span text, const struct sdk_row *row);

void sdk_block_add_gap(struct sdk_line_block *b, int width);

/* Deals with all the lines that wait. */
void sdk_block_close(struct sdk_line_block *b, enum sdk_sequel sequel);

/* Whether the last rows do not yet fill a board. */
bool sdk_block_is_amid_rows(const struct sdk_line_block *b);

#endif
