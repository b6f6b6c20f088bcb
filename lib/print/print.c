#include "print/print.h"

static const struct {
	const char *name;
	sdk_print_fn *print;
	sdk_finish_fn *finish;
} formats[SDK_PRINT_FORMATS] = {
	[SDK_PRINT_ASCII] = { "ascii", sdk_print_text, NULL },
	[SDK_PRINT_UNICODE] = { "unicode", sdk_print_text, NULL },
	[SDK_PRINT_BOARD] = { "board", sdk_print_text, NULL },
	[SDK_PRINT_MARKS] = { "marks", sdk_print_text, NULL },
	[SDK_PRINT_CSV] = { "csv", sdk_print_csv, sdk_finish_csv },
	[SDK_PRINT_JSON] = { "json", sdk_print_json, NULL },
	[SDK_PRINT_SVG] = { "svg", sdk_print_svg, sdk_finish_svg },
	[SDK_PRINT_PDF] = { "pdf", sdk_print_pdf, sdk_finish_pdf },
	[SDK_PRINT_LINK] = { "link", sdk_print_export, NULL },
	[SDK_PRINT_FPUZZLES] = { "fpuzzles", sdk_print_export, NULL },
	[SDK_PRINT_ISS] = { "iss", sdk_print_export, NULL },
};

enum sdk_print_format
sdk_print_format_named(const char *name)
{
	enum sdk_print_format format = 0;

	while (format < SDK_PRINT_FORMATS &&
	    !sdk_same_word(formats[format].name, name))
		format++;
	return format;
}

const char *
sdk_note_names_fault(struct sdk_span names)
{
	static const char *const own[] = { "grid", "size", "notes", NULL };
	struct sdk_span name, other;

	for (struct sdk_span rest = names; sdk_span_field(&rest, ',', &name);)
		if (name.len == 0)
			return "a name is empty";
	while (sdk_span_word(&names, ",", &name)) {
		if (sdk_span_is_any(name, own))
			return "grid, size and notes are taken";
		if (sdk_span_only(name, "0123456789."))
			return "a number is no name";
		for (struct sdk_span rest = names;
		     sdk_span_word(&rest, ",", &other);)
			if (sdk_span_equal(other, name))
				return "a name comes twice";
	}
	return NULL;
}

void
sdk_printer_init(struct sdk_printer *printer)
{
	*printer = (struct sdk_printer){
		.options.names = SDK_NO_TEXT,
		.options.book = { .title = SDK_USUAL_TITLE,
		    .paper = sdk_a4,
		    .per_page = 4 },
	};
}

const char *
sdk_printer_add_font(
    struct sdk_printer *printer, struct sdk_buffer file, bool *suspect)
{
	int i = printer->font_count++;
	const char *fault =
	    sdk_truetype_read(&printer->fonts[i], sdk_buffer_span(&file));

	printer->font_files[i] = file;
	printer->options.book.fonts[i] = &printer->fonts[i];
	*suspect = printer->fonts[i].suspect;
	return fault;
}

static void
report_failure(const struct sdk_printer *printer, struct sdk_buffer *out)
{
	out->failed |= printer->held.failed || printer->caption.failed ||
	    printer->warnings.failed;
}

void
sdk_print(struct sdk_printer *printer, const struct sdk_record *record,
    struct sdk_buffer *out)
{
	printer->refusal[0] = '\0';
	formats[printer->options.format].print(printer, record, out);
	printer->printed++;
	report_failure(printer, out);
}

void
sdk_print_finish(struct sdk_printer *printer, struct sdk_buffer *out)
{
	sdk_finish_fn *finish = formats[printer->options.format].finish;

	report_failure(printer, out);
	if (finish != NULL && !out->failed)
		finish(printer, out);
	report_failure(printer, out);
}

void
sdk_printer_free(struct sdk_printer *printer)
{
	sdk_buffer_free(&printer->options.words.pairs);
	sdk_buffer_free(&printer->options.words.fault);
	sdk_buffer_free(&printer->warnings);
	sdk_buffer_free(&printer->caption);
	sdk_buffer_free(&printer->held);
	sdk_book_free(&printer->book);
	for (int i = 0; i < printer->font_count; i++)
		sdk_buffer_free(&printer->font_files[i]);
}
