#include "api/printing.h"

#include "verify/verify.h"

void
sdk_set_print_option(
    struct sdk_print_options *print, struct sdk_options *options)
{
	const char *value = options->value;

	switch (options->letter) {
	case 'a':
		print->alphabet = sdk_alphabet_named(value, strlen(value));
		if (print->alphabet == SDK_ALPHABET_UNKNOWN)
			sdk_option_expected(
			    options, "1-G, 0-F, A-P or numbers");
		break;
	case 'c':
		print->names = sdk_span_of(value);
		if (sdk_note_names_fault(print->names) != NULL)
			sdk_options_refuse(options, "-c '%s': %s", value,
			    sdk_note_names_fault(print->names));
		break;
	case 'f':
		print->format = sdk_print_format_named(value);
		if (print->format == SDK_PRINT_FORMATS)
			sdk_option_expected(options,
			    "ascii, unicode, board, marks, csv, json, svg, "
			    "pdf, link, fpuzzles or iss");
		break;
	default:
		print->book.title = value;
	}
}

void
sdk_check_print_options(
    const struct sdk_print_options *print, struct sdk_options *options)
{
	if (print->names.len > 0 && print->format != SDK_PRINT_CSV &&
	    print->format != SDK_PRINT_JSON)
		sdk_options_refuse(options, "-c needs -f csv or -f json");
}

static void
print_record(const struct sdk_request *r)
{
	struct sdk_printer *printer = r->context;
	const struct sdk_record *record = r->record;

	if (printer->options.colour && !sdk_record_is_failure(record)) {
		struct sdk_puzzle puzzle = record->puzzle;

		puzzle.cells = sdk_record_pair(record).puzzle;
		sdk_faults_locate(
		    printer->faulty, record->puzzle.cells, &puzzle);
	}
	sdk_print(printer, record, &r->job->out);

	/* A refused record becomes a '?', which every format can print. */
	if (printer->refusal[0] != '\0') {
		sdk_batch_refuse(&r->job->batch, r->record, printer->refusal);
		sdk_print(printer, record, &r->job->out);
	}
	sdk_flush(r->job);
}

struct sdk_filter
sdk_print_filter(struct sdk_printer *printer)
{
	return (struct sdk_filter){ .answer = print_record,
		.pass = print_record,
		.context = printer,
		.read.accepts_mini = true,
		.single_thread = true };
}
