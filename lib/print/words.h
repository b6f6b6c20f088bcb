/*
 * Translation. A phrase is a fixed word or sentence that is known by a name,
 * and may have {placeholders}. Its text is English, unless the user's file of
 * words replaces it.
 */
#ifndef SDK_PRINT_WORDS_H
#define SDK_PRINT_WORDS_H

#include "base/span.h"

struct sdk_phrase {
	const char *name, *text;
};

extern const struct sdk_phrase sdk_english[]; /* it ends with NULLs */

/* The user's replacements. All zeros replaces nothing. */
struct sdk_words {
	struct sdk_buffer pairs; /* a name and its text, each with a NUL */
	struct sdk_buffer fault; /* "path:line: why", if a file was refused */
};

/* In bytes: many times what the phrases need, in any script. */
enum { SDK_LARGEST_WORDS_FILE = 1 << 17 };

/* Adds a file of name=text lines. If memory fails, one of the buffers does. */
void sdk_words_read(
    struct sdk_words *words, struct sdk_span file, const char *path);

/* What a placeholder stands for: the text, or if that is NULL the number. */
struct sdk_binding {
	const char *name;
	struct sdk_span text;
	long long number;
};

#define SDK_BINDINGS(...) ((const struct sdk_binding[]){ __VA_ARGS__, { 0 } })

/* Appends a phrase. `bindings` may be NULL if it has no placeholder. */
void sdk_put_phrase(struct sdk_buffer *out, const struct sdk_words *words,
    const char *name, const struct sdk_binding *bindings);

/* Returns the text of a phrase that has no placeholder. */
struct sdk_span sdk_phrase(const struct sdk_words *words, const char *name);

/* Returns the user's replacement for a record's note, or else the note. */
struct sdk_span sdk_worded_note(
    const struct sdk_words *words, struct sdk_span note);

#endif
