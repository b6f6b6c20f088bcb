/*
 * A face is one weight of a font: that of a TrueType file, or else Helvetica,
 * which every viewer has. Text is UTF-8, and lengths are in ems.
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

/* Returns the first of the face and its fallbacks to have a character. */
struct sdk_face sdk_face_for(struct sdk_face face, uint32_t code);

/* Whether the face or a fallback has a character. If not, it prints as '?'. */
bool sdk_face_has(struct sdk_face face, uint32_t code);

double sdk_face_advance(struct sdk_face face, uint32_t code);
double sdk_face_width(struct sdk_face face, struct sdk_span text);

/* The height of a digit's middle above the baseline. */
double sdk_face_digit_middle(struct sdk_face face);

/*
 * Takes the words that fit the width, up to any newline. A lone word is broken
 * only if it is wider than `widest`. Returns false if no text is left.
 */
bool sdk_face_take_line(struct sdk_face face, double width, double widest,
    struct sdk_span *rest, struct sdk_span *line);

#endif
