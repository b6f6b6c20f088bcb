#include "print/book/page.h"

#include <stdio.h>

#include "print/canvases.h"
#include "record/record.h"

/* In points, on a page of full scale. */
static const double head = 40, foot = 24, gap = 26, heading_font = 20;

/* In points. A 9x9 of this side has digits of about 19 points. */
static const double large_print_side = 280;

/* The contents follow the title leaf. Longer lists are not even stored. */
enum { CONTENTS_PAGE = 3, MOST_LISTED = 100 };

static bool
is_right_hand(const struct sdk_book *book)
{
	return book->pdf.number % 2 == 1;
}

/* Returns the outer edge, as a fraction of the way across the page. */
static double
outer_edge(const struct sdk_book *book)
{
	return is_right_hand(book) ? 1 : 0;
}

/* The title is the option's first line, and the subtitle is the rest. */
static struct sdk_span
title_of(const struct sdk_book *book)
{
	const char *title = book->options->title;

	return (struct sdk_span){ title, strcspn(title, "\n") };
}

static struct sdk_span
subtitle_of(const struct sdk_book *book)
{
	return sdk_span_of(sdk_span_end(title_of(book)));
}

/* Centres a paragraph between two heights, and returns where it ends. */
static double
centre(struct sdk_book *book, double top, double bottom, double size, bool bold,
    struct sdk_span text)
{
	struct sdk_text_style style = { size, bold, .align = 0.5 };

	return sdk_typeset_paragraph(&book->pdf, book->pdf.width / 2, top,
	    bottom, book->bounds.right - book->bounds.left, style, text);
}

static void
draw_title_page(struct sdk_book *book)
{
	const struct sdk_picture emblem = {
		.puzzle = { &sdk_plain_rules[SDK_MINI], "1...5...9", NULL },
		.alphabet = SDK_ALPHABET_1G,
	};
	struct sdk_pdf *pdf = &book->pdf;
	double middle = pdf->width / 2;
	double unit = sdk_smaller(pdf->width, pdf->height / 1.5) / 36;
	double emblem_top = book->bounds.bottom + 14 * unit;
	double y = centre(book, 0.8 * pdf->height, emblem_top + 3 * unit,
	    2.8 * unit, true, title_of(book));

	sdk_pdf_pen(pdf, 1.5, 0);
	sdk_pdf_line(
	    pdf, middle - 4 * unit, y - unit, middle + 4 * unit, y - unit);
	centre(book, y - 2.5 * unit, emblem_top + unit,
	    sdk_larger(1.3 * unit, SDK_SMALLEST), false, subtitle_of(book));
	sdk_pdf_draw(&book->pdf,
	    (struct sdk_page_square){ middle - 4 * unit, emblem_top, 8 * unit },
	    &emblem);
}

void
sdk_book_begin(struct sdk_book *book)
{
	const struct sdk_book_options *options = book->options;
	struct sdk_pdf *pdf = &book->pdf;

	book->bounds = sdk_paper_bounds(options->paper);
	book->scale = sdk_paper_scale(options->paper);

	struct sdk_slots slots = sdk_book_slots(book, options->per_page);

	book->bound = options->paper.trimmed || options->chapter_column > 0;
	book->large_print = sdk_slots_side(&slots) >= large_print_side;
	pdf->width = options->paper.width;
	pdf->height = options->paper.height;
	sdk_choose_fonts(&book->pdf, options->fonts);
	sdk_pdf_begin(pdf, title_of(book), book->bound);
	if (book->bound) {
		draw_title_page(book);
		sdk_pdf_end_page(pdf);
		sdk_pdf_end_page(pdf);
	}

	/* Skip the leaf of the contents, which are known only at the end. */
	if (options->chapter_column > 0)
		pdf->number += 2;
}

void
sdk_book_end_page(struct sdk_book *book)
{
	if (book->filled > 0)
		sdk_pdf_end_page(&book->pdf);
	book->filled = 0;
}

static void
end_leaf(struct sdk_book *book)
{
	sdk_book_end_page(book);
	if (book->bound && !is_right_hand(book))
		sdk_pdf_end_page(&book->pdf);
}

void
sdk_book_begin_chapter(struct sdk_book *book, struct sdk_span heading)
{
	end_leaf(book);
	book->chapter_page = book->pdf.number;
	book->heading.len = 0;
	sdk_buffer_add_span(&book->heading, heading);
	if (++book->chapters <= MOST_LISTED) {
		sdk_notes_add(&book->contents, heading);
		sdk_buffer_printf(&book->contents, "\t%zu", book->chapter_page);
	}
}

struct sdk_slots
sdk_book_slots(const struct sdk_book *book, int count)
{
	struct sdk_slots slots = { .bounds = book->bounds,
		.gap = gap * book->scale,
		.font = book->in_answers ? 9 : 11 };

	slots.font += book->large_print ? 3 : 0;
	slots.bounds.top -= head * book->scale;
	slots.bounds.bottom += foot * book->scale;
	sdk_slots_arrange(&slots, count);
	return slots;
}

/* A page within a chapter has a small heading, at its outer edge. */
static void
draw_heading(struct sdk_book *book, bool large, struct sdk_span text)
{
	struct sdk_bounds bounds = book->bounds;
	double width = bounds.right - bounds.left, scale = book->scale;
	double y = bounds.top - 16 * scale, rule = y - 9 * scale;
	struct sdk_text_style style = {
		.size = heading_font * scale, .bold = true, .align = 0.5
	};

	if (!large)
		style = (struct sdk_text_style){
			.size = 9, .grey = 0.25, .align = outer_edge(book)
		};
	else if (book->bound)
		style.size *= 1.3;
	sdk_typeset_line(&book->pdf, bounds.left + style.align * width, y,
	    width, style, text);
	if (book->bound) {
		sdk_pdf_pen(
		    &book->pdf, large ? 1.5 : SDK_THINNEST, large ? 0 : 0.45);
		sdk_pdf_line(&book->pdf, bounds.left, rule, bounds.right, rule);
	}
}

static void
draw_page_number(struct sdk_book *book)
{
	struct sdk_bounds bounds = book->bounds;
	double width = bounds.right - bounds.left;
	struct sdk_text_style style = { .size = book->large_print ? 12 : 10,
		.grey = 0.25,
		.align = book->bound ? outer_edge(book) : 0.5 };
	char number[24];

	snprintf(number, sizeof number, "%zu", book->pdf.number);
	sdk_typeset_line(&book->pdf, bounds.left + style.align * width,
	    bounds.bottom, width, style, sdk_span_of(number));
}

/* The instructions may take a quarter of the grids' room. */
static void
draw_instructions(struct sdk_book *book)
{
	struct sdk_bounds *bounds = &book->slots.bounds;
	const char *text = book->options->instructions;
	double size = book->slots.font * book->scale + 1;
	double start = bounds->top + size / 2, top = start;
	double bottom = top - (bounds->top - bounds->bottom) / 4;

	if (!book->bound)
		top = centre(book, top, bottom, size, false, subtitle_of(book));
	if (text != NULL)
		top = centre(book, top, bottom, size, false, sdk_span_of(text));
	if (top < start)
		bounds->top = top - size;
}

void
sdk_book_set_legend(
    struct sdk_book *book, double x, double y, struct sdk_legend legend)
{
	sdk_legend_balance(&legend);
	for (struct sdk_span line; sdk_legend_next(&legend, &line);) {
		y -= legend.leading;
		sdk_typeset_line(&book->pdf, x, y, legend.width,
		    (struct sdk_text_style){
		        .size = legend.font, .align = 0.5 },
		    line);
	}
}

/* Rules are never cut: they shrink to take at most a third of the room. */
static void
draw_shared_rules(struct sdk_book *book)
{
	struct sdk_bounds *bounds = &book->slots.bounds;
	double width = bounds->right - bounds->left;
	struct sdk_legend rules = sdk_legend_fit(sdk_buffer_span(&book->shared),
	    book->pdf.fonts[false].face, width,
	    (bounds->top - bounds->bottom) / 3, book->large_print ? 12 : 10);

	sdk_book_set_legend(book, bounds->left + width / 2,
	    bounds->top + rules.font / 2, rules);
	bounds->top -= rules.height;
	book->rules_due = false;
}

void
sdk_book_begin_page(struct sdk_book *book, int count)
{
	bool in_chapter = book->heading.len > 0;
	bool large = !book->bound || book->pdf.number == book->chapter_page;

	draw_heading(book, large,
	    in_chapter && (large || book->in_answers || is_right_hand(book))
	        ? sdk_buffer_span(&book->heading)
	        : title_of(book));
	draw_page_number(book);
	book->slots = sdk_book_slots(book, count);
	if (!book->in_answers) {
		draw_instructions(book);
		if (book->rules_due)
			draw_shared_rules(book);
		sdk_slots_arrange(&book->slots, count);
	}
}

/* The page stays blank if there are more chapters than it can list. */
static void
draw_contents(struct sdk_book *book)
{
	struct sdk_bounds bounds = sdk_book_slots(book, 1).bounds;
	struct sdk_span rest = sdk_buffer_span(&book->contents), heading, page;
	double width = bounds.right - bounds.left, y = bounds.top;
	double step = sdk_smaller(
	    32, (bounds.top - bounds.bottom) / (double)book->chapters);
	double size = sdk_smaller(book->large_print ? 16 : 13, step / 1.5);

	if (book->chapters > MOST_LISTED || size < SDK_SMALLEST)
		return;
	draw_heading(book, true, sdk_phrase(book->words, "contents"));
	while (
	    sdk_notes_next(&rest, &heading) && sdk_notes_next(&rest, &page)) {
		y -= step;

		double used = sdk_typeset_line(&book->pdf, bounds.left, y,
		    width - 5 * size, (struct sdk_text_style){ .size = size },
		    heading);
		double number = sdk_typeset_line(&book->pdf, bounds.right, y,
		    width, (struct sdk_text_style){ .size = size, .align = 1 },
		    page);

		sdk_pdf_dots(&book->pdf, bounds.right - number - size / 2,
		    bounds.left + used + size / 2, y);
	}
}

void
sdk_book_end(struct sdk_book *book)
{
	struct sdk_pdf *pdf = &book->pdf;

	end_leaf(book);
	if (book->options->chapter_column > 0) {
		/* Go back to the leaf that the beginning skipped. */
		pdf->number = CONTENTS_PAGE;
		if (book->chapters > 0)
			draw_contents(book);
		sdk_pdf_end_page(pdf);
		sdk_pdf_end_page(pdf);
	}
	sdk_pdf_write_fonts(pdf);
	sdk_pdf_end(pdf,
	    book->bound ? sdk_paper_shift(book->options->paper, pdf->pages)
	                : 0);
}
