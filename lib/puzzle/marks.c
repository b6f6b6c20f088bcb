#include "puzzle/marks.h"

#include "simd/bytes.h"

enum { REACH = 2 * SDK_BYTES };

/* Reads one cell's marks, and may load REACH bytes. False if they are bad. */
static inline bool
read_cell(sdk_digits *set, int size, const char *symbols, const char *text)
{
	sdk_digits marked = 0, dots = 0, all = sdk_all_digits(size);

	for (int at = 0; at < size; at += SDK_BYTES) {
		sdk_bytes x = sdk_bytes_load(text + at);

		marked |= sdk_bytes_places(
		              (sdk_bytes)(x == sdk_bytes_load(symbols + at)))
		    << at;
		dots |= sdk_bytes_places((sdk_bytes)(x == '.')) << at;
	}
	*set = marked & all;
	return ((marked | dots) & all) == all;
}

bool
sdk_marks_read(
    sdk_digits *marks, const struct sdk_grid *grid, struct sdk_span text)
{
	static const char values[2 * REACH] = SDK_VALUES;
	const char *symbols = values + sdk_value(grid, 1);
	int size = grid->size;
	char tail[2 * REACH] = "";
	sdk_digits unwanted;

	if (grid == sdk_square_grid(SDK_MINI) ||
	    text.len != sdk_marks_length(grid))
		return false;

	/* The last cells are read from a copy, so that no vector overruns. */
	size_t last = text.len > REACH ? text.len - REACH : 0;

	memcpy(tail, text.text + last, text.len - last);
	for (int cell = 0; cell < grid->cells; cell++) {
		size_t at = (size_t)cell * (size_t)size;

		if (!read_cell(marks != NULL ? &marks[cell] : &unwanted, size,
		        symbols,
		        at < last ? text.text + at : tail + (at - last)))
			return false;
	}
	return true;
}

void
sdk_marks_write(struct sdk_buffer *out, const struct sdk_grid *grid,
    const sdk_digits *marks)
{
	char *at = sdk_buffer_reserve(out, sdk_marks_length(grid));

	if (at == NULL)
		return;
	memset(at, '.', sdk_marks_length(grid));
	for (int cell = 0; cell < grid->cells; cell++, at += grid->size) {
		for (sdk_digits set = marks[cell] & sdk_all_digits(grid->size);
		     set != 0;) {
			int digit = sdk_digits_pop(&set);

			at[digit - 1] = sdk_spelling(grid, digit);
		}
	}
	out->len += sdk_marks_length(grid);
}
