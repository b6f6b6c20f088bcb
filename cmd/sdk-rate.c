/* sdk-rate says how hard puzzles are; see lib/api/rate.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-rate",
	"j:",
	"[-x] [-j threads] [-m measure] [-t seconds] [file ...]",
	"Say how hard each puzzle in the files, or on standard input, is for\n"
	"a person. Write it with a rating and the hardest technique that it\n"
	"needs. The scale is that of Sudoku Explainer 1.2.1, from 1.0 to\n"
	"about 12, with more techniques for variants.\n\n"
	"Example: sdk-generate -d hard | sdk-rate\n\n"
	"  -x          rate the very hardest 9x9s exactly; this is slow\n"
	"  -m triple   also rate up to the first digit, and the first step\n"
	"  -m depth    instead, say how deeply trial and error must nest\n"
	"  -t SECONDS  give up on a puzzle after this long\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_rate_verb, argc, argv);
}
