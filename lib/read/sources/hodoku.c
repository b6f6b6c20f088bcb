/*
 * HoDoKu's library format:
 *
 *      :technique:digits:grid:deleted candidates:eliminations:placements:
 *
 * A deleted candidate is three digits: itself, its row and its column.
 */
#include "read/sources/source.h"

enum { GRID = 3, DELETED = 4 };

/* Marks the candidates that the grid allows, except for the deleted ones. */
static void
read_marks(struct sdk_text_grid *grid, struct sdk_span deleted)
{
	grid->has_marks = true;
	sdk_puzzle_candidates(
	    &(struct sdk_puzzle){
	        &sdk_plain_rules[SDK_CLASSIC], grid->cells, NULL },
	    grid->marks);
	for (struct sdk_span word; sdk_span_word(&deleted, " ", &word);) {
		if (word.len != 3 || !sdk_span_only(word, "123456789")) {
			sdk_grid_refuse(grid,
			    "deleted candidate '%.*s' is not a digit, a row "
			    "and a column",
			    SDK_QUOTE(word, 16));
			return;
		}

		int cell =
		    (word.text[1] - '1') * SDK_CLASSIC + word.text[2] - '1';

		if (grid->cells[cell] == '.')
			grid->marks[cell] &= ~sdk_symbol_set(word.text[0]);
	}
}

bool
sdk_translate_hodoku(struct sdk_translation *to, struct sdk_span text,
    struct sdk_text_grid *grid)
{
	struct sdk_span fields[DELETED + 1] = { [GRID] = SDK_NO_TEXT,
		SDK_NO_TEXT },
	                                 field;
	size_t code = sdk_span_starts(text, ":")
	    ? sdk_span_while(sdk_span_after(text, 1), SDK_DIGITS)
	    : 0;

	if (code != 4 && code != 5)
		return false;
	for (int i = 0; sdk_span_field(&text, ':', &field); i++) {
		if (i <= DELETED)
			fields[i] = field;
		if (i != GRID && field.len > 0)
			sdk_notes_add(to->notes, field);
	}
	if (sdk_grid_read_packed(grid, fields[GRID],
	        &(struct sdk_expectation){ 0 }) == SDK_TEXT_GRID) {
		if (grid->size == SDK_CLASSIC)
			read_marks(grid, fields[DELETED]);
		else
			sdk_grid_refuse(
			    grid, "%zu cells, not 81", sdk_cells(grid->size));
	}
	grid->sure = true;
	return true;
}
