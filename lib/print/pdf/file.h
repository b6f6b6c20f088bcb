/*
 * Just enough of PDF 1.4 for a book. Lengths are in points, from a page's
 * bottom left corner.
 *
 * A page is written as soon as it is drawn. What only the end can tell is in
 * objects whose numbers are fixed beforehand: the list of pages, the fonts,
 * and the two shifts that move odd and even pages away from the spine.
 */
#ifndef SDK_PRINT_PDF_FILE_H
#define SDK_PRINT_PDF_FILE_H

#include "base/span.h"

enum { SDK_PDF_FONTS = 6 };

/* All zeros, but for the size, is a file that has not begun. */
struct sdk_pdf {
	double width, height;
	struct sdk_buffer bytes; /* of the file, since it was last drained */
	uint64_t drained;
	struct sdk_buffer offsets; /* a uint64_t for each object */
	struct sdk_buffer page;    /* the drawing operators of the open page */
	size_t number;             /* of that page, from 1 */
	size_t pages;              /* the highest number written */
};

void sdk_pdf_begin(struct sdk_pdf *pdf, struct sdk_span title, bool facing);

/* Writes the open page, and opens the next. Pages may come in any order. */
void sdk_pdf_end_page(struct sdk_pdf *pdf);

/* `fonts` are the objects of /F0 and on, or 0. Odd pages move right. */
void sdk_pdf_end(
    struct sdk_pdf *pdf, const size_t fonts[SDK_PDF_FONTS], double shift);

/* Moves the bytes so far to `out`, or marks that as failed. */
void sdk_pdf_drain(struct sdk_pdf *pdf, struct sdk_buffer *out);
void sdk_pdf_free(struct sdk_pdf *pdf);

/*
 * Further objects follow the last page. The first returns the number of one
 * that the caller then adds to the bytes, and ends. The last writes a whole
 * stream, with any further entries of its dictionary.
 */
size_t sdk_pdf_begin_object(struct sdk_pdf *pdf);
void sdk_pdf_end_object(struct sdk_pdf *pdf);
size_t sdk_pdf_stream(
    struct sdk_pdf *pdf, const char *entries, struct sdk_span data);

/* Appends a character as UTF-16, in hexadecimal. */
void sdk_pdf_put_utf16(struct sdk_buffer *out, uint32_t code);

void sdk_pdf_pen(struct sdk_pdf *pdf, double thickness, double grey);
void sdk_pdf_line(
    struct sdk_pdf *pdf, double x0, double y0, double x1, double y1);
void sdk_pdf_dots(struct sdk_pdf *pdf, double x0, double x1, double y);

#endif
