/* Where digits go in a cell. Each mark has its own spot, as on a keypad. */
#ifndef SDK_PRINT_KEYPAD_H
#define SDK_PRINT_KEYPAD_H

#include "print/paint/painter.h"

/* The centre of a digit in the picture, and its size. */
struct sdk_keypad_spot {
	struct sdk_point centre;
	double font;
};

/* Both keep clear of what the sketch has drawn in the cell. */
struct sdk_keypad_spot sdk_digit_spot(const struct sdk_sketch *s, int cell);
struct sdk_keypad_spot sdk_mark_spot(
    const struct sdk_sketch *s, int cell, int digit);

#endif
