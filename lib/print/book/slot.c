/* One grid on a page, with its number, caption and legend. */
#include <stdio.h>

#include "print/book/page.h"
#include "print/canvases.h"

static struct sdk_text_style
caption_style(const struct sdk_book *book)
{
	return (struct sdk_text_style){
		.size = book->slots.font - 1, .grey = 0.25, .align = 1
	};
}

/* Returns the width that the number leaves of the line above a grid. */
static double
caption_room(const struct sdk_book *book, double side, struct sdk_span number)
{
	double ems = sdk_face_width(book->pdf.fonts[true].face, number);

	return side - (ems + 0.7) * book->slots.font;
}

static void
draw_label(struct sdk_book *book, struct sdk_page_square at,
    struct sdk_span number, struct sdk_span caption)
{
	double font = book->slots.font, baseline = at.y + 0.6 * font;

	sdk_typeset_line(&book->pdf, at.x, baseline, at.side,
	    (struct sdk_text_style){ .size = font, .bold = true }, number);
	sdk_typeset_line(&book->pdf, at.x + at.side, baseline,
	    caption_room(book, at.side, number), caption_style(book), caption);
}

static struct sdk_legend
fit_legend(struct sdk_book *book, const struct sdk_picture *picture)
{
	const struct sdk_slots *slots = &book->slots;
	double font = slots->across == 1 ? 10 : slots->down <= 2 ? 8 : 7;

	if (book->in_answers || picture->puzzle.cells == NULL)
		return (struct sdk_legend){ .rest = SDK_NO_TEXT };
	font = sdk_larger(SDK_SMALLEST, font * book->scale);
	return sdk_legend_fit(sdk_legend_text(&book->legend, picture,
	                          sdk_buffer_span(&book->shared)),
	    book->pdf.fonts[false].face, slots->width, slots->height / 2,
	    book->large_print ? 12 : font);
}

/* The first grid of a row sets the height at which all of them start. */
static struct sdk_page_square
find_square(struct sdk_book *book, double share, double legend_height)
{
	const struct sdk_slots *slots = &book->slots;
	struct sdk_bounds slot = sdk_slot_bounds(slots, book->filled);
	double height = slots->height - legend_height;

	if (book->filled % slots->across == 0)
		book->drop = sdk_larger(0, height - slots->width) / 3;

	double side = sdk_smaller(slots->width, (height - book->drop) / share);

	return (struct sdk_page_square){ (slot.left + slot.right - side) / 2,
		slot.top - book->drop, side };
}

void
sdk_book_place(struct sdk_book *book, int per_page, size_t number,
    struct sdk_span caption, const struct sdk_picture *picture)
{
	if (book->filled == 0)
		sdk_book_begin_page(book, per_page);

	double share = picture->puzzle.cells != NULL
	    ? sdk_height_share(sdk_picture_extent(picture))
	    : 1;
	struct sdk_legend legend = fit_legend(book, picture);
	struct sdk_page_square at = find_square(book, share, legend.height);
	struct sdk_tally cut = book->pdf.cut;
	char digits[24];

	snprintf(digits, sizeof digits, "%zu", number);

	/* A caption that is too long for its line goes in the legend. */
	if (picture->puzzle.cells != NULL &&
	    !sdk_typeset_fits(&book->pdf,
	        caption_room(book, at.side, sdk_span_of(digits)),
	        caption_style(book), caption)) {
		struct sdk_picture captioned = *picture;

		captioned.caption = caption;
		caption = SDK_NO_TEXT;
		legend = fit_legend(book, &captioned);
		at = find_square(book, share, legend.height);
	}
	draw_label(book, at, sdk_span_of(digits), caption);

	/* A '?' has had its own message, so cutting that is no loss. */
	if (picture->puzzle.cells != NULL)
		sdk_pdf_draw(&book->pdf, at, picture);
	else
		book->pdf.cut = cut;
	sdk_book_set_legend(book, at.x + at.side / 2,
	    at.y - share * at.side - legend.font / 2, legend);
	if (++book->filled == per_page)
		sdk_book_end_page(book);
}
