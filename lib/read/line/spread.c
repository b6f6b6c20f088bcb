/*
 * A whole grid of 9x9 or more on one line, with separators between its cells
 * ("5,3,0,0,7,...") or between its rows ("53..7.... 6..195... ...").
 */
#include "read/emit.h"
#include "read/formats.h"

static bool
read_rows(struct sdk_draft *draft, struct sdk_span rest)
{
	size_t size = 0, count = 0;
	bool ascending = true;

	for (struct sdk_span row; sdk_span_word(&rest, " \t,;|", &row);) {
		if (count == 0)
			size = row.len;
		if (row.len != size || size < SDK_CLASSIC ||
		    size > SDK_MAX_SIZE || count == size * size)
			return false;
		for (size_t i = 0; i < size; i++) {
			uint8_t sign = sdk_sign_of_char(row.text[i]);

			if (sign == SDK_NO_SIGN)
				return false;
			draft->sign[count++] = sign;
		}
		ascending = ascending && sdk_span_is(row, "123456789");
	}
	draft->size = (int)size;

	/* Nine times every digit is a row of pencil marks. */
	return count == size * size && sdk_size_is_sudoku(draft->size) &&
	    !ascending;
}

static bool
read_cells(struct sdk_draft *draft, struct sdk_span rest)
{
	size_t first = sdk_span_until(rest, "\t,;"), count = 0;
	const char *separator = first <= 2 ? rest.text + first : NULL;
	struct sdk_span cell;

	while (separator != NULL ? sdk_span_field(&rest, *separator, &cell)
	                         : sdk_span_word(&rest, " |", &cell)) {
		uint8_t sign = sdk_sign_of_word(sdk_span_trim(cell));

		if (sign == SDK_NO_SIGN || count == SDK_MAX_CELLS)
			return false;
		draft->sign[count++] = sign;
	}
	draft->size = sdk_size_of_cells(count);
	return draft->size >= SDK_CLASSIC;
}

bool
sdk_read_spread(struct sdk_reader *reader, struct sdk_span line)
{
	struct sdk_draft draft;

	if (line.len < SDK_CLASSIC_CELLS ||
	    !(read_rows(&draft, line) || read_cells(&draft, line)))
		return false;
	sdk_line_emit(reader, &draft, SDK_NO_TEXT);
	return true;
}
