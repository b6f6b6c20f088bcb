/* Pieroxy's lz-string in base 64, which is a form of LZW over UTF-16. */
#ifndef SDK_BASE_LZSTRING_H
#define SDK_BASE_LZSTRING_H

#include "base/span.h"

/*
 * Takes a payload off *text, and fills an empty buffer with UTF-8. A space
 * stands for '+'. Returns NULL, or else the fault.
 */
const char *sdk_lz_expand(struct sdk_buffer *out, struct sdk_span *text);

/* Appends the payload of UTF-8 text, with '+' and '/' percent-encoded. */
void sdk_lz_compress(struct sdk_buffer *out, struct sdk_span text);

#endif
