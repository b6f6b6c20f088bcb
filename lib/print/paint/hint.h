/* A step on its grid: the pattern, by the roles of its parts, and the move. */
#ifndef SDK_PRINT_PAINT_HINT_H
#define SDK_PRINT_PAINT_HINT_H

#include "print/paint/painter.h"
#include "print/picture.h"

/* These two go under the clues' lines and labels, so as to hide none. */
void sdk_hint_shade(struct sdk_sketch *s, const struct sdk_step_notes *step);
void sdk_hint_outline(struct sdk_sketch *s, const struct sdk_step_notes *step);

/* Draws the rest, under the digits, and writes the marks that should show. */
void sdk_hint_draw(
    struct sdk_sketch *s, const struct sdk_picture *picture, sdk_digits *marks);

/* Appends what the kinds of line in the picture mean. */
void sdk_hint_key(struct sdk_buffer *out, const struct sdk_picture *picture);

#endif
