/* The answers, which are all that a book holds until its end. */
#ifndef SDK_PRINT_BOOK_ANSWER_KEY_H
#define SDK_PRINT_BOOK_ANSWER_KEY_H

#include "print/book/book.h"
#include "print/paint/render.h"

/* Keeps the solution of the latest puzzle, which is to go on the open page. */
void sdk_answers_hold(struct sdk_book *book, const struct sdk_picture *puzzle,
    const char *solution);

/* Takes one answer off a part of the spool, and draws it. */
void sdk_answers_draw_next(struct sdk_book *book, struct sdk_span *rest);

#endif
