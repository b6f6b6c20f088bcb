/*
 * Just enough of PDF 1.4 for a book. Lengths are in points, from a page's
 * bottom left corner.
 *
 * A page is written as soon as it is drawn. What is known only at the end goes
 * in objects whose numbers are fixed beforehand: the list of pages, the fonts,
 * and the two shifts that move odd and even pages away from the spine.
 */
#ifndef SDK_PRINT_PDF_FILE_H
#define SDK_PRINT_PDF_FILE_H

#include "print/font/face.h"

/* Fonts come in pairs, of regular and bold. The last pair is Helvetica. */
enum { SDK_PDF_FONTS = 6, SDK_MOST_FONTS = SDK_PDF_FONTS - 2 };

struct sdk_pdf_font {
	struct sdk_face face;
	bool used;
	uint16_t *cids;          /* by character; 0 if it has none yet */
	struct sdk_buffer codes; /* a uint32_t for each CID from 1 */
	size_t object;           /* its number, once it is written */
};

/* How often a thing happened, and on which page first. */
struct sdk_tally {
	size_t count, page;
	uint32_t code; /* the first character at fault, if one was */
};

/* A file that has not begun is all zeros, but for its size. */
struct sdk_pdf {
	double width, height;
	struct sdk_buffer bytes; /* of the file, since it was last drained */
	uint64_t drained;
	struct sdk_buffer offsets; /* a uint64_t for each object */
	struct sdk_buffer page;    /* the drawing operators of the open page */
	size_t number;             /* of that page, from 1 */
	size_t pages;              /* the highest number written */
	struct sdk_pdf_font fonts[SDK_PDF_FONTS];

	/* Characters, and whole texts, that came out badly. */
	struct sdk_tally unprintable, missing, unshaped, unembedded;
	struct sdk_tally cut, tiny;
};

void sdk_pdf_begin(struct sdk_pdf *pdf, struct sdk_span title, bool facing);

/* Writes the open page, and opens the next. Pages may come in any order. */
void sdk_pdf_end_page(struct sdk_pdf *pdf);

/* The fonts must be written first. Odd pages move right by `shift`. */
void sdk_pdf_end(struct sdk_pdf *pdf, double shift);

/* Moves the bytes so far to `out`, which fails if memory has. */
void sdk_pdf_drain(struct sdk_pdf *pdf, struct sdk_buffer *out);
void sdk_pdf_free(struct sdk_pdf *pdf);

/*
 * Further objects may follow the last page. The caller begins one, which
 * returns its number, appends to `bytes`, and ends it. sdk_pdf_stream() does
 * all that for a stream, with any further entries for its dictionary.
 */
size_t sdk_pdf_begin_object(struct sdk_pdf *pdf);
void sdk_pdf_end_object(struct sdk_pdf *pdf);
size_t sdk_pdf_stream(
    struct sdk_pdf *pdf, const char *entries, struct sdk_span data);

/* Appends a character as UTF-16, in hexadecimal. */
void sdk_pdf_put_utf16(struct sdk_buffer *out, uint32_t code);

/* These draw on the open page. A grey of 0 is black. */
void sdk_pdf_pen(struct sdk_pdf *pdf, double thickness, double grey);
void sdk_pdf_line(
    struct sdk_pdf *pdf, double x0, double y0, double x1, double y1);
void sdk_pdf_dots(struct sdk_pdf *pdf, double x0, double x1, double y);

#endif
