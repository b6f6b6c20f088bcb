#include "record/record.h"

static bool
has_fewer_blanks(const struct sdk_grid *grid, const char *a, const char *b)
{
	/* One of a pair is nearly always full, which is quick to see. */
	if (sdk_is_full(grid, b))
		return false;
	return sdk_is_full(grid, a) ||
	    sdk_count_blanks(grid, a) < sdk_count_blanks(grid, b);
}

bool
sdk_keeps_givens(const char *cells, const char *givens, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (givens[i] != '.' && givens[i] != cells[i])
			return false;
	return true;
}

struct sdk_pair
sdk_record_pair(const struct sdk_record *record)
{
	if (record->partner != NULL &&
	    has_fewer_blanks(
	        sdk_record_grid(record), record->partner, record->puzzle.cells))
		return (
		    struct sdk_pair){ record->partner, record->puzzle.cells };
	return (struct sdk_pair){ record->puzzle.cells, record->partner };
}

const char *
sdk_record_position(const struct sdk_record *record)
{
	const struct sdk_grid *grid = sdk_record_grid(record);

	if (!sdk_partner_has_blanks(record) ||
	    sdk_is_full(grid, record->puzzle.cells))
		return NULL;

	struct sdk_pair pair = sdk_record_pair(record);
	size_t cells = (size_t)grid->cells;

	return sdk_keeps_givens(pair.solution, pair.puzzle, cells) &&
	        memcmp(pair.solution, pair.puzzle, cells) != 0
	    ? pair.solution
	    : NULL;
}

struct sdk_puzzle
sdk_record_choose(const struct sdk_record *record)
{
	struct sdk_puzzle posed = record->puzzle;

	if (sdk_is_full(&posed.rules->grid, posed.cells)) {
		posed.cells = record->partner;
	} else if (sdk_record_position(record) != NULL) {
		posed.cells = sdk_record_pair(record).puzzle;
		posed.marks = NULL;
	}
	return posed;
}

bool
sdk_notes_next(struct sdk_span *rest, struct sdk_span *note)
{
	if (rest->len == 0)
		return false;
	*note = sdk_span_after(*rest, 1);

	const char *tab = memchr(note->text, '\t', note->len);

	if (tab != NULL)
		*note = sdk_span_between(note->text, tab);
	*rest = sdk_span_after(*rest, note->len + 1);
	return true;
}

void
sdk_notes_add(struct sdk_buffer *notes, struct sdk_span text)
{
	char *room = sdk_buffer_reserve(notes, text.len + 1);

	if (room == NULL)
		return;
	*room++ = '\t';
	for (size_t i = 0; i < text.len; i++) {
		char byte = text.text[i];

		if (byte == '\t' || byte == '\n' || byte == '\r' ||
		    byte == '\0')
			byte = ' ';
		room[i] = byte;
	}
	notes->len += text.len + 1;
}

void
sdk_put_grid(
    struct sdk_buffer *out, const struct sdk_grid *grid, const char *cells)
{
	bool has_slashes = grid->rows <= 4 && grid->columns == grid->rows &&
	    grid->cells == grid->rows * grid->columns;

	if (!has_slashes && grid->offset == 0) {
		sdk_buffer_add(out, cells, (size_t)grid->cells);
		return;
	}
	for (int i = 0; i < grid->cells; i++) {
		if (has_slashes && i > 0 && i % grid->columns == 0)
			sdk_buffer_putc(out, '/');
		sdk_buffer_putc(out, sdk_spelling(grid, sdk_digit(cells[i])));
	}
}

void
sdk_put_puzzle(
    struct sdk_buffer *out, const struct sdk_rules *rules, const char *cells)
{
	sdk_put_grid(out, &rules->grid, cells);
	if (sdk_rules_are_variant(rules)) {
		sdk_buffer_putc(out, '~');
		sdk_buffer_add_span(out, rules->text);
	}
}

void
sdk_record_pass(struct sdk_buffer *out, const struct sdk_record *record)
{
	if (record->puzzle.cells != NULL) {
		sdk_record_put(out, record, record->puzzle.cells, SDK_NO_TEXT);
		return;
	}
	sdk_buffer_putc(out, '?');
	sdk_buffer_add_span(out, record->notes);
	sdk_buffer_putc(out, '\n');
}

size_t
sdk_line_length(struct sdk_span text)
{
	size_t len = 0;

	for (int step = SDK_BYTES;
	     step == SDK_BYTES && text.len - len >= SDK_BYTES;
	     len += (size_t)step) {
		sdk_bytes x = sdk_bytes_load(text.text + len);

		step = sdk_bytes_first((sdk_bytes)((x == '\n') | (x == '\r')));
	}
	return len + sdk_span_until(sdk_span_after(text, len), "\r\n");
}
