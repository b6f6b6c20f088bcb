/* What some programs write around a grid, and that is neither row nor title. */
#include <strings.h>

#include "read/emit.h"
#include "read/formats.h"

/* SadMan Sudoku's [Puzzle], and the [State] of play that may follow it. */
static bool
read_section(struct sdk_reader *reader, struct sdk_span text)
{
	static const char puzzle[] = "[Puzzle]";
	struct sdk_rows *rows = &reader->rows;
	bool heading = text.len > 2 && text.text[0] == '[' &&
	    text.text[1] >= 'A' && text.text[1] <= 'Z' &&
	    text.text[text.len - 1] == ']';

	if (heading && text.len == strlen(puzzle) &&
	    strncasecmp(text.text, puzzle, text.len) == 0) {
		sdk_rows_close(reader, false);
		rows->section = SDK_PUZZLE_SECTION;
		return true;
	}
	if (heading && rows->section != SDK_NO_SECTION) {
		sdk_rows_close(reader, false);
		sdk_warn_once(reader, sdk_this_line(reader), SDK_WARN_SECTION);
		rows->section = SDK_OTHER_SECTION;
		rows->gap = 0;
		return true;
	}

	/* Such a section ends at an empty line, or at a one-line record. */
	return rows->section == SDK_OTHER_SECTION && rows->gap == 0 &&
	    !(text.len >= SDK_CLASSIC_CELLS &&
	        sdk_looks_like_grid(sdk_span_head(text, SDK_CLASSIC_CELLS)));
}

static bool
is_statistic(struct sdk_span text)
{
	struct sdk_span counted =
	    sdk_span_after(text, sdk_span_while(text, SDK_DIGITS));

	return sdk_span_starts(text, "Number of ") ||
	    (sdk_span_starts(text, "Time: ") &&
	        sdk_span_mentions(text, " milliseconds")) ||
	    sdk_span_starts(text, "The solution to the puzzle is") ||
	    (sdk_span_starts(counted, " puzzle") &&
	        sdk_span_mentions(counted, " seconds."));
}

/* qqwing's "Number of Givens: 25", and so on to "Difficulty: Expert". */
static bool
read_statistics(struct sdk_reader *reader, struct sdk_span text)
{
	struct sdk_rows *rows = &reader->rows;
	bool last =
	    rows->in_statistics && sdk_span_starts(text, "Difficulty: ");

	if (!last && !is_statistic(text))
		return false;
	if (rows->awaits_statistics && rows->count == SDK_CLASSIC &&
	    rows->notes.len < SDK_LONGEST_TEXT)
		sdk_notes_add(&rows->notes, text);
	else if (reader->file.last == SDK_AFTER_ROWS && rows->count == 0)
		sdk_warn_once(
		    reader, sdk_this_line(reader), SDK_WARN_STATISTICS);
	else
		return false;
	rows->in_statistics = !last;
	return true;
}

/* Simple Sudoku's log of play: I171 inserts a digit, E450023 excludes one. */
static bool
is_move(struct sdk_span text)
{
	return text.len >= 4 && text.len <= 8 &&
	    sdk_is_one_of(text.text[0], "IE") &&
	    sdk_span_only(sdk_span_after(text, 1), SDK_DIGITS);
}

/* Some lists of 16x16 grids give the MD5 of each solution. */
static bool
is_checksum(struct sdk_span text)
{
	return text.len == 32 && sdk_span_only(text, SDK_DIGITS "abcdef");
}

bool
sdk_read_extras(struct sdk_reader *reader, struct sdk_span line)
{
	struct sdk_span text = sdk_span_trim(line);

	if (read_section(reader, text) || read_statistics(reader, text))
		return true;
	if (reader->file.last != SDK_AFTER_ROWS || reader->rows.count > 0)
		return false;
	if (is_move(text)) {
		sdk_warn_once(reader, sdk_this_line(reader), SDK_WARN_MOVES);
		return true;
	}
	return reader->file.last_size == 16 && is_checksum(text);
}
