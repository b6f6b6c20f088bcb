/* UTF-8, for users' text, which may be invalid or hold control characters. */
#ifndef SDK_BASE_UTF8_H
#define SDK_BASE_UTF8_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/span.h"

enum { SDK_REPLACEMENT = 0xfffd };

/*
 * Takes one character off a span that is not empty. A byte that starts no
 * valid sequence is taken alone, as SDK_REPLACEMENT.
 */
uint32_t sdk_utf8_take(struct sdk_span *rest);

/* The same, but what a terminal or XML would act on is replaced as well. */
uint32_t sdk_utf8_take_printable(struct sdk_span *rest);

void sdk_utf8_put(struct sdk_buffer *out, uint32_t code);

/* Appends text that is safe to show: one line of valid, printable UTF-8. */
void sdk_utf8_put_printable(struct sdk_buffer *out, struct sdk_span text);

/*
 * Appends one UTF-16 code unit. *high holds the first half of a surrogate
 * pair between calls, and starts as 0.
 */
void sdk_utf8_put_unit(struct sdk_buffer *out, uint32_t unit, uint32_t *high);

#endif
