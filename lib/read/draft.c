/* Words to signs. */
#include "read/draft.h"

#include <stdio.h>

bool
sdk_cause_set(struct sdk_cause *cause, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(cause->text, sizeof cause->text, format, args);
	va_end(args);
	return false;
}

uint8_t
sdk_sign_of_char(char c)
{
	if (c >= '0' && c <= '9')
		return (uint8_t)(c - '0');
	if (c >= 'A' && c <= 'Z')
		return (uint8_t)(SDK_LETTER_A + c - 'A');
	if (c >= 'a' && c <= 'z')
		return (uint8_t)(SDK_LETTER_A + c - 'a');
	return sdk_is_one_of(c, SDK_BLANKS) ? SDK_BLANK : SDK_NO_SIGN;
}

uint8_t
sdk_sign_of_word(struct sdk_span word)
{
	if (word.len == 1)
		return sdk_sign_of_char(word.text[0]);
	if (word.len == 0 || sdk_span_is(word, "-1") ||
	    sdk_span_is(word, "..") || sdk_span_is(word, "--") ||
	    sdk_span_is(word, "__"))
		return SDK_BLANK;

	/* A table with gaps comes out of a data frame as 5.0. */
	if (word.len > 2 &&
	    sdk_span_is(sdk_span_after(word, word.len - 2), ".0"))
		word.len -= 2;

	int number = word.len <= 3 ? sdk_span_number(word) : -1;

	return number >= 0 && number <= SDK_HUGE_NUMBER ? (uint8_t)number
	                                                : SDK_NO_SIGN;
}

bool
sdk_looks_like_grid(struct sdk_span word)
{
	/* Letters count only where the grid could be large enough for them. */
	int last_letter = word.len > 500 ? 'Y' : word.len > 120 ? 'P' : 0;
	size_t cells = 0;

	if (word.len <= SDK_MAX_SIZE + 2)
		return false;
	for (size_t i = 0; i < word.len; i++) {
		char c = word.text[i];
		int sign = sdk_sign_of_char(c),
		    letter = sign - SDK_LETTER_A + 'A';

		cells += sign <= 9 || sign == SDK_BLANK || c == '/' ||
		    letter == 'X' || letter <= last_letter;
	}
	return 10 * cells >= 9 * word.len;
}

bool
sdk_looks_rounded(struct sdk_span word)
{
	size_t mantissa = sdk_span_while(word, SDK_DIGITS ".,");
	struct sdk_span rest = sdk_span_after(word, mantissa);

	return mantissa > 0 &&
	    (sdk_span_starts(rest, "E+") || sdk_span_starts(rest, "e+")) &&
	    sdk_span_number(sdk_span_after(rest, 2)) > SDK_MAX_SIZE;
}

static bool
wrong_count(struct sdk_span word, struct sdk_cause *cause)
{
	size_t nearest = SDK_CLASSIC_CELLS;

	for (int side = 4; side <= 100; side++) {
		size_t cells = sdk_cells(side);

		if (sdk_size_is_sudoku(side) &&
		    word.len + (size_t)side >= cells &&
		    word.len <= cells + (size_t)side)
			nearest = cells;
		if (word.len == cells)
			return sdk_cause_set(cause,
			    "%zu cells, not 81 (%dx%d grids are not supported)",
			    cells, side, side);
	}

	bool number = word.len > 0 && word.text[0] != '0' &&
	    sdk_span_has(word, '0') && sdk_span_only(word, SDK_DIGITS);

	return sdk_cause_set(cause, "%zu cells, not %zu%s", word.len, nearest,
	    number && word.len < nearest
	        ? " (did a spreadsheet cut its leading zeros?)"
	        : "");
}

/* The size of a grid written with '/' after each row but the last, or 0. */
static int
size_with_slashes(struct sdk_span word)
{
	size_t width = sdk_span_until(word, "/");

	if (width > SDK_MAX_SIZE || !sdk_size_is_grid((int)width) ||
	    word.len != width * (width + 1) - 1)
		return 0;
	for (size_t i = 0; i < word.len; i++)
		if ((word.text[i] == '/') != (i % (width + 1) == width))
			return 0;
	return (int)width;
}

bool
sdk_draft_from_word(
    struct sdk_draft *draft, struct sdk_span word, struct sdk_cause *cause)
{
	int slashed = size_with_slashes(word), count = 0;

	if (sdk_looks_rounded(word))
		return sdk_cause_set(cause,
		    "a spreadsheet has turned the grid into the number %.*s; "
		    "save the column as text",
		    (int)word.len, word.text);

	draft->size = slashed > 0 ? slashed : sdk_size_of_cells(word.len);
	for (size_t i = 0; i < word.len; i++) {
		unsigned char c = (unsigned char)word.text[i];
		uint8_t sign = sdk_sign_of_char(word.text[i]);

		if (c == '/' && slashed > 0)
			continue;
		if (c == '/' && draft->size != SDK_CLASSIC)
			return sdk_cause_set(cause,
			    "the rows between the slashes do not make a grid");
		if (sign == SDK_NO_SIGN && (c < ' ' || c > '~'))
			return sdk_cause_set(cause,
			    "unexpected byte 0x%02x in cell %d", c, count + 1);
		if (sign == SDK_NO_SIGN)
			return sdk_cause_set(cause,
			    "unexpected character '%c' in cell %d", c,
			    count + 1);
		if (draft->size > 0)
			draft->sign[count] = sign;
		count++;
	}
	return draft->size > 0 || wrong_count(word, cause);
}
