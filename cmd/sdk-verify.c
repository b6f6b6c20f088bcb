/* sdk-verify: checks solutions, and their givens where it has the puzzles. */
#include "api/answers.h"
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-verify",
	"j:q",
	"[-q] [-j threads] [file ...]",
	"Check grids. Write each with 'valid' or 'invalid', and its faults.\n"
	"If a record also holds the puzzle, check that its givens are kept.\n"
	"Every answer in a record is checked.\n\n"
	"  -q          write nothing; answer by the exit "
	"status\n" CLI_HELP_THREADS,
};

static void
verify(const struct cli_item *item)
{
	const bool *quiet = item->context;
	struct sdk_buffer *columns = &item->job->scratch;

	columns->len = 0;
	sdk_buffer_puts(columns, "\tinvalid\t");
	if (sdk_answers_solve(item->record, NULL, *quiet, columns)) {
		if (!*quiet)
			cli_put_columns(item, sdk_span_of("\tvalid\t-"));
		return;
	}
	if (columns->failed)
		cli_out_of_memory();
	cli_note_verdict(item, SDK_VERDICT_INVALID);
	if (!*quiet)
		cli_put_columns(item, sdk_buffer_span(columns));
}

static void
write_nothing(const struct cli_item *item)
{
	(void)item;
}

int
main(int argc, char *argv[])
{
	bool quiet = false;
	struct cli_filter filter = {
		.answer = verify, .context = &quiet, .takes = CLI_EVERYTHING
	};

	while (cli_next_option(&tool, argc, argv) != -1) {
		quiet = true;
		filter.pass = write_nothing;
	}
	return cli_finish(cli_filter(&filter, argv + optind));
}
