/* Records as drawings, tables and pages. Each format is a file of its own. */
#ifndef SDK_PRINT_PRINT_H
#define SDK_PRINT_PRINT_H

#include "print/book/book.h"
#include "print/walls.h"
#include "puzzle/alphabet.h"
#include "record/record.h"

struct sdk_print_options {
	enum sdk_alphabet
	    alphabet; /* above 9x9; if unknown, the format's own */
	bool colour;
	struct sdk_span names; /* of the notes, as in columns.h; or empty */
	struct sdk_book_options book;
	struct sdk_words words;
};

/* Of a book or a link, unless the user gives one. */
#define SDK_USUAL_TITLE "Sudoku"

/* All zeros, but for the options, is a printer that has printed nothing. */
struct sdk_printer {
	struct sdk_print_options options;
	uint64_t printed;
	struct sdk_buffer held;    /* what a format cannot write yet */
	struct sdk_buffer caption; /* or legend, of the record in hand */
	bool overflowed;           /* the format has stopped holding */
	struct sdk_book book;

	/* Of the last text drawing. A plain grid's serve the next one too. */
	struct sdk_walls walls;

	/* Optional: empties the output, as one call may draw many pages. */
	void (*flush)(struct sdk_buffer *out);

	/* Lines that the finish leaves for the caller to show, and to free. */
	struct sdk_buffer warnings;
	bool lost_text; /* one of them says that some text is not all there */

	/* An errno, if the finish could not read back its temporary file. */
	int spool_error;

	/* Why the format wrote nothing for the last record; or empty. */
	char refusal[128];

	/* For the caller to fill before each record, if there is colour. */
	bool faulty[SDK_MAX_CELLS];
};

struct sdk_print_format {
	const char *name;
	bool binary; /* not for a terminal */
	void (*record)(struct sdk_printer *printer,
	    const struct sdk_record *record, struct sdk_buffer *out);
	void (*finish)(struct sdk_printer *printer,
	    struct sdk_buffer *out); /* may be NULL */
};

extern const struct sdk_print_format sdk_ascii_format, sdk_unicode_format,
    sdk_board_format, sdk_marks_format, sdk_csv_format, sdk_json_lines_format,
    sdk_svg_format, sdk_pdf_format, sdk_link_format, sdk_fpuzzles_format,
    sdk_iss_format;

/* Returns NULL for an unknown name. */
const struct sdk_print_format *sdk_print_format_named(const char *name);

/* If memory fails, these two mark `out` as failed. The second cleans up. */
void sdk_print(const struct sdk_print_format *format,
    struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out);
void sdk_print_finish(const struct sdk_print_format *format,
    struct sdk_printer *printer, struct sdk_buffer *out);

#endif
