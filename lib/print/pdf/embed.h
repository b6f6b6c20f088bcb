/*
 * A face as a PDF uses it. Text in Helvetica is in Windows-1252. Text in a
 * TrueType font is a list of CIDs: two-byte numbers, here given to characters
 * in the order of their first use. Two characters that share a glyph thus stay
 * distinct when the text is copied out.
 */
#ifndef SDK_PRINT_PDF_EMBED_H
#define SDK_PRINT_PDF_EMBED_H

#include "print/pdf/file.h"

/* Appends a printable character to a string in parentheses on the page. */
void sdk_pdf_put_character(
    struct sdk_pdf *pdf, struct sdk_pdf_font *font, uint32_t code);

/* Writes the objects of the fonts that were used, after the last page. */
void sdk_pdf_write_fonts(struct sdk_pdf *pdf);

#endif
