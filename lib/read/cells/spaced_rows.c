/*
 * A grid may be typed on one line as N rows of N cells, with a space between
 * them. It then counts as one word, and is read as if it had no spaces.
 */
#include "read/cells/text_grid.h"

/* Three groups of three cells are one row of a 9x9, and never a grid. */
static bool
is_row(struct sdk_span word, size_t size)
{
	return word.len == size && size > SDK_MINI && size <= SDK_MAX_SIZE &&
	    (size > SDK_CLASSIC ||
	        sdk_span_only(word, SDK_DIGITS SDK_BLANKS "xX?"));
}

bool
sdk_take_word(struct sdk_span *rest, const char *gaps, struct sdk_span *word)
{
	if (!sdk_span_word(rest, gaps, word))
		return false;

	size_t size = word->len, rows = is_row(*word, size);
	struct sdk_span later = *rest;

	for (; rows > 0 && sdk_span_starts(later, " "); rows++) {
		struct sdk_span next =
		    sdk_span_before(sdk_span_after(later, 1), gaps);

		if (!is_row(sdk_span_before(next, "~"), size))
			break;
		later = sdk_span_after(later, 1 + next.len);
	}

	/* Spare rows stay in the word, since any of them could be the extra. */
	if (rows >= size) {
		word->len = rows == 2 * size
		    ? size * (size + 1) - 1
		    : (size_t)(later.text - word->text);
		*rest =
		    sdk_span_between(sdk_span_end(*word), sdk_span_end(*rest));
	}
	return true;
}

struct sdk_span
sdk_join_rows(struct sdk_span text, char store[SDK_MAX_CELLS])
{
	size_t size = sdk_span_until(text, " "), len = 0;

	/* "123456789" again and again is a row of candidates. */
	if (text.len != size * (size + 1) - 1 ||
	    sdk_span_starts(text, "123456789 123456789 "))
		return text;
	for (struct sdk_span rest = text, row; sdk_span_field(&rest, ' ', &row);
	     len += size) {
		if (!is_row(row, size))
			return text;
		memcpy(store + len, row.text, size);
	}
	return (struct sdk_span){ store, len };
}
