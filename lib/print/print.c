/* The table of formats. */
#include "print/print.h"

const struct sdk_print_format *
sdk_print_format_named(const char *name)
{
	static const struct sdk_print_format *const formats[] = {
		&sdk_ascii_format, &sdk_unicode_format, &sdk_board_format,
		&sdk_marks_format, &sdk_csv_format, &sdk_json_lines_format,
		&sdk_svg_format, &sdk_pdf_format, &sdk_link_format,
		&sdk_fpuzzles_format, &sdk_iss_format
	};

	for (size_t i = 0; i < SDK_LENGTH(formats); i++)
		if (strcmp(formats[i]->name, name) == 0)
			return formats[i];
	return NULL;
}

static void
report_failure(const struct sdk_printer *printer, struct sdk_buffer *out)
{
	if (printer->held.failed || printer->caption.failed ||
	    printer->warnings.failed)
		out->failed = true;
}

void
sdk_print(const struct sdk_print_format *format, struct sdk_printer *printer,
    const struct sdk_record *record, struct sdk_buffer *out)
{
	printer->refusal[0] = '\0';
	format->record(printer, record, out);
	printer->printed++;
	report_failure(printer, out);
}

void
sdk_print_finish(const struct sdk_print_format *format,
    struct sdk_printer *printer, struct sdk_buffer *out)
{
	report_failure(printer, out);
	if (format->finish != NULL && !out->failed)
		format->finish(printer, out);
	report_failure(printer, out);
	sdk_buffer_free(&printer->held);
	sdk_book_free(&printer->book);
	sdk_buffer_free(&printer->caption);
}
