/* Makes a grid of a board: the lines of text that hold its rows. */
#ifndef SDK_READ_CELLS_ROWS_H
#define SDK_READ_CELLS_ROWS_H

#include "read/cells/text_grid.h"

/* A line that is held back, since it may be part of a board or its title. */
struct sdk_held {
	int64_t line;
	size_t start, len; /* where its text lies in the backlog's buffer */
	enum sdk_held_kind {
		SDK_HELD_ROW,
		SDK_HELD_FAULT, /* an unreadable row, whose text is the cause */
		SDK_HELD_TEXT,
		SDK_HELD_HEADER, /* the names of a table's columns */
		SDK_HELD_TAG, /* a comment such as #Aauthor in an .sdk file */
		SDK_HELD_DIVIDER,   /* a divider among one-line records */
		SDK_HELD_STATISTIC, /* what qqwing writes under a board */
		SDK_HELD_SPACING    /* a row that turned out to be none */
	} kind;
	int gap; /* the width of the empty lines, comments and dividers above */
	bool is_under_labels;
	bool may_be_divider; /* a row of dashes or the like */
	struct sdk_row row;
};

/* The size that these rows seem meant for, which may be unsupported. */
int sdk_board_size(const struct sdk_held *rows, int count, int ruled_size);

/* Whether a row has this many cells, and nothing else. */
bool sdk_row_fits(
    const struct sdk_row *row, int width, struct sdk_cause *cause);

/* The first of the rows that does not fit that size, or `count`. */
int sdk_first_bad_row(
    const struct sdk_held *rows, int count, int size, struct sdk_cause *cause);

/* Whether a digit repeats in a column or box. These three need valid rows. */
bool sdk_board_clashes(const struct sdk_held *rows, int size);
void sdk_board_read(struct sdk_text_grid *grid, const struct sdk_held *rows,
    int size, const struct sdk_expectation *expected);

/* The number of rows between the wider gaps: `size` if none, 0 if uneven. */
int sdk_board_band(const struct sdk_held *rows, int size);

/* Refuses a puzzle whose givens fit only boxes that are taller than wide. */
void sdk_check_boxes(struct sdk_text_grid *grid);

/* Reads a string of several lines that holds one grid among other text. */
enum sdk_text_kind sdk_text_grid_read_lines(struct sdk_text_grid *grid,
    struct sdk_span text, const struct sdk_expectation *expected);

/* Whether a row is column labels: 1 2 3, 0 1 2 or A B C, after any corner. */
bool sdk_row_counts_columns(const struct sdk_row *row);

/* walled.c. The walls and sums of a drawing so far. It starts as all zeros. */
struct sdk_walled {
	struct sdk_buffer sums;  /* each with a space after it */
	struct sdk_buffer lines; /* trimmed, each with a newline */
};

/* Whether a line is the walls between two rows. If so, it is kept. */
bool sdk_take_walls(struct sdk_walled *drawing, struct sdk_span line);

/* Whether a line is a whole row, within a frame. If so, it is kept. */
bool sdk_walled_split(struct sdk_walled *drawing, struct sdk_row *row,
    struct sdk_span line, const struct sdk_grid *shape);

/* Whether the sums and walls that were drawn, if any, match the rules. */
bool sdk_walled_agrees(const struct sdk_walled *drawing,
    const struct sdk_rules *rules, struct sdk_cause *cause);

#endif
