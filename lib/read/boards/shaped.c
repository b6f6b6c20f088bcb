/*
 * Reads a board under rules that state an unusual shape. They say how many
 * cells each row has, so nothing is guessed. Any extra cells follow, in further
 * rows.
 */

#include "read/boards/backlog.h"
#include "record/marks_note.h"

/* A board, as far as it has been read. `glyph` includes its holes. */
struct board {
	const struct sdk_backlog *backlog;
	const struct sdk_grid *shape;
	int next;               /* the index of the next line in the backlog */
	int64_t line;           /* of the first fault, or else the first row */
	struct sdk_cause fault; /* empty if all is well */
	uint8_t glyph[SDK_MOST_PLACES];
};

bool
sdk_shaped_split(
    const struct sdk_reading *r, struct sdk_row *row, struct sdk_span line)
{
	const struct sdk_grid *shape = r->expected.ruled;

	if (!sdk_expects_shape(&r->expected))
		return false;
	if (r->candidates_size == 0)
		return sdk_row_split_values(
		    row, line, sdk_value(shape, shape->size));
	if (!sdk_span_only(line, SDK_VALUES SDK_NO_CANDIDATES " |"))
		return false;
	sdk_row_clear(row);
	for (struct sdk_span word; sdk_span_word(&line, " |", &word);)
		sdk_row_add(row, word.len == 1 ? word : sdk_span_of("."));
	return true;
}

static int
count_cells(const struct sdk_grid *shape, int row)
{
	int count = 0;

	for (int column = 0; column < shape->width; column++)
		count += sdk_cell_at(shape, row, column) != SDK_NO_CELL;
	return count;
}

/* Takes the next line, which must have `width` cells. NULL after a fault. */
static const struct sdk_row *
take_line(struct board *board, int width)
{
	const struct sdk_held *held = &board->backlog->held[board->next];
	struct sdk_span text = sdk_held_text(board->backlog, board->next++);

	if (board->fault.text[0] != '\0')
		return NULL;
	if (held->kind == SDK_HELD_FAULT)
		sdk_cause_set(&board->fault, "%.*s", (int)text.len, text.text);
	else if (held->row.has_candidates)
		sdk_cause_set(&board->fault,
		    "in a grid of this shape, candidates need a comment such "
		    "as '" SDK_CANDIDATES_COMMENT "9x9'");
	else if (sdk_row_fits(&held->row, width, &board->fault))
		return &held->row;
	board->line = held->line;
	return NULL;
}

/* A row's holes are either all left out, or all written as blanks. */
static void
take_row(struct board *board, int number)
{
	const struct sdk_grid *shape = board->shape;
	bool has_holes =
	    board->backlog->held[board->next].row.width >= shape->width;
	const struct sdk_row *row = take_line(
	    board, has_holes ? shape->width : count_cells(shape, number));

	for (int column = 0, taken = 0; row != NULL && column < shape->width;
	     column++)
		if (has_holes ||
		    sdk_cell_at(shape, number, column) != SDK_NO_CELL)
			board->glyph[number * shape->width + column] =
			    row->glyph[taken++];
}

/* An empty line may part bands, but a lone one within a band ends the board. */
static bool
goes_on(const struct board *board, int first, int number)
{
	const struct sdk_backlog *b = board->backlog;
	int band = board->shape->box_height;

	return sdk_held_is_row(b, board->next) &&
	    (board->next <= first + 1 || (band > 0 && number % band == 0) ||
	        board->shape->subgrids > 1 ||
	        b->held[board->next].gap < SDK_GAP_LINE ||
	        b->held[board->next].gap <= b->held[first + 1].gap);
}

/* Returns how many rows there were. A row that is all holes takes no line. */
static int
take_rows(struct board *board)
{
	int first = board->next, number = 0;

	for (; number < board->shape->height; number++) {
		if (count_cells(board->shape, number) == 0)
			continue;
		if (!goes_on(board, first, number))
			break;
		take_row(board, number);
	}
	return number;
}

/* Returns how many extra cells are missing. */
static int
take_extra_cells(struct board *board)
{
	const struct sdk_grid *shape = board->shape;
	uint8_t *glyph = board->glyph + shape->height * shape->width;
	int missing = shape->cells - shape->main_cells;

	while (missing > 0 && sdk_held_is_row(board->backlog, board->next)) {
		int width = board->backlog->held[board->next].row.width;

		width = width < missing ? width : missing;

		const struct sdk_row *row = take_line(board, width);

		if (row != NULL)
			memcpy(glyph, row->glyph, (size_t)width);
		glyph += width;
		missing -= width;
	}
	return missing;
}

/* Gives each cell of the current grid a word of these lines as its marks. */
static void
read_candidates(const struct sdk_backlog *b, int first, int end)
{
	struct sdk_text_grid *grid = &b->reading->grid;
	int count = 0, strays = 0;

	for (int line = first; line < end; line++) {
		struct sdk_span rest = sdk_held_text(b, line), word;

		while (sdk_span_word(&rest, " |", &word) &&
		    count++ < grid->shape.cells) {
			sdk_digits set = sdk_digits_spelt(&grid->shape, word);

			grid->marks[count - 1] = set;
			strays += (size_t)sdk_bits_count(set) != word.len &&
			    !sdk_span_is(word, SDK_NO_CANDIDATES);
		}
	}
	grid->has_marks = true;
	if (strays > 0 || count != grid->shape.cells)
		sdk_grid_refuse(grid, "not a list of candidates for each cell");
}

int
sdk_shaped_read(struct sdk_backlog *b, int first, bool is_final, int64_t *line)
{
	struct sdk_reading *r = b->reading;
	const struct sdk_grid *shape = r->expected.ruled;

	if (!sdk_held_is_row(b, first))
		return 0;

	struct board board = { b, shape, first, .line = b->held[first].line };
	int extra = shape->cells - shape->main_cells;
	size_t places =
	    (size_t)shape->height * (size_t)shape->width + (size_t)extra;

	memset(board.glyph, SDK_BLANK, places);

	int rows = take_rows(&board);
	int missing = rows == shape->height ? take_extra_cells(&board) : extra;

	if ((rows < shape->height || missing > 0) && board.next == b->count &&
	    !is_final)
		return -1;
	*line = board.line;
	if (board.fault.text[0] != '\0')
		sdk_grid_refuse(&r->grid, "%s", board.fault.text);
	else if (rows < shape->height)
		sdk_grid_refuse(&r->grid,
		    "the grid is cut off: %d row%s, not %d", rows,
		    rows > 1 ? "s" : "", shape->height);
	else if (missing > 0 && missing < extra)
		sdk_grid_refuse(
		    &r->grid, "%d extra cells, not %d", extra - missing, extra);
	else if (sdk_decode_shape(&r->grid, shape, board.glyph, places,
	             &r->expected) == SDK_TEXT_GRID &&
	    r->candidates_size > 0)
		read_candidates(b, first, board.next);
	return board.next - first;
}
