/*
 * The state of a PDF of puzzles. A booklet is loose sheets under one title. A
 * book is bound: it has facing pages, a title page, and chapters.
 *
 * Pages are written as they fill. Only the answers, and a chapter's records
 * while it is not yet known which rules they all share, are held back.
 */
#ifndef SDK_PRINT_BOOK_BOOK_H
#define SDK_PRINT_BOOK_BOOK_H

#include "print/book/paper.h"
#include "print/book/spill.h"
#include "print/pdf/typeset.h"
#include "print/picture.h"

struct sdk_book_options {
	const char *title;        /* lines after the first are set smaller */
	const char *instructions; /* or NULL */
	struct sdk_paper paper;
	int per_page;
	size_t chapter_column; /* counted from 1; 0 for no chapters */

	/* See pdf/typeset.h. */
	const struct sdk_truetype *fonts[SDK_MOST_FONTS];
};

struct sdk_book {
	const struct sdk_book_options *options;
	const struct sdk_words *words;
	struct sdk_pdf pdf;
	struct sdk_bounds bounds; /* of a page, within its margins */
	double scale;             /* of headings and gaps */
	bool bound, large_print;
	size_t puzzles;

	/* The open page. */
	struct sdk_slots slots;
	int filled;  /* how many slots are filled */
	double drop; /* of this row's grids, below the top of their slots */

	struct sdk_buffer heading;  /* of the chapter; empty before the first */
	size_t chapter_page;        /* where that starts, or 0 */
	size_t chapters;            /* so far */
	struct sdk_buffer contents; /* headings and their pages, as notes */

	/* Packed records wait until the chapter's shared rules are known. */
	struct sdk_buffer waiting, shared; /* those rules are lines of text */
	size_t waiting_count;
	bool settled;   /* no more records need wait */
	bool rules_due; /* the next page is to state them */

	bool in_answers;
	struct sdk_spill answers; /* those still to be drawn */
	double answer_side;       /* the least side at which all are legible */

	struct sdk_buffer notes, legend; /* of the current puzzle */

	/* Records that get a warning. */
	struct sdk_tally lone_solutions;    /* with no puzzle */
	struct sdk_tally missing_headings;  /* nothing in the chapter column */
	struct sdk_tally grids_as_headings; /* a grid there */
};

void sdk_book_free(struct sdk_book *book);

/*
 * slot.c: fills the next slot with a grid, its number, caption and legend, and
 * ends the page if it is then full. A picture with no cells, as of a '?', gets
 * only its number and caption.
 */
void sdk_book_place(struct sdk_book *book, int per_page, size_t number,
    struct sdk_span caption, const struct sdk_picture *picture);

/* answer_key.c: keeps the solution of the puzzle that is about to be placed. */
void sdk_answers_hold(struct sdk_book *book, const struct sdk_picture *puzzle,
    const char *solution);

/* Takes one answer off bytes from `answers`, and draws it. */
void sdk_answers_draw_next(struct sdk_book *book, struct sdk_span *rest);

/* warnings.c: appends a line for each kind of flaw in a finished book. */
void sdk_book_warn(const struct sdk_book *book, struct sdk_buffer *out);

#endif
