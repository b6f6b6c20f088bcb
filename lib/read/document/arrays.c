/* Gathering the cells or the rows of a JSON array. */
#include <stdlib.h>

#include "read/document/frames.h"

void
sdk_array_add_row(struct sdk_frame *array, const uint8_t *signs, int width)
{
	if (array->row_count == 0)
		array->row_width = width;
	if (width != array->row_width || width > SDK_MAX_SIZE ||
	    array->row_count >= width || array->cell_count > 0)
		array->ragged = true;
	else
		memcpy(&array->cells.sign[array->row_count * width], signs,
		    (size_t)width);
	array->row_count += array->row_count <= SDK_MAX_CELLS;
}

static bool
add_string_as_row(struct sdk_frame *array, struct sdk_span text)
{
	uint8_t signs[SDK_MAX_SIZE];

	if (text.len < 4 || text.len > SDK_MAX_SIZE ||
	    !sdk_span_only(text,
	        text.len > 10 ? SDK_DIGITS SDK_BLANKS "ABCDEFGHIJKLMNOP"
	                      : SDK_DIGITS SDK_BLANKS))
		return false;
	for (size_t i = 0; i < text.len; i++)
		signs[i] = sdk_sign_of_char(text.text[i]);
	sdk_array_add_row(array, signs, (int)text.len);
	return true;
}

void
sdk_array_add_scalar(struct sdk_frame *array, struct sdk_span text, bool quoted)
{
	uint8_t sign = sdk_sign_of_word(sdk_span_trim(text));

	if (sign != SDK_NO_SIGN && array->cell_count < SDK_MAX_CELLS &&
	    array->row_count == 0)
		array->cells.sign[array->cell_count++] = sign;
	else if (quoted)
		add_string_as_row(array, text);
	add_note(array, text);
}

/* Whether an array's rows or cells are meant as a grid; *find then has it. */
bool
sdk_array_is_grid(const struct sdk_frame *array, struct sdk_find *find)
{
	int rows = array->row_count, width = array->row_width;

	find->line = array->line;
	find->draft = array->cells;
	if (rows >= 4 && width >= 4) {
		find->draft.size = width;
		if (array->ragged || rows != width ||
		    (rows != array->values && !array->is_object))
			sdk_cause_set(&find->fault,
			    "%d rows that do not make a %dx%d grid", rows,
			    width, width);
		else if (!sdk_size_is_sudoku(width))
			sdk_cause_set(&find->fault,
			    "%dx%d grids are not supported", width, width);
		return true;
	}
	find->draft.size = sdk_size_of_cells((size_t)array->values);
	if (array->cell_count < array->values || array->values < 36)
		return false;
	if (find->draft.size == 0 &&
	    abs(array->values - SDK_CLASSIC_CELLS) < SDK_CLASSIC)
		sdk_cause_set(&find->fault, "%d cells, not 81", array->values);
	return find->draft.size != 0 || find->fault.text[0] != '\0';
}
