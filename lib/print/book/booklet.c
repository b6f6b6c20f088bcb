/* The PDF format: numbered puzzles as they come, then the known answers. */
#include "print/book/book.h"
#include "print/book/packed_records.h"
#include "print/book/page.h"
#include "print/caption.h"
#include "print/rule_text.h"
#include "puzzle/notation.h"
#include "record/prose.h"

/* In bytes: thousands of puzzles, which is more than a shop could bind. */
enum { MOST_WAITING = 1 << 22 };

static struct sdk_book *
open_book(struct sdk_printer *printer)
{
	if (printer->book.options == NULL) {
		printer->book.options = &printer->options.book;
		printer->book.words = &printer->options.words;
		sdk_book_begin(&printer->book);
	}
	return &printer->book;
}

static void
drain(struct sdk_printer *printer, struct sdk_buffer *out)
{
	struct sdk_book *book = &printer->book;

	if (book->heading.failed || book->contents.failed ||
	    book->answers.tail.failed || book->notes.failed ||
	    book->legend.failed || book->waiting.failed || book->shared.failed)
		out->failed = true;
	sdk_pdf_drain(&book->pdf, out);
	if (printer->flush != NULL)
		printer->flush(out);
}

/* Returns a record's chapter heading, which is empty if it has none. */
static struct sdk_span
heading_of(struct sdk_book *book, const struct sdk_record *record)
{
	struct sdk_span notes = record->notes, note = SDK_NO_TEXT;
	size_t column = 1,
	       page = book->pdf.number +
	    book->waiting_count / (size_t)book->options->per_page;

	while (column < book->options->chapter_column &&
	    sdk_notes_next(&notes, &note))
		column++;
	note = sdk_span_trim(note);
	if (column < book->options->chapter_column || note.len == 0)
		sdk_tally_add(&book->missing_headings, page, 0);
	else if (sdk_is_puzzle_data(record, note))
		sdk_tally_add(&book->grids_as_headings, page, 0);
	else
		return sdk_worded_note(book->words, note);
	return SDK_NO_TEXT;
}

/* A book's reader has no use for the chapter's heading again. */
static struct sdk_span
notes_for_readers(struct sdk_book *book, struct sdk_span notes)
{
	struct sdk_span note;

	book->notes.len = 0;
	for (size_t column = 2; sdk_notes_next(&notes, &note); column++)
		if (column != book->options->chapter_column)
			sdk_notes_add(&book->notes, note);
	return sdk_buffer_span(&book->notes);
}

/* Makes the picture show a pair's puzzle, and holds its solution. */
static void
show_puzzle(struct sdk_book *book, const struct sdk_record *record,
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
		sdk_tally_add(&book->lone_solutions, book->pdf.number, 0);
	}
}

static void
draw_puzzle(struct sdk_printer *printer, const struct sdk_record *record)
{
	struct sdk_book *book = &printer->book;
	struct sdk_record captioned = *record;
	struct sdk_step_notes step;
	struct sdk_picture picture =
	    sdk_picture_of(record, &printer->options, &step);
	enum sdk_omission omitted = book->bound && picture.step == NULL
	    ? SDK_OMIT_RATINGS
	    : SDK_OMIT_VERDICTS;

	book->puzzles++;
	if (!sdk_record_is_failure(record)) {
		if (picture.step != NULL)
			captioned.notes = step.heading;
		else if (book->bound)
			captioned.notes =
			    notes_for_readers(book, record->notes);
		show_puzzle(book, record, &picture);
	}
	sdk_book_place(book, book->options->per_page, book->puzzles,
	    sdk_caption(&printer->caption, &captioned, omitted, book->words),
	    &picture);
}

/* Drops from the chapter's shared rules those that this record lacks. */
static void
narrow_shared(struct sdk_printer *printer, const struct sdk_record *record)
{
	struct sdk_book *book = &printer->book;
	const struct sdk_rules *rules = record->puzzle.rules;
	struct sdk_buffer *own = &book->legend;
	struct sdk_buffer kept = { .failed = book->shared.failed };

	own->len = 0;
	if (sdk_rules_are_variant(rules))
		sdk_list_rules(own, rules,
		    sdk_alphabet_for(&printer->options, &rules->grid),
		    book->words);
	sdk_buffer_add_span(own, sdk_notes_prose(record->notes));
	for (struct sdk_span rest = sdk_buffer_span(own), line;
	     sdk_span_word(&rest, "\n", &line);) {
		if (book->shared.len == 0 ||
		    sdk_has_line(sdk_buffer_span(&book->shared), line)) {
			sdk_buffer_add_span(&kept, line);
			sdk_buffer_putc(&kept, '\n');
		}
	}
	sdk_buffer_free(&book->shared);
	book->shared = kept;
	book->settled = kept.len == 0;
}

static void
draw_waiting(struct sdk_printer *printer, struct sdk_buffer *out)
{
	struct sdk_book *book = &printer->book;
	struct sdk_span rest = sdk_buffer_span(&book->waiting);
	struct sdk_unpacked_record unpacked;

	book->rules_due = book->shared.len > 0;
	while (rest.len > 0 && !book->waiting.failed) {
		if (sdk_record_unpack(&unpacked, &rest))
			draw_puzzle(printer, &unpacked.record);
		else
			book->waiting.failed = true;
		sdk_rules_free(unpacked.record.puzzle.rules);
		drain(printer, out);
	}
	book->waiting.len = book->waiting_count = book->shared.len = 0;
}

void
sdk_print_pdf(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	struct sdk_book *book = open_book(printer);
	bool has_grid = !sdk_record_is_failure(record);
	struct sdk_span heading = has_grid && book->options->chapter_column > 0
	    ? heading_of(book, record)
	    : SDK_NO_TEXT;

	if (heading.len > 0 &&
	    !sdk_span_equal(heading, sdk_buffer_span(&book->heading))) {
		draw_waiting(printer, out);
		sdk_book_begin_chapter(book, heading);
		book->settled = false;
	}
	if (has_grid && book->bound && !book->settled)
		narrow_shared(printer, record);
	if (!book->bound || book->waiting.len > MOST_WAITING) {
		book->settled = true;
		book->shared.len = 0;
	}
	if (book->settled) {
		draw_waiting(printer, out);
		draw_puzzle(printer, record);
	} else {
		sdk_record_pack(&book->waiting, record);
		book->waiting_count++;
	}
	drain(printer, out);
}

void
sdk_finish_pdf(struct sdk_printer *printer, struct sdk_buffer *out)
{
	struct sdk_book *book = open_book(printer);
	struct sdk_span answers = SDK_NO_TEXT;

	draw_waiting(printer, out);
	while (!out->failed &&
	    (answers.len > 0 || sdk_spill_next(&book->answers, &answers))) {
		sdk_answers_draw_next(book, &answers);
		drain(printer, out);
	}
	printer->spill_error = book->answers.error;
	if (printer->spill_error != 0)
		return;
	sdk_book_end(book);
	drain(printer, out);
	sdk_book_warn(book, &printer->warnings);
	printer->lost_text = book->pdf.unprintable.count > 0 ||
	    book->pdf.missing.count > 0 || book->pdf.cut.count > 0;
}

void
sdk_book_free(struct sdk_book *book)
{
	sdk_pdf_free(&book->pdf);
	sdk_buffer_free(&book->heading);
	sdk_buffer_free(&book->contents);
	sdk_buffer_free(&book->waiting);
	sdk_buffer_free(&book->shared);
	sdk_spill_free(&book->answers);
	sdk_buffer_free(&book->notes);
	sdk_buffer_free(&book->legend);
}
