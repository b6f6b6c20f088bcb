/* Holds lines, and emits or refuses each run of rows once its end is known. */
#include "read/boards/backlog.h"

#include "read/cells/text_grid.h"

/* The limit is higher under a stated shape: each extra cell may take a line. */
static bool
is_full(const struct sdk_backlog *b)
{
	return b->count >= SDK_MOST_HELD &&
	    (!sdk_expects_shape(&b->reading->expected) ||
	        b->count >= SDK_MOST_HELD + SDK_MAX_CELLS);
}

/* Removes the first lines of the backlog. */
static void
drop(struct sdk_backlog *b, int count)
{
	size_t start = count < b->count ? b->held[count].start : b->text.len;

	b->count -= count;
	b->text.len -= start;
	memmove(b->held, b->held + count, (size_t)b->count * sizeof *b->held);
	memmove(b->text.data, b->text.data + start, b->text.len);
	for (int i = 0; i < b->count; i++)
		b->held[i].start -= start;
}

/* Returns the first bad row, and says what is wrong with it; or else `end`. */
static int
find_fault(const struct sdk_backlog *b, int first, int end, int size,
    struct sdk_cause *cause)
{
	int bad = first;

	/* A row with spaces for blanks explains the rest, so blame it. */
	while (bad < end &&
	    !(b->held[bad].row.lacks_blanks && size == SDK_CLASSIC))
		bad++;
	first = bad < end ? bad : first;
	bad = first +
	    sdk_first_bad_row(&b->held[first], end - first, size, cause);
	if (bad < end && b->held[bad].kind == SDK_HELD_FAULT)
		sdk_cause_set(cause, "%.*s", (int)b->held[bad].len,
		    sdk_held_text(b, bad).text);
	return bad;
}

/* In a list, each bad line gets its own '?', so that answers stay in step. */
static void
refuse_each(struct sdk_backlog *b, int first, int end, int cells)
{
	struct sdk_cause cause;

	b->reading->in_list = true;
	for (int i = first; i < end; i++) {
		sdk_cause_set(&cause, "this line is no grid");
		find_fault(b, i, i + 1, cells, &cause);
		sdk_refuse(b->reading, b->held[i].line, cause.text);
	}
}

/* Says why a run is refused, and returns the line to blame. */
static int64_t
name_fault(
    const struct sdk_backlog *b, struct sdk_run run, struct sdk_cause *cause)
{
	int rows = run.end - run.first, size = run.size;

	if (!sdk_size_is_supported(b, size) && rows > 1 &&
	    !b->held[run.first].row.lacks_blanks) {
		sdk_cause_set(cause,
		    "rows of %d cells: %dx%d grids are not supported", size,
		    size, size);
		return b->held[run.first].line;
	}
	if (!sdk_size_is_supported(b, size))
		size = size > SDK_MAX_SIZE ? SDK_CLASSIC_CELLS : SDK_CLASSIC;

	int bad = find_fault(b, run.first, run.end, size, cause);

	if (bad == run.end && rows < size)
		sdk_cause_set(cause, "the grid is cut off: %d row%s, not %d",
		    rows, rows > 1 ? "s" : "", size);
	else if (bad == run.end)
		sdk_cause_set(cause,
		    "a row is lost or added: those up to line %lld make no "
		    "whole number of %dx%d grids",
		    (long long)b->held[run.end - 1].line, size, size);
	return b->held[bad < run.end ? bad : run.first].line;
}

/* Whether the run has at least half a board of readable rows. */
static bool
resembles_board(const struct sdk_backlog *b, struct sdk_run run)
{
	int rows = 0;

	for (int i = run.first; i < run.end; i++)
		rows += b->held[i].kind == SDK_HELD_ROW;
	return 2 * rows >= run.size && sdk_size_is_supported(b, run.size);
}

/* Refuses a run line by line, as one board, or as noise, to suit the file. */
static void
refuse_run(struct sdk_backlog *b, struct sdk_run run)
{
	struct sdk_reading *r = b->reading;
	struct sdk_cause cause;
	int64_t line = name_fault(b, run, &cause);
	int rows = run.end - run.first, missing = b->missing;
	bool is_board = run.size > SDK_MINI && resembles_board(b, run);
	bool in_list = r->in_list ||
	    (b->next_input == SDK_NEXT_RECORD && run.end == b->count &&
	        !r->after_board && r->first_noise == 0);

	b->missing = run.size - rows % run.size;
	if (in_list && !r->is_recovering && (rows == 1 || b->gap == 0) &&
	    !(is_board && rows >= run.size && run.size > SDK_SMALL)) {
		sdk_titles_abandon(b, run.first);
		refuse_each(b, run.first, run.end, SDK_CLASSIC_CELLS);
		b->missing = 0;
	} else if (missing > 0 && rows <= missing + 1 && run.first <= 2) {
		/* These rows are the rest of a board that was refused. */
		b->missing = rows < missing ? missing - rows : 0;
	} else if (!r->is_recovering && (is_board || r->after_board) &&
	    (r->last_size > 0 || r->first_noise == 0 || rows >= run.size - 1)) {
		sdk_refuse(r, line, cause.text);
		r->after_board = true;
		r->in_list = false;
	} else {
		if (run.first > 1 || rows < run.size)
			sdk_titles_abandon(b, run.first);
		sdk_refuse_noise(r, line, cause.text);
	}
	drop(b, run.end);
}

/* Whether a board has a row's worth of numbers too large for digits. */
static bool
is_other_data(const struct sdk_held *rows, int size)
{
	int large = 0;

	for (int i = 0; i < size * size; i++) {
		int glyph = rows[i / size].row.glyph[i % size];

		large += glyph > size && glyph <= SDK_HUGE_NUMBER;
	}
	return large >= size;
}

/* Emits the board at line `first`, and returns the index after its lines. */
static int
emit_board(struct sdk_backlog *b, int first, int size, int titles)
{
	struct sdk_reading *r = b->reading;
	struct sdk_text_grid *grid = &r->grid;
	int end = first + size,
	    bad = find_fault(b, first, end, size, &grid->cause);

	grid->kind = SDK_TEXT_DAMAGED;
	if (bad == end) {
		sdk_board_read(grid, &b->held[first], size, &r->expected);
		bad = first + (grid->cause.cell - 1) / size;
		if (grid->cause.cell > 0 &&
		    is_other_data(&b->held[first], size)) {
			sdk_titles_abandon(b, titles);
			r->in_list = false;
			sdk_refuse_noise(r, b->held[first].line,
			    "rows of numbers, but this is no Sudoku");
			return end;
		}
	}
	if (grid->kind == SDK_TEXT_GRID && sdk_grid_is_usual(&grid->shape) &&
	    sdk_is_region_map(&grid->shape, grid->cells))
		sdk_grid_refuse(grid,
		    "a map of regions: the grid beside it is a jigsaw, and as "
		    "plain Sudoku its answer is wrong");
	sdk_emit_board(b, titles, end, b->held[bad].line);
	while (b->awaits_statistics && sdk_held_is(b, end, SDK_HELD_STATISTIC))
		end++;
	return end;
}

static void
emit_run(struct sdk_backlog *b, struct sdk_run run)
{
	int end = run.first;

	if (run.outcome != SDK_RUN_WHOLE || !resembles_board(b, run) ||
	    (b->reading->in_list && run.size <= SDK_SMALL &&
	        !sdk_board_fits(b, run.first, run.size))) {
		refuse_run(b, run);
		return;
	}
	while (end < run.end)
		end = emit_board(b, end, run.size, end == run.first ? end : 0);
	drop(b, end);
	b->awaits_statistics &= b->count > 1;
}

static void
emit_small_grids(struct sdk_backlog *b, int first, int end)
{
	struct sdk_reading *r = b->reading;

	sdk_titles_before_list(b, first);
	for (int i = first; i < end; i++) {
		const struct sdk_row *row = &b->held[i].row;

		if (row->width != SDK_SMALL_CELLS || row->stray != '\0') {
			refuse_each(b, i, i + 1, SDK_SMALL_CELLS);
			continue;
		}
		r->notes.len = 0;
		sdk_decode_square(
		    &r->grid, SDK_SMALL, row->glyph, &r->expected);
		if (i == b->count - 1)
			sdk_check_truncation(r);
		sdk_emit(r, b->held[i].line);
	}
	r->in_list = true;
	r->after_board = false;
	drop(b, end);
}

/* Bounds memory in an endless run, by emitting its oldest boards. */
static void
make_room(struct sdk_backlog *b, struct sdk_run run)
{
	run.outcome = sdk_size_is_supported(b, run.size) &&
	        !sdk_run_is_out_of_step(b, run)
	    ? SDK_RUN_WHOLE
	    : SDK_RUN_BROKEN;
	if (run.outcome == SDK_RUN_WHOLE)
		run.end = run.first +
		    (run.end - run.first - SDK_MOST_WAITING) / run.size *
		        run.size;
	emit_run(b, run);
	b->skips = run.outcome == SDK_RUN_BROKEN && !b->reading->in_list;
}

/* Marks rows that turned out to precede a board as its title, or as spacing. */
static void
demote(struct sdk_backlog *b, int first, int end)
{
	for (int i = first; i < end; i++)
		b->held[i].kind = sdk_held_is_number(b, i) &&
		        !sdk_row_counts_columns(&b->held[i].row)
		    ? SDK_HELD_TEXT
		    : SDK_HELD_SPACING;
}

/* Returns false if the rows from this line on have to wait. */
static bool
take_rows(struct sdk_backlog *b, int first)
{
	int end;

	if (sdk_run_is_small_grids(b, first, &end)) {
		emit_small_grids(b, first, end);
		return true;
	}

	struct sdk_run run = sdk_run_find(b, first);

	if (run.outcome == SDK_RUN_OPEN) {
		if (!is_full(b))
			return false;
		make_room(b, sdk_run_measure(b, first));
	} else if (run.outcome == SDK_RUN_AMBIGUOUS) {
		sdk_refuse(b->reading, b->held[first].line,
		    "empty rows above and below: cannot tell which belong to "
		    "the grid; write its blanks as 0");
		drop(b, run.end);
	} else {
		demote(b, first, run.first);
		if (run.outcome != SDK_RUN_EMPTY)
			emit_run(b, run);
	}
	return true;
}

/* Reads a grid whose lines do not form a run of square boards. */
static int
read_special_board(
    struct sdk_backlog *b, int first, bool is_final, int64_t *line)
{
	return sdk_expects_shape(&b->reading->expected)
	    ? sdk_shaped_read(b, first, is_final, line)
	    : sdk_cell_lines_read(b, first, is_final, line);
}

/* Deals with the start of the backlog. Returns false if it has to wait. */
static bool
take_next(struct sdk_backlog *b)
{
	bool is_closed = b->next_input != SDK_NEXT_UNKNOWN;
	int first = 0, taken = 0;
	int64_t line = 0;

	while (first < b->count &&
	    (taken = read_special_board(
	         b, first, is_closed || is_full(b), &line)) == 0 &&
	    !sdk_held_is_row(b, first))
		first++;

	/* Of a long stretch of text, only the end can be titles. */
	if (first > 3 * SDK_MOST_TITLES && (first < b->count || !is_closed)) {
		sdk_titles_abandon(b, first - SDK_MOST_TITLES);
		drop(b, first - SDK_MOST_TITLES);
	} else if (taken > 0) {
		sdk_emit_board(b, first, first + taken, line);
		drop(b, first + taken);
	} else if (taken < 0 || first < b->count) {
		return taken == 0 && take_rows(b, first);
	} else if (is_closed) {
		if (b->next_input == SDK_NEXT_RECORD)
			sdk_titles_before_list(b, first);
		else
			sdk_titles_abandon(b, first);
		drop(b, first);
	} else {
		return false;
	}
	return true;
}

static void
resolve(struct sdk_backlog *b)
{
	while (b->count > 0 && take_next(b))
		continue;
	if (is_full(b))
		sdk_backlog_close(b, SDK_NEXT_NOTHING);
}

void
sdk_backlog_close(struct sdk_backlog *b, enum sdk_next_input next_input)
{
	b->next_input = next_input;
	resolve(b);
	b->next_input = SDK_NEXT_UNKNOWN;
	b->awaits_statistics = b->skips = false;
	b->missing = 0;
}

static void
hold(struct sdk_backlog *b, enum sdk_held_kind kind, int64_t line,
    struct sdk_span text, const struct sdk_row *row)
{
	struct sdk_held *held = sdk_array_grow(
	    b->held, &b->capacity, (size_t)b->count + 2, sizeof *held);

	sdk_buffer_add_span(&b->text, text);
	b->held = held != NULL ? held : b->held;
	b->text.failed |= held == NULL;
	if (b->text.failed)
		return;
	held += b->count++;
	memset(held, 0, offsetof(struct sdk_held, row));
	held->kind = kind;
	held->gap = b->gap;
	held->is_under_labels =
	    b->count > 1 && sdk_row_counts_columns(&held[-1].row);
	held->line = line;
	held->start = b->text.len - text.len;
	held->len = text.len;
	sdk_row_clear(&held->row);
	if (row != NULL)
		memcpy(&held->row, row,
		    offsetof(struct sdk_row, glyph) +
		        (size_t)(row->width < SDK_MAX_CELLS ? row->width
		                                            : SDK_MAX_CELLS));
	b->gap = 0;
}

/*
 * Dashes above a board's first row were a divider, unless its blanks are
 * dashes.
 */
static void
drop_divider_above(struct sdk_backlog *b, const struct sdk_row *row)
{
	int first = b->count;

	while (sdk_held_is(b, first - 1, SDK_HELD_ROW) &&
	    b->held[first - 1].may_be_divider)
		first--;
	if (first < b->count && !sdk_held_is_row(b, first - 1) &&
	    (row->blank != b->held[first].row.blank ||
	        row->width + 1 < b->held[first].row.width)) {
		b->gap += b->held[first].gap + SDK_GAP_DIVIDER;
		b->text.len = b->held[first].start;
		b->count = first;
	}
}

static void
insert_holes(struct sdk_row *row, int at, int count)
{
	memmove(row->glyph + at + count, row->glyph + at,
	    (size_t)(row->width - at));
	memset(row->glyph + at, SDK_HOLE, (size_t)count);
	row->width += count;
}

/* A samurai's outer rows lack one box, and its middle rows two at each side. */
enum { BOX = 3, GRID = SDK_CLASSIC, MARGIN = 2 * BOX, OUTER_ROW = 2 * GRID };

static bool
lacks_its_gap(const struct sdk_row *row)
{
	return row->width == OUTER_ROW && row->style != SDK_DELIMITED;
}

/* Top rows with no spaces for their hole get it when a full row follows. */
static void
open_top_rows(struct sdk_backlog *b)
{
	struct sdk_held *last = &b->held[b->count - 1];

	if (b->count <= MARGIN || last->row.width != SDK_SAMURAI_SIDE)
		return;
	for (int up = 1; up <= MARGIN; up++)
		if (!lacks_its_gap(&last[-up].row))
			return;
	for (int up = 1; up <= MARGIN; up++)
		insert_holes(&last[-up].row, GRID, BOX);
}

/* Whether the row `up` lines above the last is an outer row of a samurai. */
static bool
has_gap(const struct sdk_backlog *b, int up)
{
	if (b->count <= up)
		return false;

	const struct sdk_row *row = &b->held[b->count - 1 - up].row;

	return row->width == SDK_SAMURAI_SIDE && row->glyph[GRID] == SDK_HOLE;
}

/*
 * Inserts the holes that a samurai's row leaves out or writes as spaces. Its
 * middle rows lie 9 below the top ones, and its bottom rows 15.
 */
static void
add_samurai_holes(struct sdk_backlog *b, struct sdk_span text)
{
	struct sdk_held *last = &b->held[b->count - 1];
	struct sdk_row *row = &last->row;

	open_top_rows(b);
	if (lacks_its_gap(row) &&
	    (sdk_span_mentions(sdk_span_trim(text), "   ") ||
	        has_gap(b, GRID + MARGIN)))
		insert_holes(row, GRID, BOX);
	if (b->count <= GRID || last[-1].row.width != SDK_SAMURAI_SIDE ||
	    last[-GRID].row.width != SDK_SAMURAI_SIDE)
		return;
	if (row->width == GRID && has_gap(b, GRID))
		insert_holes(row, 0, MARGIN);
	if (row->width == MARGIN + GRID)
		insert_holes(row, row->width, MARGIN);
}

void
sdk_backlog_add(struct sdk_backlog *b, enum sdk_held_kind kind, int64_t line,
    struct sdk_span text, const struct sdk_row *row)
{
	b->skips &= b->gap == 0 && kind <= SDK_HELD_FAULT;
	if (b->skips)
		return;
	if (row != NULL)
		drop_divider_above(b, row);
	hold(b, kind, line, text, row);
	if (row != NULL && !b->text.failed &&
	    !sdk_expects_shape(&b->reading->expected))
		add_samurai_holes(b, text);

	/* Measuring a long run after every row would take quadratic time. */
	if (b->count <= 2 * SDK_MAX_SIZE || kind != SDK_HELD_ROW ||
	    is_full(b) || b->count % SDK_MAX_SIZE == 0 || b->reading->is_typed)
		resolve(b);
}

/*
 * Whether a line of dashes can be a row of blanks. It can if it comes first, or
 * if a row above has the same blanks. Under column labels it can too, unless
 * the rows use another blank, or the labels may be a real row above a divider.
 */
static bool
is_like_rows(const struct sdk_backlog *b, const struct sdk_row *row)
{
	int top = b->count;
	bool has_blanks = false;

	while (sdk_held_is_row(b, top - 1) && !sdk_held_is_number(b, top - 1)) {
		const struct sdk_row *above = &b->held[--top].row;

		if (above->blank == row->blank && above->width == row->width)
			return true;
		has_blanks |= above->blank != '\0';
	}
	if (top == b->count)
		return true;

	const struct sdk_row *labels = &b->held[top].row;

	return sdk_row_counts_columns(labels) && labels->width == row->width &&
	    (top == b->count - 1 ||
	        (!has_blanks &&
	            (row->blank != '-' ||
	                sdk_span_trim(sdk_held_text(b, top)).len !=
	                    sdk_span_trim(sdk_held_text(b, top + 1)).len)));
}

void
sdk_backlog_add_dashes(struct sdk_backlog *b, int64_t line,
    struct sdk_span text, const struct sdk_row *row)
{
	drop_divider_above(b, row);
	if (!is_like_rows(b, row) || b->skips) {
		sdk_backlog_add_gap(b, SDK_GAP_DIVIDER);
		return;
	}
	hold(b, SDK_HELD_ROW, line, text, row);
	if (!b->text.failed)
		b->held[b->count - 1].may_be_divider = true;
	resolve(b);
}

void
sdk_backlog_add_gap(struct sdk_backlog *b, int width)
{
	if (b->gap < SDK_MOST_HELD) {
		b->gap += width;
		resolve(b);
	}
}

bool
sdk_backlog_is_amid_rows(const struct sdk_backlog *b)
{
	int first = b->count;

	while (sdk_held_is_row(b, first - 1))
		first--;

	if (sdk_expects_shape(&b->reading->expected))
		return first < b->count;

	int width = first < b->count ? b->held[b->count - 1].row.width : 0;

	return (b->count - first) % (width > SDK_MINI ? width : SDK_MINI) != 0;
}
