/* TOP */
#ifndef SDK_READ_BOARDS_BLOCK_H
#define SDK_READ_BOARDS_BLOCK_H

#include "read/fields/reading.h"

/* The widths of gaps. A rule is the narrower, as it is what parts bands. */
enum { SDK_GAP_DIVIDER = 1, SDK_GAP_LINE = 2 };
enum { SDK_MOST_TITLES = 12 };

/* All zeros but for the reading is an empty block. */
struct sdk_line_block {
	struct sdk_reading *reading;
	struct sdk_held *held;
	size_t capacity;
	int count;
	struct sdk_buffer text;
	int gap; /* since the last line */

	enum sdk_next_input {
		SDK_NEXT_UNKNOWN, /* like those that wait may come */
		SDK_NEXT_RECORD,  /* a record that has a line to itself has */
		SDK_NEXT_NOTHING
	} next_input;
	bool awaits_statistics; /* the board in hand is ruled like qqwing's */

	/* Of the last board. */
	bool had_title;
	int missing; /* rows, if it was cut short */
	bool skips;  /* the rest of its rows, which are out of step */
};

/* `row` is NULL unless the kind is a row. */
void sdk_block_add(struct sdk_line_block *b, enum sdk_held_kind kind,
    int64_t line, struct sdk_span text, const struct sdk_row *row);

/*
 * A line such as "---------", which the rows near it show to be a row or a
 * rule.
 */
void sdk_block_add_dashes(struct sdk_line_block *b, int64_t line,
    struct sdk_span text, const struct sdk_row *row);

void sdk_block_add_gap(struct sdk_line_block *b, int width);

/* Deals with all the lines that wait. */
void sdk_block_close(struct sdk_line_block *b, enum sdk_next_input next_input);

/* Whether the last rows do not yet fill a board. */
bool sdk_block_is_amid_rows(const struct sdk_line_block *b);

enum {
	SDK_SMALL = 4, /* whose cells on one line look like a row of a 16x16 */
	SDK_SMALL_CELLS = 16,
	SDK_MOST_WAITING = 200, /* rows after a board of a run that goes on */
	SDK_MOST_HELD = 2 * SDK_MOST_WAITING
};

struct sdk_run {
	enum {
		SDK_RUN_OPEN, /* for more lines */
		SDK_RUN_BROKEN,
		SDK_RUN_WHOLE,
		SDK_RUN_AMBIGUOUS, /* it is whole from either of two first rows
		                    */
		SDK_RUN_EMPTY /* it is empty, since its one row is spacing */
	} outcome;
	int first, end, size;
};

/* The run from this row on. The second may skip labels, spacing and titles. */
struct sdk_run sdk_run_measure(const struct sdk_line_block *b, int first);
struct sdk_run sdk_run_find(const struct sdk_line_block *b, int first);

/* Whether the rows up to *end are 4x4 grids, with nothing above 4 in them. */
bool sdk_run_is_small_grids(
    const struct sdk_line_block *b, int first, int *end);

/* Whether the last boards clash, though from another row on they do not. */
bool sdk_run_is_out_of_step(const struct sdk_line_block *b, struct sdk_run run);

/* "102" or "20240101", where the next row has another width or style. */
bool sdk_held_is_number(const struct sdk_line_block *b, int i);

bool sdk_board_fits(const struct sdk_line_block *b, int first, int size);
bool sdk_size_is_supported(const struct sdk_line_block *b, int size);

/*
 * titles.c: what becomes of the text that waits before line `end`. It may be
 * the notes of the grid in hand, which is then given with them; it may head a
 * list; or nothing may follow that it could be about.
 */
void sdk_emit_board(struct sdk_line_block *b, int end, int after, int64_t line);
void sdk_titles_before_list(struct sdk_line_block *b, int end);
void sdk_titles_abandon(struct sdk_line_block *b, int end);

/*
 * tall.c: a line for each cell, or for each given. Reads such a grid into the
 * one in hand, and returns how many lines it takes: 0 if none starts at this
 * line, or -1 if that is yet to be seen.
 */
int sdk_cell_lines_read(
    struct sdk_line_block *b, int first, bool is_final, int64_t *line);

/* shaped.c: the same for rows under rules that state an unusual shape. */
int sdk_shaped_read(
    struct sdk_line_block *b, int first, bool is_final, int64_t *line);

/* Whether a line is plainly such a row, however short. It may have no cell. */
bool sdk_shaped_split(
    const struct sdk_reading *r, struct sdk_row *row, struct sdk_span line);

static inline struct sdk_span
sdk_held_text(const struct sdk_line_block *b, int i)
{
	return (
	    struct sdk_span){ b->text.data + b->held[i].start, b->held[i].len };
}

static inline bool
sdk_held_is(const struct sdk_line_block *b, int i, enum sdk_held_kind kind)
{
	return i >= 0 && i < b->count && b->held[i].kind == kind;
}

static inline bool
sdk_block_ends_with(const struct sdk_line_block *b, enum sdk_held_kind kind)
{
	return sdk_held_is(b, b->count - 1, kind);
}

static inline bool
sdk_held_is_row(const struct sdk_line_block *b, int i)
{
	return i >= 0 && i < b->count && b->held[i].kind <= SDK_HELD_FAULT;
}

static inline int
sdk_gap_before(const struct sdk_line_block *b, int i)
{
	return i < b->count ? b->held[i].gap : b->gap;
}

#endif
