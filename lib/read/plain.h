/* The fast path: 9x9 grids, one a line, with or without simple notes. */
#ifndef SDK_READ_PLAIN_H
#define SDK_READ_PLAIN_H

#include "record/batch.h"

/*
 * Appends a record for each plain line at the start of the text, numbered from
 * `line`, and returns how many bytes they took. It needs no reader, and gives
 * just what the general formats would.
 */
size_t sdk_read_plain_lines(
    struct sdk_batch *batch, struct sdk_span text, int64_t line);

/* The length of the text up to its first CR or LF. */
size_t sdk_line_length(struct sdk_span text);

#endif
