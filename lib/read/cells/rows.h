/* TOP */
#ifndef SDK_READ_CELLS_ROWS_H
#define SDK_READ_CELLS_ROWS_H

#include "read/cells/text_grid.h"

/* A line that may be part of a board, or stand near one. */
struct sdk_held {
	int64_t line;
	size_t start, len; /* of its text, in the holder's buffer */
	enum sdk_held_kind {
		SDK_HELD_ROW,
		SDK_HELD_FAULT, /* an unreadable row, whose text is the cause */
		SDK_HELD_TEXT,
		SDK_HELD_HEADER, /* the names of a table's columns */
		SDK_HELD_TAG, /* a comment such as #Aauthor in an .sdk file */
		SDK_HELD_DIVIDER,   /* among one-line records */
		SDK_HELD_STATISTIC, /* what qqwing writes under a board */
		SDK_HELD_SPACING    /* a row that turned out to be none */
	} kind;
	int gap; /* how wide the empty lines, comments and rules above it are */
	bool is_under_labels;
	bool may_be_divider; /* a row of dashes or the like */
	struct sdk_row row;
};

/* The size of board that these rows are meant for. It may be unsupported. */
int sdk_board_size(const struct sdk_held *rows, int count, int ruled_size);

/* Whether a row has this many cells, and nothing else. */
bool sdk_row_fits(
    const struct sdk_row *row, int width, struct sdk_cause *cause);

/* The first of the rows that does not fit that size, or `count`. */
int sdk_first_bad_row(
    const struct sdk_held *rows, int count, int size, struct sdk_cause *cause);

/* These three take `size` rows, which must all fit. */
bool sdk_board_clashes(const struct sdk_held *rows, int size);
void sdk_board_read(struct sdk_text_grid *grid, const struct sdk_held *rows,
    int size, const struct sdk_expectation *expected);

/* How many rows its wider gaps lie apart: `size` if none, or 0 if unevenly. */
int sdk_board_band(const struct sdk_held *rows, int size);

/* Refuses a puzzle whose givens would fit only if its boxes were upright. */
void sdk_check_boxes(struct sdk_text_grid *grid);

/* Text of several lines, among which one grid stands as it would in a file. */
enum sdk_text_kind sdk_text_grid_read_lines(struct sdk_text_grid *grid,
    struct sdk_span text, const struct sdk_expectation *expected);

/* 1 2 3, 0 1 2 or A B C, perhaps after an empty corner. */
bool sdk_row_counts_columns(const struct sdk_row *row);

/* What has been read of one drawing. All zeros to begin with. */
struct sdk_walled {
	struct sdk_buffer sums;  /* each with a space after it */
	struct sdk_buffer lines; /* trimmed, each with a newline */
};

/* Whether a line is the walls between two rows. If so, it is kept. */
bool sdk_take_walls(struct sdk_walled *drawing, struct sdk_span line);

/* Whether a line is a whole row, within a frame. If so, it is kept. */
bool sdk_walled_split(struct sdk_walled *drawing, struct sdk_row *row,
    struct sdk_span line, const struct sdk_grid *shape);

/* Whether its sums and walls, as far as it has any, are those of the rules. */
bool sdk_walled_agrees(const struct sdk_walled *drawing,
    const struct sdk_rules *rules, struct sdk_cause *cause);

#endif
