/* Text above a board becomes its notes; a heading above a list is skipped. */
#include "read/boards/backlog.h"
#include "read/sources/source.h"

static bool
is_title(const struct sdk_backlog *b, int i)
{
	enum sdk_held_kind kind = b->held[i].kind;

	return kind == SDK_HELD_TEXT || kind == SDK_HELD_HEADER ||
	    kind == SDK_HELD_TAG;
}

static bool
is_spacing(const struct sdk_backlog *b, int i)
{
	return b->held[i].kind == SDK_HELD_TAG ||
	    b->held[i].kind == SDK_HELD_SPACING;
}

static void
refuse_lines(struct sdk_backlog *b, int first, int end)
{
	for (int i = first; i < end; i++)
		if (!is_spacing(b, i) && b->held[i].kind != SDK_HELD_HEADER)
			sdk_refuse_text(
			    b->reading, b->held[i].line, sdk_held_text(b, i));
}

/* Warns of text that belongs to the last board, which was already emitted. */
static void
ignore_lines(struct sdk_backlog *b, int end)
{
	for (int i = 0; i < end; i++)
		if (!is_spacing(b, i))
			sdk_warn_once(b->reading, b->held[i].line,
			    b->held[i].kind == SDK_HELD_STATISTIC
			        ? SDK_WARN_STATISTICS
			        : SDK_WARN_TEXT_AFTER);
}

/* Counts the lines that trail the last board, or are its damaged last row. */
static int
count_trailer(const struct sdk_backlog *b, int end)
{
	int count = 0;

	while (sdk_held_is(b, count, SDK_HELD_STATISTIC))
		count++;
	if (count > 0 || end == 0 || !b->reading->after_board ||
	    (b->had_title && b->missing != 1))
		return count;
	for (int i = 1; i <= end; i++)
		if (sdk_gap_before(b, i) > sdk_gap_before(b, 0))
			return i;
	return b->missing == 1 && end > 1 && b->held[0].gap == 0;
}

/* If the titles are just one or two small numbers, reads and counts them. */
static int
read_size_header(const struct sdk_backlog *b, int end, int number[2])
{
	int count = 0;

	for (int i = 0; i < end; i++) {
		for (struct sdk_span rest = sdk_held_text(b, i), word;
		     is_title(b, i) &&
		     sdk_span_word(&rest, " \t,;x\"", &word);) {
			if (count == 2 || word.len > 2 ||
			    sdk_span_number(word) < 0)
				return 0;
			number[count++] = sdk_span_number(word);
		}
	}
	return count;
}

/* Returns whether the titles are a size header, and checks it if so. */
static bool
check_size_header(struct sdk_backlog *b, int end)
{
	struct sdk_text_grid *grid = &b->reading->grid;
	int number[2], size = grid->shape.height;
	int count =
	    b->reading->has_emitted ? 0 : read_size_header(b, end, number);

	if (count > 0 &&
	    (number[0] == size || number[0] * number[0] == size ||
	        (count == 2 && number[0] * number[1] == size)))
		return true;

	/* A lone number that is no size may be the puzzle's own number. */
	if (count == 2 || (count == 1 && sdk_size_is_sudoku(number[0])))
		sdk_grid_refuse(grid,
		    "the size header disagrees with the %dx%d grid", size,
		    grid->shape.width);
	return grid->kind == SDK_TEXT_DAMAGED;
}

/* Adds a note, without the empty cells and quotes that a spreadsheet adds. */
static void
add_title(struct sdk_reading *r, struct sdk_span text)
{
	static const char padding[] = ",; \t";

	text = sdk_span_strip(sdk_span_skip(text, padding), padding);
	r->translated.len = 0;
	if (text.len > 1 && text.text[0] == '"' && sdk_span_ends(text, "\"")) {
		struct sdk_span rest = text;

		sdk_take_field(&rest, '\n', &text, &r->translated);
	}
	if (!sdk_span_is(text, "grid:") && !sdk_span_is(text, "puzzle:") &&
	    !sdk_span_is(text, "board:")) /* these are keys of YAML */
		sdk_notes_add(&r->notes, text);
}

static void
add_titles(struct sdk_backlog *b, int from, int end)
{
	int first = end, tags = 0;

	for (int count = 0; first > from && count < SDK_MOST_TITLES; first--) {
		count += is_title(b, first - 1);
		tags += b->held[first - 1].kind == SDK_HELD_TAG;
	}
	refuse_lines(b, from, first);

	/* A lone tag is more likely a comment that starts with a capital. */
	for (int i = first; i < end; i++)
		if (is_title(b, i) &&
		    (b->held[i].kind != SDK_HELD_TAG || tags > 1))
			add_title(b->reading, sdk_held_text(b, i));
}

void
sdk_emit_board(struct sdk_backlog *b, int end, int after, int64_t line)
{
	struct sdk_reading *r = b->reading;
	int first = count_trailer(b, end);

	r->notes.len = 0;
	for (;
	     b->awaits_statistics && sdk_held_is(b, after, SDK_HELD_STATISTIC);
	     after++)
		sdk_notes_add(&r->notes, sdk_held_text(b, after));
	ignore_lines(b, first);
	if (r->grid.kind == SDK_TEXT_GRID && !check_size_header(b, end))
		add_titles(b, first, end);
	sdk_emit(r, line);
	r->after_board = true;
	r->in_list = r->is_recovering = false;
	b->had_title = end > first;
	b->missing = 0;
}

/* Within a list, a heading must follow a gap and end with a colon. */
static bool
is_heading(const struct sdk_backlog *b, int i)
{
	struct sdk_span text = sdk_span_trim(sdk_held_text(b, i));

	return b->held[i].kind == SDK_HELD_TEXT &&
	    sdk_link_refusal(text) == NULL && !b->reading->is_recovering &&
	    (!b->reading->in_list ||
	        (b->held[i].gap > 0 && text.len > 1 &&
	            sdk_span_ends(text, ":")));
}

void
sdk_titles_before_list(struct sdk_backlog *b, int end)
{
	struct sdk_reading *r = b->reading;
	int first = end - 1, last = end - 1;

	while (last >= 0 && is_spacing(b, last))
		last--;

	/* Text above a table's header is skipped. */
	while (first >= 0 &&
	    (r->in_list || b->held[first].kind != SDK_HELD_HEADER))
		first--;
	r->in_list |= first >= 0;
	first += first < 0;
	if (last < first || !is_heading(b, last)) {
		refuse_lines(b, first, end);
		return;
	}

	/* The heading could be a damaged first record, so it gets a warning. */
	refuse_lines(b, first, last);
	if (b->gap == 0 && last == end - 1)
		sdk_batch_add_message(r->batch,
		    b->held[last].line - r->batch->line_base,
		    "warning: skipped as a title");
}

void
sdk_titles_abandon(struct sdk_backlog *b, int end)
{
	bool is_prose = b->reading->after_board &&
	    b->reading->first_noise == 0 && end <= 2 * SDK_MOST_TITLES;

	/* Text that is all cells may be what is left of another board. */
	for (int i = 0; i < end; i++)
		if (is_title(b, i) && b->missing == 0 &&
		    sdk_span_only(
		        sdk_held_text(b, i), SDK_DIGITS SDK_BLANKS " ,|"))
			is_prose = false;
	if (is_prose)
		ignore_lines(b, end);
	else
		refuse_lines(b, 0, end);
}
