/* Drawing a picture in SVG (svg_canvas.c) or in PDF (pdf_canvas.c). */
#ifndef SDK_PRINT_CANVASES_H
#define SDK_PRINT_CANVASES_H

#include "print/paint/render.h"
#include "print/pdf/typeset.h"

/* The side of a plain grid in an SVG is a multiple of every size. */
enum { SDK_SVG_SIDE = 3600, SDK_SVG_UNITS_PER_PIXEL = 10 };

/* Appends elements that draw the picture with its corner at the origin. */
void sdk_svg_draw(
    struct sdk_buffer *out, double side, const struct sdk_picture *picture);

/* Appends at most so many characters, and returns whether that was all. */
bool sdk_svg_escape(struct sdk_span text, size_t most, struct sdk_buffer *out);

/* A square on a page, by its top left corner. */
struct sdk_page_square {
	double x, y, side;
};

void sdk_pdf_draw(struct sdk_pdf *pdf, struct sdk_page_square at,
    const struct sdk_picture *picture);

#endif
