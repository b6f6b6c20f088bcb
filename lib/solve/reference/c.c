/*
 * Engine C: always fills the square with the fewest candidates, so it never
 * needs to go back.
 */
#include "solve/reference/worksheet.h"

static sdk_digits
excluded(const struct sdk_worksheet *sheet, const struct sdk_square *square)
{
	return sheet->in_row[square->row] | sheet->in_column[square->column] |
	    sheet->in_box[square->box];
}

enum sdk_verdict
sdk_engine_c(int size, char *cells, double seconds)
{
	struct sdk_worksheet sheet;
	const struct sdk_square *square;
	sdk_digits candidates = 0;

	sdk_worksheet_init(&sheet, size, cells, seconds);
	while ((square = sdk_worksheet_tightest(
	            &sheet, excluded, &candidates)) != NULL) {
		/* If nothing fits, the row still needs its missing digits. */
		if (candidates == 0)
			candidates = ~sheet.in_row[square->row];
		sdk_worksheet_write(
		    &sheet, square, sdk_digits_first(candidates));
	}
	return SDK_VERDICT_SOLVED;
}
