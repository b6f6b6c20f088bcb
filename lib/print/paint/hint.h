/* Drawing a step of sdk-explain on its grid: its pattern, and its move. */
#ifndef SDK_PRINT_PAINT_HINT_H
#define SDK_PRINT_PAINT_HINT_H

#include "print/paint/painter.h"
#include "print/picture.h"

/* These two are drawn under the clues' lines and labels, so as to hide none. */
void sdk_hint_shade(struct sdk_painter *p, const struct sdk_step_notes *step);
void sdk_hint_outline(struct sdk_painter *p, const struct sdk_step_notes *step);

/* Draws the rest, under the digits, and writes the marks that should show. */
void sdk_hint_draw(struct sdk_painter *p, const struct sdk_picture *picture,
    sdk_digits *marks);

/* Appends sentences that say what the picture's kinds of arrow mean. */
void sdk_hint_key(struct sdk_buffer *out, const struct sdk_picture *picture);

#endif
