/* sdk-parse: the reader alone. */
#include "api/settings.h"
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-parse",
	SDK_PARSE_LETTERS "j:",
	"[-f format] [-j threads] [-s size] [file ...]",
	"Read Sudoku grids in any format, and write one record a line.\n\n"
	"  -f lines    every line is a record: no titles, no rows\n"
	"  -f spaces   rows have one column a cell; a space is a blank\n"
	"  -f fields   the rule fields are the whole puzzle, despite prose\n"
	"  -f 1-G, -f 0-F, -f A-P\n"
	"              the alphabet of grids larger than 9x9\n"
	"  -s SIZE     accept only grids of this size\n" CLI_HELP_THREADS,
};

static void
pass_on(const struct cli_item *item)
{
	cli_put_columns(item, SDK_NO_TEXT);
}

int
main(int argc, char *argv[])
{
	struct cli_filter filter = {
		.answer = pass_on,
		.takes = CLI_EVERYTHING,
		.read.accepts_mini = true,
	};
	struct sdk_refusal refusal;

	for (int c; (c = cli_next_option(&tool, argc, argv)) != -1;)
		if (!sdk_set_parse_option(&filter.read,
		        (struct sdk_option){ c, optarg }, &refusal))
			cli_usage_error("%s", refusal.text);
	return cli_finish(cli_filter(&filter, argv + optind));
}
