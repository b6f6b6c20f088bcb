/*
 * The answers at the back. Each is held until the end as a header and a packed
 * record of the solution with its puzzle.
 */
#include "print/book/book.h"

#include "print/book/book.h"
#include "print/book/packed_records.h"
#include "print/book/page.h"
#include "puzzle/notation.h"

struct header {
	size_t number, page, alphabet;
};

/* In points. A cell this large has a digit of 7 points. */
static const double least_cell = 11.3;

/* In points: room for a caption, and for 16-point digits in large print. */
static const double least_side = 90, large_side = 232;

void
sdk_answers_hold(struct sdk_book *book, const struct sdk_picture *puzzle,
    const char *solution)
{
	const struct sdk_rules *rules = puzzle->puzzle.rules;
	const struct header header = { book->puzzles, book->pdf.number,
		puzzle->alphabet };
	const struct sdk_record record = { .puzzle = { rules, solution, NULL },
		.partner = puzzle->puzzle.cells,
		.notes = SDK_NO_TEXT };

	sdk_buffer_add(
	    &book->answers.tail, (const char *)&header, sizeof header);
	sdk_record_pack(&book->answers.tail, &record);
	sdk_spill_if_large(&book->answers);
	book->answer_side = sdk_larger(book->answer_side,
	    least_cell *
	        sdk_place_blocks(
	            &rules->grid, (struct sdk_margins){ 0, 0 }, NULL)
	            .side);
}

static void
begin_answers(struct sdk_book *book)
{
	sdk_book_begin_chapter(book, sdk_phrase(book->words, "answers"));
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

void
sdk_answers_draw_next(struct sdk_book *book, struct sdk_span *rest)
{
	struct header header;
	struct sdk_unpacked_record unpacked;

	if (!book->in_answers)
		begin_answers(book);
	memcpy(&header, sdk_take_bytes(rest, sizeof header), sizeof header);
	if (!sdk_record_unpack(&unpacked, rest)) {
		book->answers.tail.failed = true;
		return;
	}

	const struct sdk_picture picture = { .puzzle = unpacked.record.puzzle,
		.givens = unpacked.record.partner,
		.alphabet = (enum sdk_alphabet)header.alphabet,
		.bare = true };

	book->notes.len = 0;
	sdk_put_phrase(&book->notes, book->words, "page",
	    SDK_BINDINGS({ "number", .number = (long long)header.page }));
	sdk_book_place(book, answers_per_page(book), header.number,
	    sdk_buffer_span(&book->notes), &picture);
	sdk_rules_free(picture.puzzle.rules);
}
