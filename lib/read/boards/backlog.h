/*
 * A *board* is a grid that is drawn with a line for each row. Lines that are no
 * record by themselves are held in a *backlog*, since only what follows shows
 * what they are: rows, the titles above them, or damage.
 *
 * A *run* is the rows up to a place where a board must end: text, or a gap that
 * is wider than any inside the board before it. If a run is a whole number of
 * boards, a bad row spoils only its own. If not, the whole run is refused,
 * since nothing shows where a row was lost.
 */
#ifndef SDK_READ_BOARDS_BACKLOG_H
#define SDK_READ_BOARDS_BACKLOG_H

#include "read/fields/reading.h"

/* Gaps add up. A divider counts less, as it separates a board's bands. */
enum { SDK_GAP_DIVIDER = 1, SDK_GAP_LINE = 2 };
enum { SDK_MOST_TITLES = 12 };

/* A backlog starts as all zeros, except for its reading. */
struct sdk_backlog {
	struct sdk_reading *reading;
	struct sdk_held *held;
	size_t capacity;
	int count;
	struct sdk_buffer text;
	int gap; /* since the last line */

	enum sdk_next_input {
		SDK_NEXT_UNKNOWN, /* more lines may join the backlog */
		SDK_NEXT_RECORD,  /* a one-line record comes next */
		SDK_NEXT_NOTHING
	} next_input;
	bool awaits_statistics; /* the board has qqwing's dividers */

	/* These describe the last board. */
	bool had_title;
	int missing; /* how many rows it lacked */
	bool skips;  /* its run was refused, so further rows are dropped */
};

/* Holds a line, and emits the boards that it completes. `row` may be NULL. */
void sdk_backlog_add(struct sdk_backlog *b, enum sdk_held_kind kind,
    int64_t line, struct sdk_span text, const struct sdk_row *row);

/* Adds a line such as "---------", which may be a row or a divider. */
void sdk_backlog_add_dashes(struct sdk_backlog *b, int64_t line,
    struct sdk_span text, const struct sdk_row *row);

void sdk_backlog_add_gap(struct sdk_backlog *b, int width);

/* Emits or refuses every line that is held. */
void sdk_backlog_close(struct sdk_backlog *b, enum sdk_next_input next_input);

/* Whether the last rows do not yet fill a board. */
bool sdk_backlog_is_amid_rows(const struct sdk_backlog *b);

enum {
	SDK_SMALL = 4, /* on one line, a 4x4 looks like a row of a 16x16 */
	SDK_SMALL_CELLS = 16,
	SDK_MOST_WAITING = 200, /* rows held back when a run is too long */
	SDK_MOST_HELD = 2 * SDK_MOST_WAITING
};

struct sdk_run {
	enum {
		SDK_RUN_OPEN, /* more lines are needed to tell */
		SDK_RUN_BROKEN,
		SDK_RUN_WHOLE,
		SDK_RUN_AMBIGUOUS, /* either of two rows could be its first */
		SDK_RUN_EMPTY      /* its only row is spacing */
	} outcome;
	int first, end, size;
};

/*
 * boundaries.c. Both find the run that starts at a row. The second may skip
 * leading rows that turn out to be labels, spacing or titles.
 */
struct sdk_run sdk_run_measure(const struct sdk_backlog *b, int first);
struct sdk_run sdk_run_find(const struct sdk_backlog *b, int first);

/* Whether the rows from `first` to *end are each a whole 4x4 grid. */
bool sdk_run_is_small_grids(const struct sdk_backlog *b, int first, int *end);

/* Whether the last boards clash, but would not if they began at another row. */
bool sdk_run_is_out_of_step(const struct sdk_backlog *b, struct sdk_run run);

/* Whether a row is more likely a number, such as "102", above a board. */
bool sdk_held_is_number(const struct sdk_backlog *b, int i);

/* Whether there are `size` rows here, each with `size` valid cells. */
bool sdk_board_fits(const struct sdk_backlog *b, int first, int size);
bool sdk_size_is_supported(const struct sdk_backlog *b, int size);

/*
 * titles.c decides what the text before line `end` is. The first function emits
 * the current grid, with that text and any statistics from line `after` as its
 * notes. The second is for text above a list; the third, above nothing.
 */
void sdk_emit_board(struct sdk_backlog *b, int end, int after, int64_t line);
void sdk_titles_before_list(struct sdk_backlog *b, int end);
void sdk_titles_abandon(struct sdk_backlog *b, int end);

/*
 * cell_lines.c. Reads a grid that has a line for each cell, or for each given,
 * as the current grid. Returns how many lines it takes: 0 if none starts at
 * this line, or -1 if more lines are needed to tell.
 */
int sdk_cell_lines_read(
    struct sdk_backlog *b, int first, bool is_final, int64_t *line);

/* shaped.c: the same for rows under rules that state an unusual shape. */
int sdk_shaped_read(
    struct sdk_backlog *b, int first, bool is_final, int64_t *line);

/* Splits a line if it is plainly such a row. A divider has no cells. */
bool sdk_shaped_split(
    const struct sdk_reading *r, struct sdk_row *row, struct sdk_span line);

static inline struct sdk_span
sdk_held_text(const struct sdk_backlog *b, int i)
{
	return (
	    struct sdk_span){ b->text.data + b->held[i].start, b->held[i].len };
}

static inline bool
sdk_held_is(const struct sdk_backlog *b, int i, enum sdk_held_kind kind)
{
	return i >= 0 && i < b->count && b->held[i].kind == kind;
}

static inline bool
sdk_backlog_ends_with(const struct sdk_backlog *b, enum sdk_held_kind kind)
{
	return sdk_held_is(b, b->count - 1, kind);
}

static inline bool
sdk_held_is_row(const struct sdk_backlog *b, int i)
{
	return i >= 0 && i < b->count && b->held[i].kind <= SDK_HELD_FAULT;
}

static inline int
sdk_gap_before(const struct sdk_backlog *b, int i)
{
	return i < b->count ? b->held[i].gap : b->gap;
}

#endif
