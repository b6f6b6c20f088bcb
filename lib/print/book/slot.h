/* One grid on a page, with its number, caption and legend. */
#ifndef SDK_PRINT_BOOK_SLOT_H
#define SDK_PRINT_BOOK_SLOT_H

#include "print/book/book.h"
#include "print/paint/render.h"

/*
 * Fills the next slot, on pages of so many, and ends a page that is then full.
 * A picture with no cells, as of a '?', leaves only its label.
 */
void sdk_book_place(struct sdk_book *book, int per_page, size_t number,
    struct sdk_span caption, const struct sdk_picture *picture);

#endif
