/*
 * A *phrase* is a fixed word or sentence, known by a name. Its text is English
 * unless the user's *words* replace it, and may have {placeholders}.
 */
#ifndef SDK_PRINT_WORDS_H
#define SDK_PRINT_WORDS_H

#include "base/span.h"

struct sdk_phrase {
	const char *name, *text;
};

extern const struct sdk_phrase sdk_english[]; /* it ends with NULLs */

/* All zeros replaces nothing. */
struct sdk_words {
	struct sdk_buffer pairs; /* a name and its text, each with a NUL */
	struct sdk_buffer fault; /* "path:line: why", if a file was refused */
};

/* Many times what the phrases need, in any script. */
enum { SDK_LARGEST_WORDS_FILE = 1 << 17 };

/* Adds a file of name=text lines. If memory fails, so does a buffer. */
void sdk_words_read(
    struct sdk_words *words, struct sdk_span file, const char *path);

/* What a placeholder stands for: the text, or if that is NULL the number. */
struct sdk_filling {
	const char *name;
	struct sdk_span text;
	long long number;
};

#define SDK_FILLINGS(...) ((const struct sdk_filling[]){ __VA_ARGS__, { 0 } })

/* Appends a phrase. `fillings` may be NULL if it has no placeholder. */
void sdk_put_phrase(struct sdk_buffer *out, const struct sdk_words *words,
    const char *name, const struct sdk_filling *fillings);

/* The text of a phrase that has no placeholder. */
struct sdk_span sdk_phrase(const struct sdk_words *words, const char *name);

/* What the words have in place of a record's note, or else the note. */
struct sdk_span sdk_worded_note(
    const struct sdk_words *words, struct sdk_span note);

#endif
