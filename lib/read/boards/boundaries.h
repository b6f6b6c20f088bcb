/*
 * A *run* is the rows up to a place where a board must end: text, or a gap that
 * is wider than any inside the board before it. If a run is a whole number of
 * boards, a bad row spoils only its own. If not, all of it is refused, for
 * nothing shows where a row was lost.
 */
#ifndef SDK_READ_BOARDS_BOUNDARIES_H
#define SDK_READ_BOARDS_BOUNDARIES_H

#include "read/boards/pending.h"

enum {
	SDK_SMALL = 4, /* whose cells on one line look like a row of a 16x16 */
	SDK_SMALL_CELLS = 16,
	SDK_MOST_WAITING = 200, /* rows after a board of a run that goes on */
	SDK_MOST_HELD = 2 * SDK_MOST_WAITING
};

struct sdk_run {
	enum {
		SDK_WAITS, /* for more lines */
		SDK_BROKEN,
		SDK_WHOLE,
		SDK_IN_DOUBT, /* it is whole from either of two first rows */
		SDK_NO_ROW    /* it is empty, since its one row is spacing */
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

bool sdk_board_is_sound(const struct sdk_line_block *b, int first, int size);
bool sdk_size_is_supported(const struct sdk_line_block *b, int size);

#endif
