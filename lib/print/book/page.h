/* The pages of a book, and what is on them besides grids. */
#ifndef SDK_PRINT_BOOK_PAGE_H
#define SDK_PRINT_BOOK_PAGE_H

#include "print/book/book.h"
#include "print/legend.h"

/* Starts the file. A book gets its title page, and room for its contents. */
void sdk_book_begin(struct sdk_book *book);

/* Goes on to a new page, in a book a right-hand one, under this heading. */
void sdk_book_begin_chapter(struct sdk_book *book, struct sdk_span heading);

/* Returns the slots of a page that has no instructions. */
struct sdk_slots sdk_book_slots(const struct sdk_book *book, int count);

/* Draws the open page's heading and number, and gives it so many slots. */
void sdk_book_begin_page(struct sdk_book *book, int count);

/* Draws a legend, with its lines centred under a point. */
void sdk_book_set_legend(
    struct sdk_book *book, double x, double y, struct sdk_legend legend);

/* Ends the open page, unless no slot is filled. */
void sdk_book_end_page(struct sdk_book *book);

void sdk_book_end(struct sdk_book *book);

#endif
