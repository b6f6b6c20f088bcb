/* The lz-string format, LZW over UTF-16 in base 64, as f-puzzles links use. */
#ifndef SDK_BASE_LZSTRING_H
#define SDK_BASE_LZSTRING_H

#include "base/span.h"

/*
 * Takes compressed data off *text, and expands it to UTF-8 in an empty buffer.
 * A space stands for '+'. Returns NULL, or else what is wrong with the data.
 */
const char *sdk_lz_expand(struct sdk_buffer *out, struct sdk_span *text);

/* Appends UTF-8 text in compressed form, with '+' and '/' percent-encoded. */
void sdk_lz_compress(struct sdk_buffer *out, struct sdk_span text);

#endif
