/*
 * The fast path reads lists of 9x9 grids, one a line, with simple fields before
 * or after. It takes only lines of the same format as the last record's, and
 * must produce exactly what the general reader would.
 */
#ifndef SDK_READ_FAST_PATH_H
#define SDK_READ_FAST_PATH_H

#include "record/batch.h"

/* Where a line has its grid and its partner. Columns count from 0. */
struct sdk_line_format {
	int grid, partner; /* the partner's column is -1 if there is none */
	char separator;    /* 0 if the grid comes first, with no partner */
	int columns;       /* how many the last line with a partner had */
};

#define SDK_NO_FORMAT ((struct sdk_line_format){ -1, -1, '\0', 0 })

static inline bool
sdk_formats_match(
    const struct sdk_line_format *a, const struct sdk_line_format *b)
{
	return a->grid == b->grid && a->partner == b->partner &&
	    a->separator == b->separator;
}

/* Guesses the format of the first line of the text. */
struct sdk_line_format sdk_guess_format(struct sdk_span text);

/*
 * Appends a record for each such line at the start of the text, numbered from
 * `line`, and returns how many bytes they took.
 */
size_t sdk_fast_read(struct sdk_batch *batch, struct sdk_span text,
    int64_t line, struct sdk_line_format *format);

/* Whether text starts with a key and words: "variant: killer", not "ED=7.2". */
static inline bool
sdk_may_be_statement(struct sdk_span text)
{
	size_t at = 0;

	while (at < text.len &&
	    (text.text[at] >= 'A' || (at > 0 && text.text[at] == ' ')))
		at++;
	if (at < strlen("rule") || at == text.len ||
	    (text.text[at] != ':' && text.text[at] != '='))
		return false;
	while (at < text.len && text.text[at] < 'A')
		at++;
	return at < text.len;
}

#endif
