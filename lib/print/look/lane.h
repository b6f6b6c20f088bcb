/*
 * Lines that join the same two cells run side by side, each in a *lane*. Lane 0
 * goes through the centres; the others are to its left and right by turns.
 */
#ifndef SDK_PRINT_LOOK_LANE_H
#define SDK_PRINT_LOOK_LANE_H

#include "print/look/sketch.h"

/* Gives the sketch the first lane that is free all along a clue's line. */
void sdk_lane_take(struct sdk_sketch *s, const struct sdk_clue *c);

/* Where the line passes its cell of this number; a loop has one more. */
struct sdk_point sdk_lane_point(
    const struct sdk_sketch *s, const struct sdk_clue *c, int i);

/* Draws the whole line. */
void sdk_lane_stroke(
    struct sdk_sketch *s, const struct sdk_clue *c, struct sdk_brush brush);

#endif
