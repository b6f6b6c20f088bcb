/*
 * A TrueType font, as the OpenType specification has it: a directory, and then
 * tables that are known by tags of four letters.
 */
#ifndef SDK_PRINT_FONT_TRUETYPE_H
#define SDK_PRINT_FONT_TRUETYPE_H

#include "print/font/outline.h"

enum { SDK_FONT_HEADER = 12, SDK_FONT_ENTRY = 16 }; /* of the directory */

/* This points into the file's bytes, and owns nothing. */
struct sdk_truetype {
	struct sdk_span file, map, advances;
	struct sdk_outlines outlines;
	double em;       /* in the font's own units */
	char name[64];   /* of letters, digits and '-' */
	bool only_whole; /* its licence forbids a subset */
	bool suspect;    /* a checksum is wrong, as in some fonts that work */
};

/* Returns NULL, or why the font is damaged or will not do. */
const char *sdk_truetype_read(struct sdk_truetype *font, struct sdk_span file);

/* Returns a table, which is empty if the font lacks it. */
struct sdk_span sdk_truetype_table(
    const struct sdk_truetype *font, const char *tag);

/* Returns 0 for a character that the font lacks. */
uint32_t sdk_truetype_glyph(const struct sdk_truetype *font, uint32_t code);

/* These are in ems. The second is the height of a digit's middle. */
double sdk_truetype_advance(const struct sdk_truetype *font, uint32_t glyph);
double sdk_truetype_digit_middle(const struct sdk_truetype *font);

#endif
