/* A grid's picture, in each of the two languages that can hold one. */
#ifndef SDK_PRINT_FIGURE_H
#define SDK_PRINT_FIGURE_H

#include "print/paint/render.h"
#include "print/pdf/typeset.h"

/* Of a plain grid in an SVG, in units that every size divides. */
enum { SDK_SVG_SIDE = 3600, SDK_SVG_UNITS_PER_PIXEL = 10 };

/* Appends elements that draw the picture with its corner at the origin. */
void sdk_svg_figure(
    struct sdk_buffer *out, double side, const struct sdk_picture *picture);

/* Appends at most so many characters, and returns whether that was all. */
bool sdk_svg_escape(struct sdk_span text, size_t most, struct sdk_buffer *out);

/* A square on a page, by its top left corner. */
struct sdk_plot {
	double x, y, side;
};

void sdk_pdf_figure(struct sdk_typesetter *typesetter, struct sdk_plot at,
    const struct sdk_picture *picture);

#endif
