/*
 * The outlines of a font's glyphs. A simple one is a list of points. A
 * composite one is made of other glyphs, as Ą is of A and a hook.
 */
#ifndef SDK_PRINT_FONT_OUTLINE_H
#define SDK_PRINT_FONT_OUTLINE_H

#include "base/span.h"

struct sdk_outlines {
	struct sdk_span data, offsets; /* the tables 'glyf' and 'loca' */
	bool long_offsets;
	uint32_t count;
};

/* Whether every outline is well formed. The other functions assume so. */
bool sdk_outlines_are_sound(const struct sdk_outlines *outlines);

/* Returns an outline's bytes. There are none for a blank glyph. */
struct sdk_span sdk_outline_of(
    const struct sdk_outlines *outlines, uint32_t glyph);

/* Sets kept[] for a glyph, and for all that it is made of. */
void sdk_outline_keep(
    const struct sdk_outlines *outlines, uint32_t glyph, bool *kept);

#endif
