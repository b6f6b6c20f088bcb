/* What the maker of a book should know before it goes to print. */
#include <inttypes.h>

#include "base/utf8.h"
#include "print/book/book.h"

static void
warn(struct sdk_buffer *out, struct sdk_tally tally, const char *what)
{
	if (tally.count == 0)
		return;
	sdk_buffer_printf(out, "page %zu: ", tally.page);
	if (tally.code != 0) {
		sdk_utf8_put(out, tally.code);
		sdk_buffer_printf(out, " (U+%04" PRIX32 ") ", tally.code);
	}
	sdk_buffer_puts(out, what);
	if (tally.count > 1)
		sdk_buffer_printf(out, " (and %zu more)", tally.count - 1);
	sdk_buffer_putc(out, '\n');
}

void
sdk_book_warn(const struct sdk_book *book, struct sdk_buffer *out)
{
	const struct sdk_pdf *pdf = &book->pdf;
	bool embeds = book->options->fonts[0] != NULL;

	warn(out, book->lone_solutions,
	    "a solved grid has no puzzle, which sdk-solve -k would keep");
	warn(out, book->missing_headings,
	    "a record has nothing in the -b column");
	warn(out, book->grids_as_headings,
	    "the -b column is a grid; sdk-solve -k moves columns along");
	warn(out, pdf->unprintable,
	    "a control character or broken UTF-8 cannot be printed");
	warn(out, pdf->missing,
	    embeds ? "is not in the font, and prints as ?"
	           : "prints as ?, unless -F gives a font that has it");
	warn(out, pdf->unshaped,
	    "is set left to right and unshaped, which may not suit it");
	warn(out, pdf->cut, "a title, heading or instruction is cut to fit");
	if (!book->bound)
		return;
	warn(out, pdf->tiny,
	    "text is under the 7 points that print shops ask; "
	    "try a lower -p or a larger -P");
	if (!embeds)
		sdk_buffer_puts(out,
		    "no font is embedded, as print shops ask; -F gives one\n");
	else
		warn(out, pdf->unembedded,
		    "is in Helvetica, which is not embedded; "
		    "a third -F gives a font for it");
	if (pdf->pages < SDK_THINNEST_BOOK)
		sdk_buffer_printf(out,
		    "the book has %zu pages; print shops ask for at least %d\n",
		    pdf->pages, SDK_THINNEST_BOOK);
	if (pdf->pages > SDK_THICKEST_BOOK)
		sdk_buffer_printf(out,
		    "the book has %zu pages; its gutter suits at most %d\n",
		    pdf->pages, SDK_THICKEST_BOOK);
}
