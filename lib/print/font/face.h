/*
 * A *face* is one weight of a font: a TrueType file's, or else Helvetica's,
 * which every viewer has. Text is UTF-8, and lengths are at a size of 1.
 */
#ifndef SDK_PRINT_FONT_FACE_H
#define SDK_PRINT_FONT_FACE_H

#include "print/font/truetype.h"

/* All zeros is Helvetica's regular weight. */
struct sdk_face {
	const struct sdk_truetype *font;
	bool bold;
	const struct sdk_face *fallback; /* for what the font lacks */
};

/* Helvetica's byte for a printable character, or 0 if it has none. */
uint32_t sdk_windows_1252(uint32_t code);

/* The face itself, or the first fallback with the character, or Helvetica. */
struct sdk_face sdk_face_for(struct sdk_face face, uint32_t code);

/* What they all lack is printed as '?'. */
bool sdk_face_has(struct sdk_face face, uint32_t code);

double sdk_face_advance(struct sdk_face face, uint32_t code);
double sdk_face_width(struct sdk_face face, struct sdk_span text);

/* The height of a digit's middle above the baseline. */
double sdk_face_waist(struct sdk_face face);

/*
 * Takes the words that fit the width, up to any newline. A word alone may be
 * as wide as `widest`, and is then broken. Returns false if none is left.
 */
bool sdk_face_take_line(struct sdk_face face, double width, double widest,
    struct sdk_span *rest, struct sdk_span *line);

#endif
