#include "read/assemble/boards.h"

#include "read/assemble/align.h"
#include "read/assemble/tall.h"
#include "read/assemble/titles.h"

enum { SMALL_SIZE = 4, SMALL_CELLS = 16 };

struct work {
	struct sdk_boards *boards;
	struct sdk_queue *queue;
	struct sdk_scene *scene;
	enum sdk_sequel sequel;
	struct sdk_entry entry;
};

static struct sdk_titles
lines_between(const struct work *w, int first, int end)
{
	return (struct sdk_titles){ w->queue, first, end };
}

static bool
is_kind(const struct work *w, int i, enum sdk_held_kind kind)
{
	return i < w->queue->count && w->queue->held[i].kind == kind;
}

static int
gap_before(const struct work *w, int i)
{
	return i < w->queue->count ? w->queue->held[i].gap : w->queue->gap;
}

static bool
check_row(
    const struct sdk_queue *queue, int i, int width, struct sdk_cause *cause)
{
	const struct sdk_row *row = &queue->held[i].row;
	struct sdk_span text = sdk_held_text(queue, i);

	if (queue->held[i].kind == SDK_HELD_FAULT)
		return sdk_cause_set(cause, "%.*s", (int)text.len, text.text);
	if (queue->held[i].kind != SDK_HELD_ROW)
		return sdk_cause_set(
		    cause, "this line is no row of the grid round it");
	if (row->spaces_matter)
		return sdk_cause_set(cause,
		    "spaces seem to stand for blanks, with no bars to fix the "
		    "columns; try sdk-parse -f spaces");
	if (row->stray > ' ' && row->stray <= '~')
		return sdk_cause_set(
		    cause, "unexpected character '%c'", row->stray);
	if (row->stray != '\0')
		return sdk_cause_set(
		    cause, "unexpected byte 0x%02x", (unsigned char)row->stray);
	return row->width == width ||
	    sdk_cause_set(cause, "%d cells, not %d", row->width, width);
}

/* Says what is wrong with lines that were meant for a board; returns where. */
static int
find_fault(const struct sdk_queue *queue, int first, int len, int size,
    struct sdk_cause *cause)
{
	int labelled = 0;

	for (int i = first; i < first + len; i++) {
		labelled += queue->held[i].row.width == size + 1 ? 1 : -1;
		if (queue->held[i].row.spaces_matter && size <= SDK_CLASSIC &&
		    !check_row(queue, i, size, cause))
			return i;
	}
	if (!sdk_size_is_grid(size) && len > 1) {
		sdk_cause_set(cause,
		    "rows of %d cells: %dx%d grids are not supported", size,
		    size, size);
		return first;
	}
	if (!sdk_size_is_grid(size))
		size = size > SDK_MAX_SIZE ? SDK_CLASSIC_CELLS : SDK_CLASSIC;
	for (int i = first; i < first + len; i++)
		if (!check_row(
		        queue, i, size + (labelled > 0 && len > 1), cause))
			return i;
	if (len == size)
		sdk_cause_set(
		    cause, "the rows of this grid are not written alike");
	else
		sdk_cause_set(cause, "the grid %s: %d row%s, not %d",
		    len < size ? "is cut off" : "runs on", len,
		    len > 1 ? "s" : "", size);
	return first;
}

/* Among one-line records, each line must have an answer of its own. */
static void
refuse_one_by_one(struct work *w, int first, int end, int cells)
{
	struct sdk_cause cause;

	w->scene->setting.in_list = true;
	for (int i = first; i < end; i++) {
		int64_t line = w->queue->held[i].line;

		if ((!is_kind(w, i, SDK_HELD_ROW) &&
		        !is_kind(w, i, SDK_HELD_FAULT)) ||
		    check_row(w->queue, i, cells, &cause))
			sdk_scene_no_grid(
			    w->scene, line, sdk_held_text(w->queue, i));
		else
			sdk_scene_refuse(w->scene, line, cause.text);
	}
}

static void
refuse_board(struct work *w, struct sdk_titles titles, int len)
{
	struct sdk_scene *scene = w->scene;
	int first = titles.end,
	    size = sdk_likely_size(w->queue, first, first + len);
	bool is_board = sdk_size_is_sudoku(size) && 2 * len >= size;
	bool in_list = scene->setting.in_list ||
	    (w->sequel == SDK_A_LIST && first + len == w->queue->count &&
	        !scene->after_board && scene->noise_lines == 0);
	struct sdk_cause cause;
	int64_t line =
	    w->queue->held[find_fault(w->queue, first, len, size, &cause)].line;

	if (in_list && !(is_board && len >= size && size > SMALL_SIZE) &&
	    (len == 1 || w->queue->gap == 0)) {
		sdk_titles_abandon(scene, titles);
		refuse_one_by_one(w, first, first + len, SDK_CLASSIC_CELLS);
	} else if (is_board ||
	    (scene->after_board && scene->noise_lines == 0 &&
	        sdk_size_is_grid(size))) {
		sdk_scene_refuse(scene, line, cause.text);
		scene->after_board = true;
		scene->setting.in_list = false;
	} else {
		if (titles.end - titles.first > 1 || len < size)
			sdk_titles_abandon(scene, titles);
		sdk_scene_noise(scene, line, cause.text);
	}
}

static void
spell_board(struct work *w, int first, int size)
{
	struct sdk_spelling spelling = { .size = size };
	struct sdk_entry *entry = &w->entry;
	int trimmed = 0;

	for (int r = 0; r < size; r++) {
		const struct sdk_row *row = &w->queue->held[first + r].row;

		memcpy(&spelling.glyph[r * size],
		    &row->glyph[row->width - size], (size_t)size);
		for (int c = 0; c < size; c++)
			entry->grid.marks[r * size + c] = row->marked
			    ? row->candidates[c]
			    : sdk_all_digits(size);
		trimmed += row->is_trimmed;
		entry->has_marks = entry->has_marks || row->marked;
		entry->played = entry->played || row->played;
	}
	sdk_field_settle(&entry->grid, &spelling, &w->scene->setting.expected);

	/* One separator too many, or too few, shifts the rest of its row. */
	if (trimmed > 0 && trimmed < size) {
		entry->warning =
		    "warning: only some rows end with an empty field";
		if (!sdk_board_is_tidy(w->queue, first, size))
			sdk_field_refuse(&entry->grid,
			    "only some rows end with an empty field, and "
			    "digits clash");
	}
	entry->line = w->queue
	                  ->held[first +
	                      (entry->grid.cause.cell > 0
	                              ? (entry->grid.cause.cell - 1) / size
	                              : 0)]
	                  .line;
}

/* Text that clings to an untitled board, apart from the next, is about that. */
static struct sdk_titles
without_afterword(struct work *w, struct sdk_titles titles)
{
	int end = titles.first;

	while (is_kind(w, end, SDK_HELD_STATISTIC))
		end++;
	for (int i = end + 1;
	     i <= titles.end && end == titles.first && titles.first == 0 &&
	     w->scene->after_board && !w->boards->had_title;
	     i++)
		if (gap_before(w, i) > gap_before(w, 0))
			end = i;
	sdk_titles_ignore(w->scene, lines_between(w, titles.first, end));
	titles.first = end;
	return titles;
}

/* Gives out the entry, which took these lines, with the text round it. */
static void
put_with_titles(struct work *w, struct sdk_titles titles, int len)
{
	struct sdk_boards *boards = w->boards;
	struct sdk_field *grid = &w->entry.grid;
	int end = titles.end + len;

	boards->notes.len = 0;
	for (; boards->awaits_statistics && is_kind(w, end, SDK_HELD_STATISTIC);
	     end++)
		sdk_notes_add(&boards->notes, sdk_held_text(w->queue, end));
	titles = without_afterword(w, titles);
	if (grid->kind == SDK_FIELD_GRID &&
	    !sdk_titles_to_notes(w->scene, titles, grid->size, &boards->notes))
		sdk_field_refuse(grid,
		    "the size header disagrees with the %dx%d grid", grid->size,
		    grid->size);
	w->entry.notes = sdk_buffer_span(&boards->notes);
	sdk_scene_put(w->scene, &w->entry);

	w->scene->after_board = true;
	w->scene->setting.in_list = false;
	boards->had_title = titles.end > titles.first;
	boards->had_bare_gap = w->queue->held[titles.first].gap_is_bare;
	boards->lost = false;
	sdk_queue_drop(w->queue, end);
	boards->awaits_statistics =
	    boards->awaits_statistics && w->queue->count > 1;
}

static void
put_board(struct work *w, struct sdk_titles titles, int size)
{
	spell_board(w, titles.end, size);
	put_with_titles(w, titles, size);
}

static bool
is_small_grid(const struct sdk_held *held)
{
	const struct sdk_row *row = &held->row;

	for (int i = 0; i < SMALL_CELLS; i++)
		if (row->glyph[i] > SMALL_SIZE &&
		    !sdk_glyph_is_blank(row->glyph[i]))
			return false;
	return row->style == SDK_ROW_BARE && row->width == SMALL_CELLS;
}

/* Lines of sixteen cells with nothing above 4 are a list of 4x4 grids. */
static bool
take_small_grids(struct work *w, int first, int count)
{
	struct sdk_scene *scene = w->scene;
	bool is_board = sdk_board_at(w->queue, first) == SMALL_CELLS;
	bool follows_small =
	    scene->setting.in_list && scene->last_size == SMALL_SIZE;
	int small = 0;

	for (int i = first; i < first + count; i++)
		small += is_small_grid(&w->queue->held[i]);
	if (small == 0 || 2 * small < count ||
	    (is_board && small < count && !follows_small) ||
	    scene->setting.options.size == SMALL_CELLS ||
	    scene->setting.expected.announced != SDK_ALPHABET_UNKNOWN)
		return false;
	if (is_board && !scene->setting.in_list && w->sequel != SDK_A_LIST)
		sdk_scene_warn_once(
		    scene, w->queue->held[first].line, SDK_WARN_SIXTEEN);

	/* The first 16 cells of a larger grid could pass for a 4x4. */
	bool cut_off = scene->unterminated && scene->setting.in_list &&
	    scene->last_size > SMALL_SIZE && w->queue->count == first + 1;

	sdk_titles_before_list(scene, lines_between(w, 0, first));
	for (int i = first; i < first + count; i++) {
		struct sdk_spelling spelling = { .size = SMALL_SIZE };
		struct sdk_cause cause;

		if (cut_off || !check_row(w->queue, i, SMALL_CELLS, &cause)) {
			refuse_one_by_one(w, i, i + 1,
			    cut_off ? SDK_CLASSIC_CELLS : SMALL_CELLS);
			continue;
		}
		memcpy(
		    spelling.glyph, w->queue->held[i].row.glyph, SMALL_CELLS);
		sdk_field_settle(
		    &w->entry.grid, &spelling, &scene->setting.expected);
		w->entry.line = w->queue->held[i].line;
		sdk_scene_put(scene, &w->entry);
	}
	scene->setting.in_list = true;
	scene->after_board = false;
	sdk_queue_drop(w->queue, first + count);
	return true;
}

/* Whether the board at this line is certain without a look at any later one. */
static bool
is_evident(const struct work *w, int first, int size)
{
	const struct sdk_boards *boards = w->boards;
	const struct sdk_held *held = w->queue->held;
	int end = first + size, inner = sdk_widest_gap(w->queue, first, size);

	if (boards->lost || sdk_row_is_optional(&held[first]))
		return false;
	if (boards->awaits_statistics) {
		while (is_kind(w, end, SDK_HELD_STATISTIC))
			end++;
		if (end == w->queue->count)
			return false;
	}
	if (end > first + size || gap_before(w, end) > inner ||
	    (end < w->queue->count && held[end].kind != SDK_HELD_ROW &&
	        size > SDK_MINI))
		return true;

	/* Three lines of three numbers may be the first of many triples. */
	return (size > SDK_MINI || w->scene->setting.options.size == SDK_MINI ||
	           held[first].row.style == SDK_ROW_BARE) &&
	    (first > 0) == boards->had_title &&
	    held->gap_is_bare == boards->had_bare_gap &&
	    sdk_board_is_tidy(w->queue, first, size);
}

/* A sheet with no digit at all is a board only if it is all that there is. */
static bool
is_empty_sheet(const struct work *w, int first)
{
	for (int i = first; i < w->queue->count; i++)
		if (!sdk_row_is_empty(&w->queue->held[i].row))
			return false;
	return w->sequel == SDK_NO_MORE && !w->scene->gave_record &&
	    first < w->queue->count &&
	    first + sdk_board_at(w->queue, first) == w->queue->count;
}

static void
refuse_doubtful(struct work *w, int first, int size)
{
	bool is_sheet = sdk_row_is_empty(&w->queue->held[first].row);

	sdk_scene_refuse(w->scene, w->queue->held[first].line,
	    is_sheet
	        ? "empty rows above and below: cannot tell which belong to "
	          "the grid; write its blanks as 0"
	        : "cannot tell at which row this grid starts");
	w->boards->lost = !is_sheet;
	sdk_queue_drop(w->queue, first + size);
}

/* Deals with the lines up to the first board's end, or with half or all. */
static void
take_aligned(struct work *w)
{
	struct sdk_queue *queue = w->queue;
	bool closed = w->sequel != SDK_MORE_LINES;
	int reach = closed ? queue->count : SDK_QUEUE_LENGTH / 2, at = 0,
	    titles = 0;
	struct sdk_alignment plan;

	sdk_align(&plan, queue, closed, w->boards->lost);
	while (at < plan.board && at < reach) {
		if (plan.damage[at] == 0) {
			at++;
			continue;
		}
		refuse_board(w,
		    without_afterword(w, lines_between(w, titles, at)),
		    plan.damage[at]);
		titles = at += plan.damage[at];
	}
	if (at == plan.board && plan.size > 0 && plan.in_doubt) {
		refuse_doubtful(w, at, plan.size);
	} else if (at == plan.board && plan.size > 0) {
		put_board(w, lines_between(w, titles, at), plan.size);
	} else {
		if (!closed && at - titles > SDK_MOST_TITLES)
			at -= SDK_MOST_TITLES;
		else if (!closed)
			at = titles;
		if (w->sequel == SDK_A_LIST)
			sdk_titles_before_list(
			    w->scene, lines_between(w, titles, at));
		else
			sdk_titles_abandon(
			    w->scene, lines_between(w, titles, at));
		sdk_queue_drop(queue, at);
	}
}

/*
 * Rules give the size of their board, which need have no boxes to be judged by.
 * Returns how many rows of that size there are from this line on.
 */
static int
count_ruled_rows(const struct work *w, int first)
{
	int size = w->scene->setting.expected.ruled_size, rows = 0;

	while (rows < size && is_kind(w, first + rows, SDK_HELD_ROW)) {
		const struct sdk_held *held = &w->queue->held[first + rows];

		if (held->row.width != size || held->row.stray != '\0' ||
		    held->line < w->scene->rules_line ||
		    (rows == 0 && sdk_row_is_optional(held) &&
		        sdk_size_is_sudoku(size)))
			break;
		rows++;
	}
	return rows;
}

/* Returns false if the lines have to wait. */
static bool
take_next(struct work *w)
{
	struct sdk_queue *queue = w->queue;
	bool closed = w->sequel != SDK_MORE_LINES,
	     full = queue->count == SDK_QUEUE_LENGTH;
	bool may_be_tall = !w->scene->setting.in_list &&
	    w->scene->setting.options.size != SDK_MINI;
	int first = 0, size;

	w->entry.has_marks = w->entry.played = false;
	w->entry.notes = SDK_NO_TEXT;
	w->entry.warning = NULL;
	w->entry.unread = 0;
	while (first < queue->count && !is_kind(w, first, SDK_HELD_ROW) &&
	    !is_kind(w, first, SDK_HELD_FAULT) &&
	    !(may_be_tall && sdk_tall_starts(queue, first)))
		first++;
	size = count_ruled_rows(w, first);
	if (size > 0 && size == w->scene->setting.expected.ruled_size) {
		put_board(w, lines_between(w, 0, first), size);
		return true;
	}
	if (size > 0 && first + size == queue->count && !closed && !full)
		return false;
	if (may_be_tall && sdk_tall_starts(queue, first) &&
	    (first < SDK_QUEUE_LENGTH / 2 || !full)) {
		size = sdk_tall_read(
		    queue, first, closed, &w->entry.grid, &w->entry.line);
		if (size > 0)
			put_with_titles(w, lines_between(w, 0, first), size);
		return size > 0;
	}

	int count = queue->count - first < SMALL_CELLS ? queue->count - first
	                                               : SMALL_CELLS;

	if (count > 0 && (closed || count == SMALL_CELLS) &&
	    take_small_grids(w, first, count))
		return true;
	size = count > 0 ? sdk_board_at(queue, first) : 0;
	if (size > 0 &&
	    (is_evident(w, first, size) || is_empty_sheet(w, first)))
		put_board(w, lines_between(w, 0, first), size);
	else if (closed || full)
		take_aligned(w);
	else
		return false;
	return true;
}

void
sdk_boards_resolve(
    struct sdk_boards *boards, struct sdk_scene *scene, enum sdk_sequel sequel)
{
	struct work w;

	w.boards = boards;
	w.queue = &boards->queue;
	w.scene = scene;
	w.sequel = sequel;
	if (sequel != SDK_MORE_LINES || w.queue->count == SDK_QUEUE_LENGTH)
		sdk_queue_settle(w.queue);
	while (w.queue->count > 0 && take_next(&w))
		continue;
	if (sequel != SDK_MORE_LINES)
		boards->lost = boards->awaits_statistics = false;
}
