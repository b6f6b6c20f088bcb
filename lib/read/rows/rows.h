/*
 * Grids that take a line for each row. Rows wait here until they make a grid,
 * or until something shows that they never will.
 */
#ifndef SDK_READ_ROWS_ROWS_H
#define SDK_READ_ROWS_ROWS_H

#include "read/rows/row.h"

struct sdk_reader;

/* A grid, and as many again that may or may not belong to it. */
enum { SDK_MOST_ROWS = 2 * SDK_MAX_SIZE + 2 };

struct sdk_rows {
	struct sdk_row row[SDK_MOST_ROWS];
	int count;
	int gap;       /* since the last row */
	bool labelled; /* each row starts with its number or letter */

	/* "---------" is a rule or a row of blanks. The next row tells. */
	struct sdk_row filler;
	int fillers;

	/* What extras.c has seen. */
	enum { SDK_NO_SECTION, SDK_PUZZLE_SECTION, SDK_OTHER_SECTION } section;
	bool awaits_statistics, in_statistics;
	struct sdk_buffer notes;
};

void sdk_rows_add(struct sdk_reader *reader, const struct sdk_row *row);

/* No row follows. `listed` says that a one-line record does. */
void sdk_rows_close(struct sdk_reader *reader, bool listed);

/* In grid.c: turns rows into a record, or into a '?' that says what is wrong.
 */
void sdk_rows_emit(struct sdk_reader *reader, const struct sdk_row *row,
    int count, int size, bool listed);

static inline void
sdk_rows_gap(struct sdk_rows *rows)
{
	rows->gap += rows->gap < SDK_MOST_ROWS;
}

static inline bool
sdk_rows_are_idle(const struct sdk_rows *rows)
{
	return rows->count == 0 && rows->fillers == 0;
}

/* A one-line record or a new file ends whatever grids had around them. */
static inline void
sdk_rows_forget(struct sdk_rows *rows)
{
	rows->section = SDK_NO_SECTION;
	rows->awaits_statistics = rows->in_statistics = false;
}

#endif
