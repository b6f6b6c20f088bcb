/* Engine A: backtracking, with no digit twice in a row or a column. */
#include "solve/reference/worksheet.h"

static sdk_digits
excluded(const struct sdk_worksheet *sheet, const struct sdk_square *square)
{
	return sheet->in_row[square->row] | sheet->in_column[square->column];
}

enum sdk_verdict
sdk_engine_a(int size, char *cells, double seconds)
{
	struct sdk_worksheet sheet;

	sdk_worksheet_init(&sheet, size, cells, seconds);
	return sdk_worksheet_backtrack(&sheet, excluded);
}
