/*
 * Lines that join the same two cells run side by side, each in a *lane*. Lane 0
 * goes through the centres; the others are to its left and right by turns.
 */
#ifndef SDK_PRINT_PAINT_TRACK_H
#define SDK_PRINT_PAINT_TRACK_H

#include "print/paint/painter.h"

/* Gives the sketch the first lane that is free all along a clue's line. */
void sdk_lane_take(struct sdk_sketch *s, const struct sdk_clue *c);

/* Where the line passes its cell of this number; a loop has one more. */
struct sdk_point sdk_lane_point(
    const struct sdk_sketch *s, const struct sdk_clue *c, int i);

/* Draws the whole line. */
void sdk_lane_stroke(
    struct sdk_sketch *s, const struct sdk_clue *c, struct sdk_brush brush);

#endif
