/*
 * Deciding where a grid begins and ends.
 *
 * A damaged row still takes its place, so that a grid never borrows from the
 * next. A grid goes out with its last row, unless there is a doubt that the
 * next line can settle: a gap in an odd place, or a sheet's empty first row.
 */
#include "read/rows/rows.h"

#include "read/emit.h"

/* The commonest width. */
static int
grid_size(const struct sdk_rows *rows)
{
	int size = 0, most = 0;

	for (int i = 0; i < rows->count; i++) {
		int width = rows->row[i].width, votes = 0;

		for (int j = 0; j < rows->count; j++)
			votes += rows->row[j].width == width;
		if (votes > most ||
		    (votes == most && sdk_size_is_grid(width) &&
		        (width > size || !sdk_size_is_grid(size)))) {
			size = width;
			most = votes;
		}
	}

	/* With spaces for blanks, the widths say nothing. */
	for (int i = 0; i < rows->count; i++)
		if (rows->row[i].spaces_matter && size < SDK_CLASSIC &&
		    2 * most <= rows->count + 1)
			return SDK_CLASSIC;
	return size;
}

static bool
is_empty(const struct sdk_row *row)
{
	for (int i = 0; i < row->width && i < (int)sizeof row->sign; i++)
		if (row->sign[i] != SDK_BLANK)
			return false;
	return row->style == SDK_ROW_SHEET && row->blank == '\0';
}

static bool
starts_count(int sign)
{
	return sign == 0 || sign == 1 || sign == SDK_LETTER_A;
}

/* Whether the row counts its columns from `first` on: 1 2 3, 0 1 2 or A B C. */
static bool
counts_columns(const struct sdk_row *row, int first)
{
	if (!sdk_size_is_sudoku(row->width - first) ||
	    !starts_count(row->sign[first]))
		return false;
	for (int i = first + 1; i < row->width; i++)
		if (row->sign[i] != row->sign[i - 1] + 1)
			return false;
	return true;
}

/* How many rows at the top of a sheet may be spacing or column names. */
static int
doubtful_rows(const struct sdk_rows *rows)
{
	int count = 0;

	if (rows->labelled)
		return 0;
	while (count < rows->count && is_empty(&rows->row[count]))
		count++;
	if (count < rows->count && rows->row[count].style == SDK_ROW_SHEET &&
	    counts_columns(&rows->row[count], 0))
		count++;
	return count;
}

static void
drop(struct sdk_rows *rows, int count)
{
	rows->count -= count;
	memmove(rows->row, rows->row + count,
	    (size_t)rows->count * sizeof *rows->row);
}

static void
emit(struct sdk_reader *reader, int count, int size, bool listed)
{
	sdk_rows_emit(reader, reader->rows.row, count, size, listed);
	drop(&reader->rows, count);
	reader->rows.labelled = reader->rows.awaits_statistics = false;
}

/* The row after the widest gap, unless all gaps follow a pattern: then 0. */
static int
odd_gap(const struct sdk_rows *rows, int size)
{
	int band = sdk_size_is_grid(size) ? sdk_box_height(size) : size;
	int widest = 1;
	bool regular = true;

	for (int i = 1; i < size; i++) {
		int gap = rows->row[i].gap, record = rows->row[widest].gap;

		regular =
		    regular && gap == rows->row[i % band == 0 ? band : 1].gap;
		if (gap > record || (gap == record && widest % band == 0))
			widest = i;
	}
	return regular ? 0 : widest;
}

/* A sheet with doubtful rows on top has more rows than a grid. */
static void
place_grid_in_sheet(struct sdk_reader *reader, int size, int doubtful)
{
	struct sdk_rows *rows = &reader->rows;
	int end = rows->count;

	if (end > size + doubtful && !is_empty(&rows->row[end - 1])) {
		emit(reader, size, size, false); /* grids back to back */
		return;
	}
	while (is_empty(&rows->row[end - 1]))
		end--;

	int start = end > size ? end - size : 0;

	if (start < doubtful && start + size < rows->count) {
		sdk_titles_refuse(reader, 0);
		sdk_refuse(reader, rows->row[0].line,
		    "empty rows above and below: cannot tell which belong to "
		    "the grid; write its blanks as 0");
		drop(rows, end);
		return;
	}
	drop(rows, start);
	emit(reader, size, size, false);
}

/* Emits what is certain. Returns false if the rest has to wait. */
static bool
resolve(struct sdk_reader *reader, bool closing, bool listed)
{
	struct sdk_rows *rows = &reader->rows;
	int size = grid_size(rows), doubtful = doubtful_rows(rows);
	int needed = size > SDK_MAX_SIZE ? SDK_MOST_ROWS - 1 : size;

	if (doubtful == rows->count && is_empty(&rows->row[doubtful - 1])) {
		if (closing && rows->count == size &&
		    sdk_size_is_sudoku(size) && !listed &&
		    !reader->file.gave_record)
			emit(reader, size, size, false);
		else if (closing || rows->count > SDK_MAX_SIZE)
			drop(rows, closing ? rows->count : 1);
		return false;
	}
	if (rows->count < needed) {
		if (closing)
			emit(reader, rows->count, size, listed);
		return false;
	}
	if (doubtful > 0 && sdk_size_is_sudoku(size)) {
		if (!closing && rows->count <= size + doubtful &&
		    rows->count < SDK_MOST_ROWS)
			return false;
		place_grid_in_sheet(reader, size, doubtful);
		return true;
	}

	int gap = odd_gap(rows, needed);

	if (rows->count == needed && !closing &&
	    (gap > 0 || rows->awaits_statistics))
		return false;

	/* If the rows go on more closely, that gap was the end of a grid. */
	bool cut_off = gap > 0 && rows->count > needed &&
	    rows->row[needed].gap < rows->row[gap].gap;

	emit(reader, cut_off ? gap : needed, size, listed);
	return true;
}

static void
resolve_all(struct sdk_reader *reader, bool closing, bool listed)
{
	while (reader->rows.count > 0 && resolve(reader, closing, listed))
		continue;
}

static void
push(struct sdk_reader *reader, const struct sdk_row *row)
{
	struct sdk_rows *rows = &reader->rows;
	struct sdk_row *last = &rows->row[rows->count++];

	*last = *row;
	last->gap = rows->gap;
	rows->gap = 0;
	if (rows->labelled && last->width > 1) {
		memmove(last->sign, last->sign + 1, sizeof last->sign - 1);
		last->width--;
	}
	if (last->style == SDK_ROW_SHEET &&
	    sdk_size_is_sudoku(last->width - 1) &&
	    last->sign[last->width - 1] == SDK_BLANK && last->blank == '\0')
		last->width--;
	resolve_all(reader, false, false);
}

static void
push_fillers(struct sdk_reader *reader)
{
	struct sdk_rows *rows = &reader->rows;

	for (; rows->fillers > 0; rows->fillers--) {
		push(reader, &rows->filler);
		rows->filler.line++;
	}
}

/* Whether one row counts the columns, and the next starts with its own label.
 */
static bool
labels_columns(struct sdk_row top, const struct sdk_row *next)
{
	int corner = top.sign[0] >= SDK_BLANK, width = top.width - corner;

	if (top.style == SDK_ROW_BARE || top.width > (int)sizeof top.sign)
		return false;
	if (top.style == SDK_ROW_SHEET && top.sign[top.width - 1] == SDK_BLANK)
		top.width--; /* a separator ends every line */
	return counts_columns(&top, corner) && next->width == width + 1 &&
	    starts_count(next->sign[0]);
}

/* What looked like a first row may turn out to be a title, or column names. */
static void
reconsider_top(struct sdk_reader *reader, const struct sdk_row *next)
{
	struct sdk_rows *rows = &reader->rows;
	const struct sdk_row *top = &rows->row[rows->count - 1];

	for (int i = 0; i < rows->count - 1; i++)
		if (!is_empty(&rows->row[i]))
			return;

	if (labels_columns(*top, next)) {
		rows->count = 0;
		rows->labelled = true;
	} else if (top->width <= SDK_CLASSIC && top->sign[0] == SDK_LETTER_A &&
	    counts_columns(top, 0)) {
		rows->count = 0;
	} else if (top->style == SDK_ROW_BARE && top->width <= 4 &&
	    next->width > top->width + 2) {
		char title[4];

		for (int i = 0; i < top->width; i++)
			title[i] = (char)(top->sign[i] <= 9 ? '0' + top->sign[i]
			                                    : '.');
		rows->count = 0;
		sdk_titles_hold(reader, SDK_TITLE_TEXT,
		    (struct sdk_span){ title, (size_t)top->width }, top->line);
	}
}

void
sdk_rows_add(struct sdk_reader *reader, const struct sdk_row *row)
{
	struct sdk_rows *rows = &reader->rows;
	const struct sdk_row *filler = &rows->filler;

	if (row->blank == filler->blank && row->width == filler->width &&
	    row->style == filler->style)
		push_fillers(reader);
	for (; rows->fillers > 0; rows->fillers--)
		sdk_rows_gap(rows);

	/* An empty row from a spreadsheet is no part of a grid in another
	 * style. */
	if (rows->count > 0 && doubtful_rows(rows) == rows->count &&
	    is_empty(&rows->row[rows->count - 1]) &&
	    row->style != SDK_ROW_SHEET)
		rows->count = 0;
	if (is_empty(row) &&
	    (row->width < 4 ||
	        (rows->count > 0 && rows->row[0].style != SDK_ROW_SHEET))) {
		sdk_rows_gap(rows);
		return;
	}

	if (rows->count > 0 && !rows->labelled)
		reconsider_top(reader, row);
	rows->in_statistics = false;
	push(reader, row);
}

void
sdk_rows_close(struct sdk_reader *reader, bool listed)
{
	struct sdk_rows *rows = &reader->rows;

	if (rows->fillers > 0 &&
	    rows->count + rows->fillers == rows->filler.width)
		push_fillers(reader);
	rows->fillers = 0;
	resolve_all(reader, true, listed);
	rows->labelled = false;
}
