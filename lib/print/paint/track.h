/*
 * Lines that join the same two cells run side by side, each on a track. Track 0
 * goes through the centres, and the others are to its left and right by turns.
 */
#ifndef SDK_PRINT_PAINT_TRACK_H
#define SDK_PRINT_PAINT_TRACK_H

#include "print/paint/painter.h"

/* Gives the painter the first track that is free all along a clue's line. */
void sdk_track_take(struct sdk_painter *p, const struct sdk_clue *c);

/* Returns where the line passes its cell i. A loop has one more point. */
struct sdk_point sdk_track_point(
    const struct sdk_painter *p, const struct sdk_clue *c, int i);

/* Draws the whole line. */
void sdk_track_stroke(
    struct sdk_painter *p, const struct sdk_clue *c, struct sdk_brush brush);

#endif
