/* From a record to a picture, and from a picture to strokes on a canvas. */
#ifndef SDK_PRINT_PAINT_RENDER_H
#define SDK_PRINT_PAINT_RENDER_H

#include "print/paint/placement.h"
#include "print/picture.h"

struct sdk_print_options;

/*
 * Returns the picture of column 1, or of a game's position. The caller sets its
 * givens. A '?' has no cells. The picture of a step points to *step.
 */
struct sdk_picture sdk_picture_of(const struct sdk_record *record,
    const struct sdk_print_options *options, struct sdk_step_notes *step);

struct sdk_extent sdk_picture_extent(const struct sdk_picture *picture);

void sdk_picture_draw(
    const struct sdk_picture *picture, struct sdk_canvas *canvas);

#endif
