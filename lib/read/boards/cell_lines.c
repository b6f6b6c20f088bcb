/*
 * Reads a 9x9 with a line for each cell, or a "row column digit" for each
 * given.
 */
#include "read/boards/backlog.h"

enum {
	CELLS = SDK_CLASSIC_CELLS,

	/* No proper Sudoku has fewer. */
	LEAST_GIVENS = 17,

	/* Fewer triples may be a mini board; fewer cells, sizes or titles. */
	SURE_TRIPLES = 4,
	SURE_CELLS = 13
};

static bool
is_triple(const struct sdk_backlog *b, int i)
{
	const struct sdk_row *row = &b->held[i].row;

	return row->width == 3 && !row->lacks_blanks &&
	    row->style != SDK_PACKED && row->glyph[0] <= 9 &&
	    row->glyph[1] <= 9 && row->glyph[2] <= 9;
}

/* Triples end at a gap, or at a line of text after which a cell repeats. */
static int
end_of_triples(const struct sdk_backlog *b, int first, int *triples)
{
	bool named[10][10] = { { false } };
	int end = first, stray = 0;

	do {
		const uint8_t *glyph = b->held[end].row.glyph;

		if (!is_triple(b, end)) {
			stray = end;
			continue;
		}
		if (named[glyph[0]][glyph[1]] && stray >= first + LEAST_GIVENS)
			return stray;
		named[glyph[0]][glyph[1]] = true;
		++*triples;
	} while (++end < b->count && b->held[end].gap == 0);
	return end;
}

static bool
spell_triples(const struct sdk_backlog *b, int first, int end, uint8_t *glyph,
    int64_t *line)
{
	struct sdk_cause *cause = &b->reading->grid.cause;
	int base = 1;

	for (int i = first; i < end; i++) {
		*line = b->held[i].line;
		if (!is_triple(b, i))
			return sdk_cause_set(
			    cause, "not a row, a column and a digit");
		if (b->held[i].row.glyph[0] == 0 ||
		    b->held[i].row.glyph[1] == 0)
			base = 0;
	}
	memset(glyph, SDK_BLANK, CELLS);
	for (int i = first; i < end; i++) {
		const uint8_t *triple = b->held[i].row.glyph;
		int row = triple[0] - base, column = triple[1] - base;

		*line = b->held[i].line;
		if (row >= SDK_CLASSIC || column >= SDK_CLASSIC)
			return sdk_cause_set(
			    cause, "rows and columns go from 0 to 9");
		if (glyph[row * SDK_CLASSIC + column] != SDK_BLANK)
			return sdk_cause_set(cause,
			    "row %d, column %d is given twice", triple[0],
			    triple[1]);
		glyph[row * SDK_CLASSIC + column] = triple[2];
	}
	*line = b->held[first].line;
	return end - first >= LEAST_GIVENS ||
	    sdk_cause_set(cause,
	        "%d lines of three digits: too many for a mini board, too few "
	        "for a Sudoku",
	        end - first);
}

static int
read_triples(struct sdk_backlog *b, int first, bool is_final, int64_t *line)
{
	struct sdk_reading *r = b->reading;
	struct sdk_span text = sdk_held_text(b, first);
	uint8_t glyph[CELLS];
	int triples = 0;

	/* The first triple may be damaged, but a line with words is a title. */
	if (!is_triple(b, first) &&
	    (first + 1 == b->count || !is_triple(b, first + 1) ||
	        (b->held[first].kind > SDK_HELD_FAULT &&
	            !(sdk_span_has(text, ' ') &&
	                sdk_span_only(text, SDK_DIGITS " ")))))
		return 0;

	int end = end_of_triples(b, first, &triples);
	bool goes_on = !is_final && end == b->count && b->gap == 0;

	if (triples < SURE_TRIPLES || 4 * triples < 3 * (end - first))
		return goes_on && end - first <= SURE_TRIPLES ? -1 : 0;
	if (goes_on)
		return -1;
	r->grid.kind = SDK_TEXT_DAMAGED;
	if (spell_triples(b, first, end, glyph, line))
		sdk_decode_square(&r->grid, SDK_CLASSIC, glyph, &r->expected);
	return end - first;
}

static uint8_t
cell_on(const struct sdk_backlog *b, int i)
{
	struct sdk_span text = sdk_held_is(b, i, SDK_HELD_TEXT)
	    ? sdk_span_trim(sdk_held_text(b, i))
	    : SDK_NO_TEXT;
	uint8_t glyph = text.len == 1 ? sdk_glyph_of(*text.text) : SDK_NO_GLYPH;

	return glyph <= 9 || sdk_glyph_is_blank(glyph) ? glyph : SDK_NO_GLYPH;
}

int
sdk_cell_lines_read(
    struct sdk_backlog *b, int first, bool is_final, int64_t *line)
{
	struct sdk_reading *r = b->reading;
	uint8_t glyph[CELLS];
	int count = 0;

	if (r->in_list || r->options.size == SDK_MINI)
		return 0;
	while (cell_on(b, first + count) != SDK_NO_GLYPH)
		count++;
	if (count < SURE_CELLS)
		return read_triples(b, first, is_final, line);

	/*
	 * A line with the size may come first. Grids with nothing between them
	 * are refused together unless each has 81 cells.
	 */
	bool ended =
	    first + count < b->count || b->next_input != SDK_NEXT_UNKNOWN;
	int header = count == CELLS + 1 && cell_on(b, first) == SDK_CLASSIC;

	if (!ended && !is_final)
		return -1;
	*line = b->held[first].line;
	if (count < CELLS || (ended && count % CELLS != header)) {
		sdk_grid_refuse(
		    &r->grid, "%d lines of one cell, not 81", count);
		return count;
	}
	for (int i = 0; i < CELLS; i++)
		glyph[i] = cell_on(b, first + header + i);
	sdk_decode_square(&r->grid, SDK_CLASSIC, glyph, &r->expected);
	return header + CELLS;
}
