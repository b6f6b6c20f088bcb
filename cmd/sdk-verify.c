/* sdk-verify checks solutions; see lib/api/verify.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-verify",
	"j:",
	"[-q] [-j threads] [file ...]",
	"Check the finished grids in the files, or on standard input. Write\n"
	"each with 'valid' or 'invalid', and its faults. If a line also has\n"
	"the puzzle, check that the grid keeps its givens. If a line has\n"
	"several answers, check them all.\n\n"
	"Example: sdk-generate | sdk-solve -k | sdk-verify\n\n"
	"  -q          write nothing; the exit status is 0 if all are valid\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_verify_verb, argc, argv);
}
