/* sdk-marks works out pencil marks; see lib/api/marks.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-marks",
	"j:",
	"[-sx] [-j threads] [-t seconds] [file ...]",
	"Write each puzzle in the files, or on standard input, with its\n"
	"pencil marks: the digits that can still go in each cell.\n\n"
	"Example: sdk-generate | sdk-marks | sdk-print -f marks\n\n"
	"  -s          first fill in every naked and hidden single\n"
	"  -x          keep only the marks that some solution uses\n"
	"  -t SECONDS  give up on a puzzle after this long\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_marks_verb, argc, argv);
}
