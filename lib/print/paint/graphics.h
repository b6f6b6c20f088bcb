/* The shapes that looks are made of. */
#ifndef SDK_PRINT_PAINT_GRAPHICS_H
#define SDK_PRINT_PAINT_GRAPHICS_H

#include "print/paint/painter.h"

/* line.c */
extern const struct sdk_painters sdk_line_shape, sdk_band_shape,
    sdk_arrow_shape, sdk_double_arrow_shape, sdk_zipper_shape,
    sdk_diagonal_shape;

/* cage.c */
extern const struct sdk_painters sdk_cage_shape, sdk_ordered_cage_shape,
    sdk_twins_shape, sdk_jigsaw_shape, sdk_shade_shape;

/* Where a clue's region or other part ends. They count from 1. */
int sdk_cage_part_end(const struct sdk_clue *c, int part);

/* Whether it, or a part or region of it, is in several pieces. */
bool sdk_cage_is_scattered(
    const struct sdk_grid *grid, const struct sdk_clue *c);

/* Whether some cell of a cage counts other than once. */
bool sdk_cage_has_weights(const struct sdk_clue *c);

/* sign.c */
extern const struct sdk_painters sdk_dot_shape, sdk_numeral_shape,
    sdk_chevron_shape, sdk_quad_shape, sdk_rings_shape, sdk_letters_shape,
    sdk_one_of_shape;

/* outside.c */
extern const struct sdk_painters sdk_outside_shape, sdk_little_killer_shape;

/* The room that those two need. */
struct sdk_margins sdk_outside_margins(const struct sdk_rules *rules);

/* custom.c */
extern const struct sdk_painters sdk_custom_shape;

#endif
