/* sdk-print: records as drawings, tables or a booklet. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "print/columns.h"
#include "print/print.h"
#include "verify/verify.h"

static const struct cli_tool tool = {
	"sdk-print",
	"a:b:c:F:f:i:P:p:t:w:",
	"[-a alphabet] [-b column] [-c names] [-F font] [-f format]\n"
	"    [-i instructions] [-P paper] [-p count] [-t title] [-w words]\n"
	"    [file ...]",
	"Draw grids, with their notes as captions.\n\n"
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

struct printing {
	const struct sdk_print_format *format;
	struct sdk_printer printer;
	struct sdk_buffer font_files[SDK_MOST_FONTS];
	struct sdk_truetype fonts[SDK_MOST_FONTS];
	int font_count;
};

static void
print(const struct cli_item *item)
{
	struct printing *p = item->context;
	const struct sdk_record *record = item->record;

	if (p->printer.options.colour && !sdk_record_is_failure(record)) {
		struct sdk_pair pair = sdk_record_pair(record);
		struct sdk_puzzle puzzle = record->puzzle;

		/* What is drawn is column 1, even if it is the puzzle. */
		puzzle.cells =
		    pair.solution == puzzle.cells ? pair.puzzle : NULL;
		sdk_faults_locate(
		    p->printer.faulty, record->puzzle.cells, &puzzle);
	}
	sdk_print(p->format, &p->printer, record, &item->job->out);
	if (p->printer.refusal[0] != '\0') {
		sdk_batch_refuse(
		    &item->job->batch, item->record, p->printer.refusal);
		sdk_print(p->format, &p->printer, record, &item->job->out);
	}
	cli_job_flush(item->job);
}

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
load_font(struct sdk_truetype *font, struct sdk_buffer *file, const char *path)
{
	enum { LARGEST = 1 << 27 };

	read_file(file, path, LARGEST);

	const char *fault = sdk_truetype_read(font, sdk_buffer_span(file));

	if (fault != NULL)
		give_up(path, fault, SDK_STATUS_MALFORMED);
	if (font->suspect)
		say_of_file(
		    path, "a checksum is wrong; the font may be damaged");
}

static void
set_book_option(struct printing *p, int option)
{
	struct sdk_book_options *book = &p->printer.options.book;
	int font = p->font_count;
	const char *wanted;

	switch (option) {
	case 'b':
		book->chapter_column = (size_t)cli_number(option, 2, 1000);
		break;
	case 'F':
		if (p->font_count++ == SDK_MOST_FONTS)
			cli_usage_error(
			    "-F comes at most four times: "
			    "regular and bold, then their fallbacks");
		load_font(&p->fonts[font], &p->font_files[font], optarg);
		book->fonts[font] = &p->fonts[font];
		break;
	case 'i':
		book->instructions = optarg;
		break;
	case 'P':
		if ((wanted = sdk_paper_read(&book->paper, optarg)) != NULL)
			cli_usage_error(
			    "-P takes %s, not '%s'", wanted, optarg);
		break;
	case 'p':
		if (strlen(optarg) != 1 || !sdk_is_one_of(*optarg, "1246"))
			cli_usage_error(
			    "-p takes 1, 2, 4 or 6, not '%s'", optarg);
		book->per_page = *optarg - '0';
		break;
	default:
		book->title = optarg;
	}
}

static void
set_option(struct printing *p, int option)
{
	struct sdk_print_options *options = &p->printer.options;

	switch (option) {
	case 'a':
		options->alphabet = sdk_alphabet_named(optarg, strlen(optarg));
		if (options->alphabet == SDK_ALPHABET_UNKNOWN)
			cli_usage_error(
			    "-a takes 1-G, 0-F, A-P or numbers, not '%s'",
			    optarg);
		break;
	case 'c':
		options->names = sdk_span_of(optarg);
		if (sdk_columns_fault(options->names) != NULL)
			cli_usage_error("-c '%s': %s", optarg,
			    sdk_columns_fault(options->names));
		break;
	case 'f':
		p->format = sdk_print_format_named(optarg);
		if (p->format == NULL)
			cli_usage_error(
			    "-f takes ascii, unicode, board, marks, "
			    "csv, json, svg, pdf, link, fpuzzles or iss, not "
			    "'%s'",
			    optarg);
		break;
	case 'w':
		load_words(&options->words, optarg);
		break;
	default:
		set_book_option(p, option);
	}
}

static void
check_options(const struct printing *p)
{
	const struct sdk_print_options *options = &p->printer.options;
	const struct sdk_book_options *book = &options->book;

	if (options->names.len > 0 && p->format != &sdk_csv_format &&
	    p->format != &sdk_json_lines_format)
		cli_usage_error("-c needs -f csv or -f json");
	if (p->format != &sdk_pdf_format &&
	    (book->chapter_column > 0 || book->fonts[0] != NULL ||
	        book->instructions != NULL))
		cli_usage_error("-b, -F and -i need -f pdf");
}

static void
finish(struct printing *p)
{
	struct sdk_buffer out = { 0 };

	sdk_print_finish(p->format, &p->printer, &out);
	cli_write(&out);
	if (p->printer.spool_error != 0)
		give_up("the answers' temporary file",
		    strerror(p->printer.spool_error), SDK_STATUS_SYSTEM);

	struct sdk_span warnings = sdk_buffer_span(&p->printer.warnings), line;

	while (sdk_span_word(&warnings, "\n", &line))
		cli_say(line);
	sdk_buffer_free(&p->printer.warnings);
	sdk_buffer_free(&p->printer.options.words.pairs);
	sdk_buffer_free(&p->printer.options.words.fault);
	sdk_buffer_free(&out);
	for (size_t i = 0; i < SDK_LENGTH(p->font_files); i++)
		sdk_buffer_free(&p->font_files[i]);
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
	struct printing p = {
		.format = &sdk_ascii_format,
		.printer.options.book = { .title = SDK_USUAL_TITLE,
		    .paper = sdk_a4,
		    .per_page = 4 },
		.printer.flush = cli_write,
	};
	const struct cli_filter filter = {
		.answer = print,
		.pass = print,
		.takes = CLI_EVERYTHING,
		.context = &p,
		.read.accepts_mini = true,
		.single_thread = true,
	};
	bool terminal = isatty(STDOUT_FILENO);

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;)
		set_option(&p, c);
	check_options(&p);
	if (p.format->binary && terminal)
		cli_usage_error(
		    "a PDF is not for a terminal; redirect it to a file");
	p.printer.options.colour = terminal && wants_colour();

	int status = cli_filter(&filter, argv + optind);

	finish(&p);
	if (p.printer.lost_text)
		status = sdk_status_worse(status, SDK_STATUS_MALFORMED);
	return cli_finish(status);
}
