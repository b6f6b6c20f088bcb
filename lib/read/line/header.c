/*
 * The header row of a data set. It is no record, and it tells which columns
 * hold solutions, so that one is never taken for the puzzle.
 */
#include "read/emit.h"
#include "read/formats.h"
#include "read/line/csv.h"

enum { LONGEST_NAME = 40 };

bool
sdk_read_header(struct sdk_reader *reader, struct sdk_span line)
{
	size_t first = sdk_span_until(line, "\t,;|");
	const char *separator = first < line.len ? line.text + first : ",";
	struct sdk_span rest = line, name;
	uint64_t solutions = 0;
	bool puzzles = false;
	int names = 0;

	for (int column = 0;
	     sdk_csv_field(&rest, *separator, &name, &reader->field);
	     column++) {
		bool wordy = sdk_span_until(name, SDK_DIGITS) == name.len;

		/* A number is data: the line may be a record that lost its
		 * grid. */
		if (name.len > LONGEST_NAME ||
		    (name.len > 0 && sdk_span_only(name, SDK_DIGITS ".")))
			return false;
		names += name.len > 0;
		puzzles = puzzles || (wordy && sdk_names_puzzle(name));
		if (wordy && column < SDK_MOST_COLUMNS &&
		    sdk_names_solution(name))
			solutions |= UINT64_C(1) << column;
	}

	/* In the midst of records it takes more to tell a header from junk. */
	bool sure = puzzles && solutions != 0;

	if (!sure &&
	    (reader->file.last == SDK_AFTER_LINE ||
	        !(puzzles || solutions != 0)))
		return false;
	if (names == 1 && sdk_span_has(sdk_span_trim(line), ' '))
		return false;

	sdk_rows_close(reader, false);
	sdk_titles_hold(reader, SDK_TITLE_HEADER, line, sdk_this_line(reader));
	if (names > 1) {
		reader->file.header_separator = *separator;
		reader->file.solution_columns = sure ? solutions : 0;
	}
	return true;
}
