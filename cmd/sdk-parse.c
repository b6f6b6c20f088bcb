/* sdk-parse reads any format; see lib/api/parse.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-parse",
	"j:",
	"[-f format] [-j threads] [-s size] [file ...]",
	"Read Sudoku puzzles in almost any format, from the files or from\n"
	"standard input, and write one a line. Every tool reads as this one\n"
	"does. The options are for input that could be read in two ways.\n\n"
	"Example: sdk-generate | sdk-print | sdk-parse\n\n"
	"  -f lines    every line is one puzzle, never a title or a row\n"
	"  -f spaces   each character of a row is a cell; a space is blank\n"
	"  -f fields   take a variant even if some rules are only in prose\n"
	"  -f 1-G, -f 0-F, -f A-P, -f numbers\n"
	"              how grids larger than 9x9 write their digits\n"
	"  -s SIZE     accept only grids of this size, such as 9\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_parse_verb, argc, argv);
}
