/* Each is held as a header, a byte for each cell, and any rules as text. */
#include "print/book/answers.h"

#include <stdio.h>

#include "print/book/page.h"
#include "print/book/slot.h"
#include "print/label.h"
#include "puzzle/notation.h"

struct header {
	size_t number, page;
	uint32_t rules_len;
	uint16_t cells;
	uint8_t size, alphabet;
};

enum { GIVEN = 0x80 }; /* added to a cell's symbol */

/* In points. A cell this large has its digit at 7. */
static const double least_cell = 11.3;

/* Room for a label; and for a 9x9's digits at 16 points, for large print. */
static const double least_side = 90, large_side = 232;

void
sdk_answers_hold(struct sdk_book *book, const struct sdk_picture *puzzle,
    const char *solution)
{
	const struct sdk_rules *rules = puzzle->puzzle.rules;
	const struct header header = { book->puzzles, book->press.pdf.number,
		(uint32_t)rules->text.len, (uint16_t)rules->grid.cells,
		(uint8_t)rules->grid.size, (uint8_t)puzzle->alphabet };
	struct sdk_buffer *held = &book->answers.tail;

	sdk_buffer_add(held, (const char *)&header, sizeof header);
	for (int cell = 0; cell < rules->grid.cells; cell++) {
		bool given = sdk_is_given(solution, puzzle->puzzle.cells, cell);

		sdk_buffer_putc(
		    held, (char)(solution[cell] | (given ? GIVEN : 0)));
	}
	sdk_buffer_add_span(held, rules->text);
	sdk_spool_settle(&book->answers);
	book->answer_side = sdk_larger(book->answer_side,
	    least_cell *
	        sdk_lay_out(&rules->grid, (struct sdk_margins){ 0, 0 }, NULL)
	            .side);
}

static void
begin_answers(struct sdk_book *book)
{
	sdk_book_begin_chapter(book, sdk_span_of("Answers"));
	book->in_answers = true;
	book->answer_side = sdk_larger(
	    book->answer_side, book->large_print ? large_side : least_side);
}

static int
answers_per_page(const struct sdk_book *book)
{
	static const int counts[] = { 12, 6, 4, 2 };

	for (size_t i = 0; i < SDK_LENGTH(counts); i++) {
		struct sdk_slots slots = sdk_book_slots(book, counts[i]);

		if (sdk_slots_side(&slots) >= book->answer_side)
			return counts[i];
	}
	return 1;
}

static struct sdk_span
take(struct sdk_span *rest, size_t len)
{
	struct sdk_span taken = sdk_span_head(*rest, len);

	*rest = sdk_span_after(*rest, len);
	return taken;
}

/* A record's rules do not outlive its batch, so they are read again. */
static const struct sdk_rules *
rules_of(struct sdk_span text, int size)
{
	struct sdk_variant variant;

	if (text.len == 0)
		return &sdk_plain_rules[size];
	sdk_variant_read(&variant, text, 0);
	return variant.rules;
}

void
sdk_answers_draw_next(struct sdk_book *book, struct sdk_span *rest)
{
	char cells[SDK_MAX_CELLS], givens[SDK_MAX_CELLS], caption[32];
	struct header header;

	if (!book->in_answers)
		begin_answers(book);
	memcpy(&header, take(rest, sizeof header).text, sizeof header);

	struct sdk_span held = take(rest, header.cells);
	const struct sdk_rules *rules =
	    rules_of(take(rest, header.rules_len), header.size);
	const struct sdk_picture picture = { .puzzle = { rules, cells, NULL },
		.givens = givens,
		.alphabet = (enum sdk_alphabet)header.alphabet,
		.bare = true };

	if (rules == NULL) {
		book->answers.tail.failed = true;
		return;
	}
	for (size_t i = 0; i < held.len; i++) {
		cells[i] = (char)(held.text[i] & (GIVEN - 1));
		givens[i] = held.text[i] & GIVEN ? cells[i] : '.';
	}
	snprintf(caption, sizeof caption, "page %zu", header.page);
	sdk_book_place(book, answers_per_page(book), header.number,
	    sdk_span_of(caption), &picture);
	sdk_rules_free(rules);
}
