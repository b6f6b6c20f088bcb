/*
 * Lines are copied into the batch 16 bytes at a time. Anything doubtful makes a
 * function return false or NULL, which leaves the line to the general reader:
 * quotes, padding, very long notes, and the last few bytes of a piece, where a
 * vector would overrun.
 */
#include "read/fast_path.h"

#include "puzzle/marks.h"
#include "read/cells/text_grid.h"
#include "read/keywords.h"
#include "record/marks_note.h"
#include "record/verdict.h"
#include "simd/bytes.h"

enum {
	CELLS = SDK_CLASSIC_CELLS,
	SHORTEST_PART = 10, /* less of a partner cannot be recognised */
	SHORTEST_GRID = 36, /* a 6x6; smaller grids have slashes */

	/* Text of up to half a 9x9's length may be an ID. */
	LONGEST_ID = 40,
	LONGEST_NOTES = 512,
	ROOM = 3 * CELLS + 2 * LONGEST_NOTES + 4 * SDK_BYTES
};

/* Calls would force struct copy out of registers and into memory. */
#define INLINE static inline __attribute__((always_inline))

/* Copies 81 cells with '0' turned into '.'. False if any byte is no cell. */
INLINE bool
copy_cells(char *to, const char *from)
{
	sdk_bytes good = ~(sdk_bytes){ 0 };

	/* The sixth step overlaps the fifth, for the one cell that is left. */
#pragma GCC unroll 6
	for (int step = 0; step < CELLS; step += SDK_BYTES) {
		int at = step < CELLS - SDK_BYTES ? step : CELLS - SDK_BYTES;
		sdk_bytes x = sdk_bytes_load(from + at);

		good &= (sdk_bytes)((x - '0' <= 9) | (x == '.'));
		sdk_bytes_store(
		    to + at, x ^ ((sdk_bytes)(x == '0') & ('0' ^ '.')));
	}
	return sdk_bytes_first(~good) == SDK_BYTES;
}

/* One line's notes on their way from the input to the batch. */
struct copy {
	struct sdk_record *record;
	const char *from, *limit;
	char *to, *partner;
	int column, partner_column; /* the current one, and the format's */
	uint32_t may_have_item;     /* not 0 once a letter has followed a dot */
};

/* Copies up to the separator or any unusual byte. Fails at the limit. */
INLINE bool
copy_note(struct copy *copy, char separator, bool is_stream)
{
	for (int len = SDK_BYTES; len == SDK_BYTES;) {
		if (copy->from > copy->limit)
			return false;

		sdk_bytes x = sdk_bytes_load(copy->from);
		sdk_bytes stop =
		    (sdk_bytes)((x < ' ') | (x == '+') | (x == '~'));

		if (!is_stream)
			stop |= (sdk_bytes)((x == (uint8_t)separator) |
			    (x == '"') | (x == '[') | (x > '~'));
		copy->may_have_item |= sdk_bytes_places((sdk_bytes)((x == '.') &
		    (sdk_bytes_load(copy->from + 1) >= 'A')));
		len = sdk_bytes_first(stop);
		sdk_bytes_store(copy->to, x);
		copy->from += len;
		copy->to += len;
	}
	return true;
}

/* Free text is what follows a space. This skips the spaces and '#' first. */
static bool
skip_to_free_text(struct copy *copy)
{
	struct sdk_span rest = sdk_span_between(copy->from, copy->limit);

	copy->from += sdk_span_while(rest, " #");
	return copy->from < copy->limit &&
	    !sdk_is_one_of(*copy->from, ",;:|/'");
}

/* Whether a long note has too many other characters to be a grid or marks. */
static bool
is_prose(struct sdk_span note)
{
	size_t others = 0;

	for (size_t i = 0; i < note.len; i++)
		others += note.text[i] == ' ' ||
		    (note.text[i] > 'P' && note.text[i] != 'X' &&
		        note.text[i] != '_' && note.text[i] < 'a') ||
		    (note.len <= 120 && note.text[i] >= 'a' &&
		        note.text[i] != 'x');
	return 8 * others > note.len;
}

/* Adds a note's status to the record. Fails unless it is plainly just text. */
INLINE bool
check_note(struct copy *copy, struct sdk_span note, bool is_free_text)
{
	struct sdk_record *record = copy->record;

	if (copy->may_have_item != 0 &&
	    (note.text[0] == '.' || sdk_text_states_rules(note)))
		return false;
	if (is_free_text && (note.text[0] == '-' || sdk_may_be_statement(note)))
		return false; /* an option or a statement may name a rule */
	if (note.len <= SHORTEST_PART)
		record->status =
		    sdk_status_worse(record->status, sdk_note_status(note));
	if (note.len < SHORTEST_PART)
		return true;
	if (record->partner == NULL && *note.text <= '9' &&
	    sdk_begins_partner(&record->puzzle, note))
		return false;
	if (note.len < SHORTEST_GRID ||
	    (note.len <= LONGEST_ID && !is_free_text))
		return true;

	/* In free text any word may be a grid; in a note, only the whole. */
	return !is_free_text &&
	    (note.len == CELLS
	            ? record->partner != NULL
	            : (note.len == CELLS + 1 && note.text[0] == '=') ||
	                is_prose(note));
}

INLINE bool
copy_partner(struct copy *copy)
{
	if (copy->limit - copy->from < CELLS ||
	    !copy_cells(copy->partner, copy->from))
		return false;
	copy->record->partner = copy->partner;
	memcpy(copy->to, copy->from, CELLS);
	copy->from += CELLS;
	copy->to += CELLS;
	return true;
}

/* Copies the current field as a note. Free text counts as one field. */
INLINE bool
copy_field(struct copy *copy, char separator, bool is_stream)
{
	struct sdk_span note = { copy->from, 0 };

	*copy->to++ = '\t';
	if (copy->column == copy->partner_column)
		return copy_partner(copy);
	if (!copy_note(copy, separator == ' ' ? '\n' : separator, is_stream))
		return false;
	note.len = (size_t)(copy->from - note.text);
	if (note.len == 0)
		return *copy->from == separator && separator != ' ';
	return note.text[0] != ' ' && copy->from[-1] != ' ' &&
	    check_note(copy, note, separator == ' ');
}

/* Copies the fields after the grid. */
INLINE bool
copy_rest(struct copy *copy, char separator, bool is_stream)
{
	do {
		copy->from++;
		copy->column++;
		if ((separator == ' ' && !skip_to_free_text(copy)) ||
		    !copy_field(copy, separator, is_stream))
			return false;
	} while (*copy->from == separator && separator != ' ');
	return true;
}

/* Returns where the grid starts, if only simple words or a partner precede. */
INLINE const char *
skip_fields(
    const char *at, const char *limit, const struct sdk_line_format *format)
{
	for (int column = 0; column < format->grid; column++, at++) {
		const char *start = at;

		for (int len = SDK_BYTES; len == SDK_BYTES && at <= limit;
		     at += len) {
			sdk_bytes x = sdk_bytes_load(at);

			len = sdk_bytes_first(~(sdk_bytes)((x - '0' <= 9) |
			    ((x | 0x20) - 'a' < 26) | (x - '-' < 2) |
			    (x == '_')));
		}
		if (at > limit || *at != format->separator || at == start ||
		    (at - start == SHORTEST_GRID && *at == '\t') ||
		    (column == format->partner ? at - start != CELLS
		                               : at - start > LONGEST_ID))
			return NULL;
	}
	return at;
}

/* Whether the field after a separator is sure not to be 81 cells. */
INLINE bool
precedes_no_grid(const char *separator, const char *limit)
{
	return limit - separator >= CELLS &&
	    (separator[CELLS] < '.' || separator[CELLS] > '9' ||
	        memchr(separator, '\n', CELLS) != NULL);
}

/*
 * Copies the notes of a line whose grid is not first. A partner right after the
 * grid comes first, then the fields before the grid, and then the rest.
 */
INLINE bool
copy_around(
    struct copy *copy, const char *line, const struct sdk_line_format *format)
{
	if (format->partner == format->grid + 1) {
		copy->column++;
		if (*copy->from++ != format->separator ||
		    !copy_field(copy, format->separator, false))
			return false;
	}

	const char *after = copy->from;
	int column = copy->column;

	copy->from = line;
	for (copy->column = 0; copy->column < format->grid;
	     copy->column++, copy->from++)
		if (!copy_field(copy, format->separator, false))
			return false;
	copy->from = after;
	copy->column = column;
	if (*after != format->separator)
		return true;

	/* A third grid right after the puzzle would have to come first. */
	return (format->partner < 0 || format->partner > format->grid ||
	           precedes_no_grid(after, copy->limit)) &&
	    copy_rest(copy, format->separator, false);
}

/* Two puzzles side by side, or a jigsaw's regions, are no ordinary pair. */
INLINE bool
is_plain_pair(
    const struct sdk_record *record, const struct sdk_line_format *format)
{
	const char *partner = record->partner;

	if (sdk_is_region_map(sdk_square_grid(SDK_CLASSIC), partner))
		return false;

	/* An earlier partner with blanks may be a misaligned puzzle. */
	if (format->partner < format->grid)
		return memchr(partner, '.', CELLS) == NULL;
	return format->partner != 1 || memchr(partner, '.', CELLS) == NULL ||
	    memchr(record->puzzle.cells, '.', CELLS) == NULL;
}

/* Returns the end of the notes, or NULL if they are not plain. */
INLINE const char *
read_notes(struct copy *copy, const char *line, struct sdk_line_format *format)
{
	char separator = *copy->from, *notes = copy->to;

	if (format->grid > 0
	        ? !copy_around(copy, line, format)
	        : (format->partner >= 0
	                  ? separator != format->separator
	                  : separator != '\t' && separator != ',' &&
	                      !sdk_is_one_of(separator, ";: ")) ||
	            !copy_rest(copy, separator, separator == '\t'))
		return NULL;
	if (format->partner >= 0 &&
	    (copy->record->partner == NULL ||
	        !is_plain_pair(copy->record, format)))
		return NULL;
	copy->record->notes = sdk_span_between(notes, copy->to);
	return copy->from;
}

/* Returns where the next line starts, or NULL if this one is not plain. */
INLINE const char *
read_line(struct sdk_batch *batch, const char *line, const char *end,
    int64_t number, struct sdk_line_format *format)
{
	char *room = sdk_batch_room(batch, ROOM);
	const char *limit = end - SDK_BYTES - 1, *at = line;
	size_t used = CELLS;
	int columns = 0;

	if (limit - at > LONGEST_NOTES)
		limit = at + LONGEST_NOTES;
	if (format->grid > 0 &&
	    ((at = skip_fields(at, limit, format)) == NULL ||
	        end - at <= CELLS))
		return NULL;
	if (room == NULL || !copy_cells(room, at) ||
	    (batch->count == batch->capacity && !sdk_batch_grow(batch)))
		return NULL;

	/* It is built in place: copying a fresh record stalls the CPU. */
	struct sdk_record *record = &batch->records[batch->count];

	*record = (struct sdk_record){
		.puzzle = { &sdk_plain_rules[SDK_CLASSIC], room, NULL },
		.notes = SDK_NO_TEXT,
		.line = number,
	};
	at += CELLS;
	if (format->separator != '\0' || (*at != '\n' && *at != '\r')) {
		struct copy copy = { record, at, limit, room + 2 * CELLS,
			room + CELLS, format->grid, format->partner, 0 };

		if (at >= limit ||
		    (at = read_notes(&copy, line, format)) == NULL)
			return NULL;
		used = (size_t)(copy.to - room);
		columns = copy.column + 1;
	}
	if (*at == '\r' && end - at > 1)
		at++;
	if (*at != '\n')
		return NULL;
	format->columns = columns;
	batch->count++;
	sdk_batch_use(batch, used);
	return at + 1;
}

/* The same for a line of nothing but marks, which become the record's note. */
static __attribute__((noinline)) const char *
read_marks_line(
    struct sdk_batch *batch, const char *at, const char *end, int64_t line)
{
	struct sdk_span text = { at, (size_t)CELLS * SDK_CLASSIC };
	sdk_digits marks[CELLS];

	if (end - at < (ptrdiff_t)text.len + 2)
		return NULL;
	at += text.len;
	at += *at == '\r';
	if (*at != '\n' ||
	    !sdk_marks_read(marks, sdk_square_grid(SDK_CLASSIC), text))
		return NULL;

	char *cells = sdk_batch_room(batch, CELLS + 1 + text.len);
	struct sdk_record record = { .line = line,
		.puzzle = { &sdk_plain_rules[SDK_CLASSIC], cells, marks } };

	if (cells == NULL)
		return NULL;
	for (int i = 0; i < CELLS; i++)
		cells[i] = sdk_symbol_of_set(marks[i]);

	struct sdk_record *slot =
	    sdk_marks_restrict(&record.puzzle) ? sdk_batch_add(batch) : NULL;

	if (slot == NULL)
		return NULL;
	cells[CELLS] = '\t';
	memcpy(cells + CELLS + 1, text.text, text.len);
	record.notes = (struct sdk_span){ cells + CELLS, 1 + text.len };
	sdk_batch_use(batch, CELLS + record.notes.len);
	record.puzzle.marks =
	    sdk_batch_keep_marks(batch, sdk_square_grid(SDK_CLASSIC), marks);
	*slot = record;
	return at + 1;
}

size_t
sdk_fast_read(struct sdk_batch *batch, struct sdk_span text, int64_t line,
    struct sdk_line_format *format)
{
	const char *at = text.text, *end = sdk_span_end(text), *next;
	struct sdk_line_format wanted = *format;

	if (wanted.separator != '\0' &&
	    !sdk_is_one_of(
	        wanted.separator, wanted.grid > 0 ? "\t,;" : "\t,;: "))
		return 0;
	while (end - at > CELLS &&
	    ((next = read_line(batch, at, end, line, &wanted)) != NULL ||
	        (wanted.separator == '\0' &&
	            (next = read_marks_line(batch, at, end, line)) != NULL))) {
		at = next;
		line++;
	}
	*format = wanted;
	return (size_t)(at - text.text);
}

struct sdk_line_format
sdk_guess_format(struct sdk_span text)
{
	struct sdk_line_format format = SDK_NO_FORMAT;
	struct sdk_span rest = sdk_span_head(text, sdk_line_length(text)),
	                field;
	size_t first = sdk_span_until(rest, "\t,;: ");
	char cells[CELLS];

	if (first < rest.len)
		format.separator = rest.text[first];
	for (int column = 0; format.partner < 0 &&
	     sdk_span_field(&rest, format.separator, &field);
	     column++)
		if (field.len == CELLS && copy_cells(cells, field.text))
			*(format.grid < 0 ? &format.grid : &format.partner) =
			    column;
	if (format.grid <= 0 && format.partner < 0)
		return (struct sdk_line_format){ 0, -1, '\0', 0 };
	return format;
}
