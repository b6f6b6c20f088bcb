/*
 * A span is a view of text that it does not own, with no terminator. A `set` is
 * a string that lists bytes. To "take" text off *rest is to advance it.
 */
#ifndef SDK_BASE_SPAN_H
#define SDK_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/buffer.h"

struct sdk_span {
	const char *text;
	size_t len;
};

#define SDK_NO_TEXT ((struct sdk_span){ "", 0 })

/* Removes the spaces and tabs at both ends. */
struct sdk_span sdk_span_trim(struct sdk_span span);

/* Removes the bytes at the end that are in the set. */
struct sdk_span sdk_span_strip(struct sdk_span span, const char *set);

/* These count the bytes at the start that are in the set, or are not. */
size_t sdk_span_while(struct sdk_span span, const char *set);
size_t sdk_span_until(struct sdk_span span, const char *set);

/* The bytes at the start that are in the set; and what follows them. */
struct sdk_span sdk_span_leading(struct sdk_span span, const char *set);
struct sdk_span sdk_span_skip(struct sdk_span span, const char *set);

/* The text before the first byte that is in the set; and from that byte on. */
struct sdk_span sdk_span_before(struct sdk_span span, const char *set);
struct sdk_span sdk_span_from(struct sdk_span span, const char *set);

bool sdk_span_has_any(struct sdk_span span, const char *set);
int sdk_span_count(struct sdk_span span, char byte);

/*
 * Takes the next field off *rest, and returns false after the last. "a,,b"
 * has three fields and "" has one.
 */
bool sdk_span_field(
    struct sdk_span *rest, char separator, struct sdk_span *field);

/* Takes the next run of bytes that are not in `gaps` off *rest. */
bool sdk_span_word(
    struct sdk_span *rest, const char *gaps, struct sdk_span *word);

/* Whether the text contains the word, or is the word. Both ignore case. */
bool sdk_span_mentions(struct sdk_span span, const char *word);
bool sdk_span_is_word(struct sdk_span span, const char *word);

/* In place of strcasecmp(), which heeds the locale of the library's caller. */
bool sdk_same_word(const char *a, const char *b);

/* The same two tests, for any word of a list that ends with NULL. */
bool sdk_span_mentions_any(struct sdk_span span, const char *const words[]);
bool sdk_span_is_any(struct sdk_span span, const char *const words[]);

/* The value of one to six decimal digits, or -1. */
int sdk_span_number(struct sdk_span span);

static inline struct sdk_span
sdk_span_of(const char *string)
{
	return (struct sdk_span){ string, strlen(string) };
}

static inline struct sdk_span
sdk_span_between(const char *start, const char *end)
{
	return (struct sdk_span){ start, (size_t)(end - start) };
}

static inline struct sdk_span
sdk_span_head(struct sdk_span span, size_t len)
{
	return (struct sdk_span){ span.text, len };
}

static inline struct sdk_span
sdk_span_after(struct sdk_span span, size_t skipped)
{
	return (struct sdk_span){ span.text + skipped, span.len - skipped };
}

/* The first `most` bytes, or all if there are fewer. */
static inline struct sdk_span
sdk_span_clip(struct sdk_span span, size_t most)
{
	return sdk_span_head(span, span.len < most ? span.len : most);
}

/* The arguments with which "%.*s" prints that much. */
#define SDK_QUOTE(span, most) (int)sdk_span_clip(span, most).len, (span).text

static inline const char *
sdk_span_end(struct sdk_span span)
{
	return span.text + span.len;
}

static inline bool
sdk_span_starts(struct sdk_span span, const char *prefix)
{
	size_t len = strlen(prefix);

	return span.len >= len && memcmp(span.text, prefix, len) == 0;
}

static inline bool
sdk_span_ends(struct sdk_span span, const char *suffix)
{
	size_t len = strlen(suffix);

	return span.len >= len &&
	    memcmp(sdk_span_end(span) - len, suffix, len) == 0;
}

static inline bool
sdk_span_equal(struct sdk_span a, struct sdk_span b)
{
	return a.len == b.len && memcmp(a.text, b.text, a.len) == 0;
}

static inline bool
sdk_span_is(struct sdk_span span, const char *string)
{
	return span.len == strlen(string) && sdk_span_starts(span, string);
}

static inline bool
sdk_span_has(struct sdk_span span, char byte)
{
	return span.len > 0 && memchr(span.text, byte, span.len) != NULL;
}

/* True also of an empty span. */
static inline bool
sdk_span_only(struct sdk_span span, const char *set)
{
	return sdk_span_while(span, set) == span.len;
}

/* Unlike strchr(), this does not find a NUL. */
static inline bool
sdk_is_one_of(char byte, const char *set)
{
	for (; *set != '\0'; set++)
		if (*set == byte)
			return true;
	return false;
}

/* Unlike isalpha(), this ignores the locale. */
static inline bool
sdk_is_letter(char byte)
{
	return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

static inline struct sdk_span
sdk_buffer_span(const struct sdk_buffer *buffer)
{
	if (buffer->data == NULL)
		return SDK_NO_TEXT;
	return (struct sdk_span){ buffer->data, buffer->len };
}

static inline void
sdk_buffer_add_span(struct sdk_buffer *buffer, struct sdk_span span)
{
	sdk_buffer_add(buffer, span.text, span.len);
}

#endif
