/*
 * A PDF of puzzles in the making. A *booklet* is loose sheets under one title.
 * A *book* is bound: it has facing pages, a title page, and chapters.
 */
#ifndef SDK_PRINT_BOOK_BOOK_H
#define SDK_PRINT_BOOK_BOOK_H

#include "print/book/paper.h"
#include "print/book/spool.h"
#include "print/pdf/typeset.h"
#include "print/words.h"

struct sdk_book_options {
	const char *title;        /* lines after the first are set smaller */
	const char *instructions; /* or NULL */
	struct sdk_paper paper;
	int per_page;
	size_t chapter_column; /* counted from 1; 0 for no chapters */
	const struct sdk_truetype
	    *fonts[SDK_MOST_FONTS]; /* as in typesetter.h */
};

struct sdk_book {
	const struct sdk_book_options *options;
	const struct sdk_words *words;
	struct sdk_typesetter typesetter;
	bool bound, large_print;
	size_t puzzles;

	/* The open page. */
	struct sdk_slots slots;
	int filled;  /* how many of them */
	double drop; /* of this row's grids, below the top of their slots */

	struct sdk_buffer heading;  /* of the chapter; empty before the first */
	size_t chapter_page;        /* where that starts, or 0 */
	size_t chapters;            /* so far */
	struct sdk_buffer contents; /* headings and their pages, as notes */

	/* Records wait until it is known which rules their chapter shares. */
	struct sdk_buffer waiting, shared; /* as in held.h; as in statement.h */
	size_t waiting_count;
	bool settled;   /* it is known, so no more need wait */
	bool rules_due; /* the next page is to state them */

	bool in_answers;
	struct sdk_spool answers; /* those still to be drawn */
	double answer_side;       /* the least at which all are legible */

	struct sdk_buffer notes, legend; /* of the puzzle in hand */

	struct sdk_tally unposed;     /* solutions that came with no puzzle */
	struct sdk_tally unchaptered; /* records with no chapter column */
	struct sdk_tally grid_headed; /* those with a grid in it */
};

static inline void
sdk_book_free(struct sdk_book *book)
{
	sdk_typeset_free(&book->typesetter);
	sdk_buffer_free(&book->heading);
	sdk_buffer_free(&book->contents);
	sdk_buffer_free(&book->waiting);
	sdk_buffer_free(&book->shared);
	sdk_spool_free(&book->answers);
	sdk_buffer_free(&book->notes);
	sdk_buffer_free(&book->legend);
}

#endif
