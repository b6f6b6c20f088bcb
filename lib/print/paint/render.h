/* Where each line and digit of a grid goes, on any canvas. */
#ifndef SDK_PRINT_PAINT_RENDER_H
#define SDK_PRINT_PAINT_RENDER_H

#include "print/paint/placement.h"
#include "print/picture.h"

struct sdk_print_options;

/*
 * Column 1, or a game's position, with no givens set apart; a '?' has no cells.
 * The picture of a step points to `step`.
 */
struct sdk_picture sdk_picture_of(const struct sdk_record *record,
    const struct sdk_print_options *options, struct sdk_step_notes *step);

struct sdk_extent sdk_picture_extent(const struct sdk_picture *picture);

void sdk_picture_draw(
    const struct sdk_picture *picture, struct sdk_canvas *canvas);

#endif
