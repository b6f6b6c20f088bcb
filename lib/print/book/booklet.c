/* The PDF format: numbered puzzles as they come, then the known answers. */
#include "print/book/answers.h"
#include "print/book/page.h"
#include "print/book/slot.h"
#include "print/book/warnings.h"
#include "print/label.h"

static struct sdk_book *
open_book(struct sdk_printer *printer)
{
	if (printer->book.options == NULL) {
		printer->book.options = &printer->options.book;
		sdk_book_begin(&printer->book);
	}
	return &printer->book;
}

static void
drain(struct sdk_book *book, struct sdk_buffer *out)
{
	if (book->heading.failed || book->contents.failed ||
	    book->answers.tail.failed || book->notes.failed ||
	    book->legend.failed)
		out->failed = true;
	sdk_pdf_drain(&book->press.pdf, out);
}

static void
follow_chapter(struct sdk_book *book, const struct sdk_record *record)
{
	struct sdk_span notes = record->notes, note = SDK_NO_TEXT;
	struct sdk_span open = sdk_buffer_span(&book->heading);
	size_t column = 1;

	while (column < book->options->chapter_column &&
	    sdk_notes_next(&notes, &note))
		column++;
	note = sdk_span_trim(note);
	if (column < book->options->chapter_column || note.len == 0)
		sdk_tally_add(&book->unchaptered, book->press.pdf.number, 0);
	else if (sdk_is_puzzle_data(record, note))
		sdk_tally_add(&book->grid_headed, book->press.pdf.number, 0);
	else if (!sdk_span_equal(note, open))
		sdk_book_begin_chapter(book, note);
}

/* Such as 1.5 or 10.2. */
static bool
is_rating(struct sdk_span note)
{
	size_t whole = sdk_span_while(note, "0123456789");

	return (whole == 1 || whole == 2) && note.len == whole + 2 &&
	    note.text[whole] == '.' &&
	    sdk_span_number(sdk_span_after(note, whole + 1)) >= 0;
}

/* A book's reader has no use for a bare rating, or for the heading again. */
static struct sdk_span
notes_for_readers(struct sdk_book *book, struct sdk_span notes)
{
	struct sdk_span note;

	book->notes.len = 0;
	for (size_t column = 2; sdk_notes_next(&notes, &note); column++)
		if (column != book->options->chapter_column && !is_rating(note))
			sdk_notes_add(&book->notes, note);
	return sdk_buffer_span(&book->notes);
}

/* Draws the puzzle of a pair, and keeps its solution for the back. */
static void
pose(struct sdk_book *book, const struct sdk_record *record,
    struct sdk_picture *picture)
{
	struct sdk_pair pair = sdk_record_pair(record);
	const struct sdk_rules *rules = record->puzzle.rules;

	if (sdk_count_blanks(&rules->grid, pair.solution) > 0) {
		/* A player's digits must not look like givens. */
		picture->givens = pair.puzzle;
	} else if (pair.puzzle != NULL) {
		picture->puzzle.cells = pair.puzzle;
		sdk_answers_hold(book, picture, pair.solution);
	} else if (picture->step == NULL &&
	    rules != &sdk_plain_rules[SDK_MINI]) {
		sdk_tally_add(&book->unposed, book->press.pdf.number, 0);
	}
}

static void
add_puzzle(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	struct sdk_book *book = open_book(printer);
	struct sdk_record captioned = *record;
	struct sdk_step_notes step;
	struct sdk_picture picture =
	    sdk_picture_of(record, &printer->options, &step);

	book->puzzles++;
	if (!sdk_record_is_failure(record)) {
		if (book->options->chapter_column > 0)
			follow_chapter(book, record);
		if (picture.step != NULL)
			captioned.notes = step.heading;
		else if (book->bound)
			captioned.notes =
			    notes_for_readers(book, record->notes);
		pose(book, record, &picture);
	}
	sdk_book_place(book, book->options->per_page, book->puzzles,
	    sdk_caption(&printer->caption, &captioned, false), &picture);
	drain(book, out);
}

static void
finish(struct sdk_printer *printer, struct sdk_buffer *out)
{
	struct sdk_book *book = open_book(printer);
	const struct sdk_press *press = &book->press;
	struct sdk_span answers = SDK_NO_TEXT;

	while (!out->failed &&
	    (answers.len > 0 || sdk_spool_next(&book->answers, &answers))) {
		sdk_answers_draw_next(book, &answers);
		drain(book, out);
		if (printer->flush != NULL)
			printer->flush(out);
	}
	printer->spool_error = book->answers.error;
	if (printer->spool_error != 0)
		return;
	sdk_book_end(book);
	drain(book, out);
	sdk_book_warn(book, &printer->warnings);
	printer->lost_text = press->unprintable.count > 0 ||
	    press->missing.count > 0 || press->cut.count > 0;
}

const struct sdk_print_format sdk_pdf_format = { "pdf", true, add_puzzle,
	finish };
