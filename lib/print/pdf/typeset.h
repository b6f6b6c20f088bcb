/* Setting text on a PDF's pages, and counting what came out badly. */
#ifndef SDK_PRINT_PDF_TYPESET_H
#define SDK_PRINT_PDF_TYPESET_H

#include "print/pdf/embed.h"

struct sdk_text_style {
	double size;
	bool bold;
	double grey;  /* 0 is black */
	double align; /* 0 starts at the point, 0.5 is centred on it */
};

void sdk_tally_add(struct sdk_tally *tally, size_t page, uint32_t code);

/*
 * Chooses the fonts. Each pair supplies what those before it lack, and NULLs
 * end the list. With no bold font, the regular one is thickened.
 */
void sdk_choose_fonts(struct sdk_pdf *pdf,
    const struct sdk_truetype *const fonts[SDK_MOST_FONTS]);

/*
 * Sets UTF-8 on a baseline, and returns its width. To fit `room` it shrinks by
 * up to a third, though not below SDK_SMALLEST, and is then cut.
 */
double sdk_typeset_line(struct sdk_pdf *pdf, double x, double y, double room,
    struct sdk_text_style style, struct sdk_span text);

/* Whether that would set all of the text. */
bool sdk_typeset_fits(const struct sdk_pdf *pdf, double room,
    struct sdk_text_style style, struct sdk_span text);

/* Sets lines from `top` down to `bottom` at most. Returns where they end. */
double sdk_typeset_paragraph(struct sdk_pdf *pdf, double x, double top,
    double bottom, double room, struct sdk_text_style style,
    struct sdk_span text);

#endif
