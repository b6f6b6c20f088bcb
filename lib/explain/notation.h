/* Cells, digits, houses and moves in the notation that players use. */
#ifndef SDK_LOGIC_WORDS_NOTATION_H
#define SDK_LOGIC_WORDS_NOTATION_H

#include "base/buffer.h"
#include "logic/step.h"

/*
 * Each conversion takes an int:
 *
 *      %c  a cell: r4c7          %d  a digit: 5      %D  a set: 2, 5 and 7
 *      %h  a house: column 7     %H  a set of houses: row 1 and row 5
 *      %f  a fact: r4c7<>5
 *      %P  a house, then a set of places in it: r4c7 and r5c7
 */
void sdk_say(struct sdk_buffer *out, const char *format, ...);

/* "r1c1, r1c5 and r2c5" */
void sdk_say_cells(struct sdk_buffer *out, const struct sdk_cell_list *list);

/* "r4c7=5", or "r4c7<>5 r4c8<>5" */
void sdk_say_move(struct sdk_buffer *out, const struct sdk_move *move);

/* "last place in row 4" */
void sdk_say_ground(struct sdk_buffer *out, int ground);

/*
 * Each chain as a player would try it out: the digits that it places, and its
 * end. That a placed digit rules out its rivals goes without saying.
 */
void sdk_say_proof(struct sdk_buffer *out, const struct sdk_proof *proof);

#endif
