/* A *typesetter* sets text on a PDF's pages, and notes what came out badly. */
#ifndef SDK_PRINT_PDF_TYPESET_H
#define SDK_PRINT_PDF_TYPESET_H

#include "print/pdf/embed.h"

/* How often a thing happened, and on which page first. */
struct sdk_tally {
	size_t count, page;
	uint32_t code; /* the first character at fault, if one was */
};

/* Fonts come in pairs, of regular and bold. The last pair is Helvetica. */
enum { SDK_MOST_FONTS = SDK_PDF_FONTS - 2 };

struct sdk_typesetter {
	struct sdk_pdf pdf;
	struct sdk_pdf_font fonts[SDK_PDF_FONTS];
	struct sdk_tally unprintable, missing, unshaped,
	    unembedded;             /* characters */
	struct sdk_tally cut, tiny; /* texts */
};

struct sdk_text_style {
	double size;
	bool bold;
	double grey;  /* 0 is black */
	double align; /* 0 starts at the point, 0.5 is centred on it */
};

void sdk_tally_add(struct sdk_tally *tally, size_t page, uint32_t code);

/*
 * Each pair has what those before it lack, and NULLs end them. With no bold
 * font, the regular is thickened.
 */
void sdk_typeset_begin(struct sdk_typesetter *typesetter,
    const struct sdk_truetype *const fonts[SDK_MOST_FONTS]);

struct sdk_face sdk_typeset_face(
    const struct sdk_typesetter *typesetter, bool bold);

/*
 * Sets UTF-8 on a baseline, and returns its width. To fit `room` it shrinks by
 * up to a third, though not below SDK_SMALLEST, and is then cut.
 */
double sdk_typeset_line(struct sdk_typesetter *typesetter, double x, double y,
    double room, struct sdk_text_style style, struct sdk_span text);

/* Whether that would set all of the text. */
bool sdk_typeset_fits(const struct sdk_typesetter *typesetter, double room,
    struct sdk_text_style style, struct sdk_span text);

/* Sets lines from `top` down to `bottom` at most. Returns where they end. */
double sdk_typeset_paragraph(struct sdk_typesetter *typesetter, double x,
    double top, double bottom, double room, struct sdk_text_style style,
    struct sdk_span text);

/* Writes the fonts, and ends the file as sdk_pdf_end() does. */
void sdk_typeset_end(struct sdk_typesetter *typesetter, double shift);
void sdk_typeset_free(struct sdk_typesetter *typesetter);

#endif
