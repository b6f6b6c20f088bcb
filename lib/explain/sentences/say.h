/* Cells, digits, houses and moves in the notation that players use. */
#ifndef SDK_EXPLAIN_SENTENCES_SAY_H
#define SDK_EXPLAIN_SENTENCES_SAY_H

#include "base/buffer.h"
#include "logic/step.h"

/* Where words go, and the position that they are about. */
struct sdk_wording {
	struct sdk_buffer *out;
	const struct sdk_board *board;
};

/*
 * The conversions, and what each takes:
 *
 *      %c  a cell                  r4c7
 *      %P  a house, then places    r4c7 and r5c7
 *      %L  a cell list's address   r1c1, r1c5 and r2c5
 *      %d  a digit                 5
 *      %D  sdk_digits, together    2, 5 and 7
 *      %O  sdk_digits, to choose   2, 5 or 7; 3 to 8
 *      %F  sdk_digits, as figures  257
 *      %h  a house, or any group   column 7; the 17 cage at r1c1
 *      %H  an sdk_house_set        row 1 and row 5
 *      %f  a literal of a proof       r4c7<>5
 *      %n  an int
 *      %s  a string
 */
void sdk_say(const struct sdk_wording *w, const char *format, ...);

/* What goes before item i of a list: nothing, a comma, or `last`. */
const char *sdk_list_separator(int i, int count, const char *last);

/* "r4c7=5", or "r4c7<>5 r4c8<>5" */
void sdk_say_move(const struct sdk_wording *w, const struct sdk_move *move);

#endif
