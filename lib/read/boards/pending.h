/*
 * Lines that are no record by themselves wait in a *block*, since what follows
 * decides what they were: rows of boards, their titles, or damage.
 */
#ifndef SDK_READ_BOARDS_PENDING_H
#define SDK_READ_BOARDS_PENDING_H

#include "read/cells/rows.h"
#include "read/fields/reading.h"

/* The widths of gaps. A rule is the narrower, as it is what parts bands. */
enum { SDK_GAP_RULE = 1, SDK_GAP_LINE = 2 };
enum { SDK_MOST_TITLES = 12 };

/* All zeros but for the reading is an empty block. */
struct sdk_line_block {
	struct sdk_reading *reading;
	struct sdk_held *held;
	size_t capacity;
	int count;
	struct sdk_buffer text;
	int gap; /* since the last line */

	enum sdk_sequel {
		SDK_MORE_LINES, /* like those that wait may come */
		SDK_A_LIST,     /* a record that has a line to itself has */
		SDK_NO_MORE
	} sequel;
	bool awaits_statistics; /* the board in hand is ruled like qqwing's */

	/* Of the last board. */
	bool had_title;
	int missing; /* rows, if it was cut short */
	bool skips;  /* the rest of its rows, which are out of step */
};

/*
 * titles.c: what becomes of the text that waits before line `end`. It may be
 * the notes of the grid in hand, which is then given with them; it may head a
 * list; or nothing may follow that it could be about.
 */
void sdk_titles_give(
    struct sdk_line_block *b, int end, int after, int64_t line);
void sdk_titles_before_list(struct sdk_line_block *b, int end);
void sdk_titles_abandon(struct sdk_line_block *b, int end);

/*
 * tall.c: a line for each cell, or for each given. Reads such a grid into the
 * one in hand, and returns how many lines it takes: 0 if none starts at this
 * line, or -1 if that is yet to be seen.
 */
int sdk_tall_read(
    struct sdk_line_block *b, int first, bool is_final, int64_t *line);

/* shaped.c: the same for rows under rules that state an unusual shape. */
int sdk_shaped_read(
    struct sdk_line_block *b, int first, bool is_final, int64_t *line);

/* Whether a line is plainly such a row, however short. It may have no cell. */
bool sdk_shaped_cut(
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
