/*
 * Records as drawings, tables, books and links. This is the folder's entry
 * point. A printer takes records one at a time, and is then finished, since
 * some formats hold output back until the end.
 */
#ifndef SDK_PRINT_PRINT_H
#define SDK_PRINT_PRINT_H

#include "print/book/book.h"
#include "print/walls.h"

enum sdk_print_format {
	SDK_PRINT_ASCII,
	SDK_PRINT_UNICODE,
	SDK_PRINT_BOARD,
	SDK_PRINT_MARKS,
	SDK_PRINT_CSV,
	SDK_PRINT_JSON,
	SDK_PRINT_SVG,
	SDK_PRINT_PDF,
	SDK_PRINT_LINK,
	SDK_PRINT_FPUZZLES,
	SDK_PRINT_ISS,
	SDK_PRINT_FORMATS
};

/* The title of a book or a link, unless the user gives one. */
#define SDK_USUAL_TITLE "Sudoku"

struct sdk_print_options {
	enum sdk_print_format format;
	enum sdk_alphabet alphabet; /* if unknown, the format's own */
	bool colour;
	struct sdk_span names; /* of the notes in CSV and JSON, with commas */
	struct sdk_book_options book;
	struct sdk_words words;
};

struct sdk_printer {
	struct sdk_print_options options;

	/* Optional: empties the output, as one call may draw many pages. */
	void (*flush)(struct sdk_buffer *out);

	/* With colour, the caller flags each record's wrong digits here. */
	bool faulty[SDK_MAX_CELLS];

	/* Why the format wrote nothing for the last record; or empty. */
	char refusal[128];

	/* The results of sdk_print_finish(). */
	struct sdk_buffer warnings; /* as lines */
	bool lost_text;  /* one of them says that some text is not all there */
	int spill_error; /* an errno, if a temporary file could not be read */

	/* The rest is private. */
	uint64_t printed;
	struct sdk_buffer caption; /* or legend, of the current record */
	struct sdk_walls walls;    /* of the last text drawing */
	struct sdk_buffer held;    /* the tiles of an SVG, until its end */
	bool overflowed;           /* they grew too large to hold */
	struct sdk_book book;
	struct sdk_buffer font_files[SDK_MOST_FONTS];
	struct sdk_truetype fonts[SDK_MOST_FONTS];
	int font_count;
};

/* Sets the default options, which the caller may then change. */
void sdk_printer_init(struct sdk_printer *printer);
void sdk_printer_free(struct sdk_printer *printer);

/* Ignores case. Returns SDK_PRINT_FORMATS for an unknown name. */
enum sdk_print_format sdk_print_format_named(const char *name);

/* Returns what is wrong with a list of names for the notes, or NULL. */
const char *sdk_note_names_fault(struct sdk_span names);

/*
 * Adds one of at most SDK_MOST_FONTS TrueType files, and takes over its buffer.
 * Returns NULL, or why the font will not do. If it will, *suspect says whether
 * one of its checksums is wrong.
 */
const char *sdk_printer_add_font(
    struct sdk_printer *printer, struct sdk_buffer file, bool *suspect);

/* If memory fails, these two mark `out` as failed. */
void sdk_print(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out);
void sdk_print_finish(struct sdk_printer *printer, struct sdk_buffer *out);

/* The formats' halves of those two, for the table in print.c. */
typedef void sdk_print_fn(struct sdk_printer *printer,
    const struct sdk_record *record, struct sdk_buffer *out);
typedef void sdk_finish_fn(struct sdk_printer *printer, struct sdk_buffer *out);

sdk_print_fn sdk_print_text, sdk_print_csv, sdk_print_json, sdk_print_svg,
    sdk_print_pdf, sdk_print_export;
sdk_finish_fn sdk_finish_csv, sdk_finish_svg, sdk_finish_pdf;

#endif
