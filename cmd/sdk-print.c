/* sdk-print: records as drawings, tables or a booklet. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#include "api/printing.h"
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-print",
	SDK_PRINT_LETTERS "b:F:i:P:p:w:",
	"[-a alphabet] [-b column] [-c names] [-F font] [-f format]\n"
	"    [-i instructions] [-P paper] [-p count] [-t title] [-w words]\n"
	"    [file ...]",
	"Draw the grids in the files, or on standard input, with the rest of\n"
	"each line as a caption. Or turn them into a table, a picture, a PDF\n"
	"to print, or a link on which they can be played.\n\n"
	"Example: sdk-generate | sdk-print\n\n"
	"  -f FORMAT   ascii (the default), unicode, board, marks,\n"
	"              csv, json, svg, pdf, link, fpuzzles or iss\n"
	"  -a ALPHABET 1-G, 0-F, A-P or numbers, for grids larger than 9x9\n"
	"  -c NAME,... the notes' names, as a CSV header or JSON keys\n"
	"  -p COUNT    puzzles on a PDF page: 1, 2, 4 (the default) or 6\n"
	"  -P PAPER    a4 (the default), letter, or a book's: a5, 6x9in, "
	"140x216mm\n"
	"  -t TITLE    the title of a PDF or a link\n"
	"  -i TEXT     instructions, above the puzzles of each page\n"
	"  -b COLUMN   make a book, with a chapter wherever it changes\n"
	"  -F FONT     embed this TrueType file; a second -F is for bold,\n"
	"              and two more for what those lack\n"
	"  -w FILE     words to replace the English, as name=text lines\n",
};

static void
say_of_file(const char *path, const char *what)
{
	struct sdk_buffer line = { 0 };

	sdk_buffer_printf(&line, "%s: %s", path, what);
	if (line.failed)
		cli_out_of_memory();
	cli_say(sdk_buffer_span(&line));
	sdk_buffer_free(&line);
}

static _Noreturn void
give_up(const char *path, const char *why, enum sdk_status status)
{
	say_of_file(path, why);
	exit((int)status);
}

static void
read_file(struct sdk_buffer *file, const char *path, size_t largest)
{
	enum { BLOCK = 1 << 16 };
	int fd = open(path, O_RDONLY);

	if (fd < 0)
		give_up(path, strerror(errno), SDK_STATUS_SYSTEM);
	for (ssize_t got = 1; got > 0; file->len += (size_t)got) {
		if (file->len > largest)
			give_up(path, "the file is too large",
			    SDK_STATUS_MALFORMED);
		if (sdk_buffer_reserve(file, BLOCK) == NULL)
			cli_out_of_memory();
		if ((got = cli_read(fd, file->data + file->len, BLOCK)) < 0)
			give_up(path, strerror(errno), SDK_STATUS_SYSTEM);
	}
	close(fd);
}

static void
load_words(struct sdk_words *words, const char *path)
{
	struct sdk_buffer file = { 0 };

	read_file(&file, path, SDK_LARGEST_WORDS_FILE);
	sdk_words_read(words, sdk_buffer_span(&file), path);
	sdk_buffer_free(&file);
	if (words->pairs.failed || words->fault.failed)
		cli_out_of_memory();
	if (words->fault.len > 0) {
		cli_say(sdk_buffer_span(&words->fault));
		exit(SDK_STATUS_MALFORMED);
	}
}

static void
load_font(struct sdk_printer *printer, const char *path)
{
	enum { LARGEST = 1 << 27 }; /* several times the largest CJK fonts */
	struct sdk_buffer file = { 0 };
	bool suspect;

	if (printer->options.book.fonts[SDK_MOST_FONTS - 1] != NULL)
		cli_usage_error("-F comes at most four times: "
		                "regular and bold, then their fallbacks");
	read_file(&file, path, LARGEST);

	const char *fault = sdk_printer_add_font(printer, file, &suspect);

	if (fault != NULL)
		give_up(path, fault, SDK_STATUS_MALFORMED);
	if (suspect)
		say_of_file(
		    path, "a checksum is wrong; the font may be damaged");
}

static void
set_option(struct sdk_printer *printer, int option)
{
	struct sdk_print_options *options = &printer->options;
	struct sdk_book_options *book = &options->book;
	const char *wanted;

	switch (option) {
	case 'b':
		book->chapter_column =
		    (size_t)sdk_option_number(&cli_options, 2, 1000);
		break;
	case 'F':
		load_font(printer, optarg);
		break;
	case 'i':
		book->instructions = optarg;
		break;
	case 'P':
		if ((wanted = sdk_paper_read(&book->paper, optarg)) != NULL)
			sdk_option_expected(&cli_options, wanted);
		break;
	case 'p':
		if (strlen(optarg) != 1 || !sdk_is_one_of(*optarg, "1246"))
			sdk_option_expected(&cli_options, "1, 2, 4 or 6");
		book->per_page = *optarg - '0';
		break;
	case 'w':
		load_words(&options->words, optarg);
		break;
	default:
		sdk_set_print_option(options, &cli_options);
	}
}

static void
check_options(const struct sdk_print_options *options)
{
	const struct sdk_book_options *book = &options->book;

	sdk_check_print_options(options, &cli_options);
	cli_check_options();
	if (options->format != SDK_PRINT_PDF &&
	    (book->chapter_column > 0 || book->fonts[0] != NULL ||
	        book->instructions != NULL))
		cli_usage_error("-b, -F and -i need -f pdf");
}

static void
finish(struct sdk_printer *printer)
{
	struct sdk_buffer out = { 0 };

	sdk_print_finish(printer, &out);
	cli_write(&out);
	sdk_buffer_free(&out);
	if (printer->spill_error != 0)
		give_up("the answers' temporary file",
		    strerror(printer->spill_error), SDK_STATUS_SYSTEM);
	cli_say_lines(&printer->warnings);
}

static bool
wants_colour(void)
{
	const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");

	return (refusal == NULL || *refusal == '\0') &&
	    (terminal == NULL || strcmp(terminal, "dumb") != 0);
}

int
main(int argc, char *argv[])
{
	struct sdk_printer printer;
	const struct sdk_filter filter = sdk_print_filter(&printer);
	bool terminal = isatty(STDOUT_FILENO);

	sdk_printer_init(&printer);
	printer.flush = cli_write;
	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;)
		set_option(&printer, c);
	check_options(&printer.options);
	if (printer.options.format == SDK_PRINT_PDF && terminal)
		cli_usage_error(
		    "a PDF is not for a terminal; redirect it to a file");
	printer.options.colour = terminal && wants_colour();

	int status = cli_filter(&filter, argv + optind);

	finish(&printer);
	if (printer.lost_text)
		status = sdk_status_worse(status, SDK_STATUS_MALFORMED);
	sdk_printer_free(&printer);
	return cli_finish(status);
}
