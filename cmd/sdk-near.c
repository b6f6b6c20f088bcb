/* sdk-near finds neighbouring puzzles; see lib/api/near.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-near",
	"j:",
	"[-s] [-j threads] [-m minus] [-p plus] [-t seconds] [file ...]",
	"Find new puzzles close to each one in the files, or on standard\n"
	"input. Remove some givens and add others, in every possible way,\n"
	"and write each result that has exactly one solution.\n\n"
	"Example: sdk-generate -s 6 | sdk-near\n\n"
	"  -m MINUS    how many givens to remove (default 1)\n"
	"  -p PLUS     how many givens to add (default 1)\n"
	"  -s          add givens only in the cells that were emptied\n"
	"  -t SECONDS  give up on a puzzle after this long\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_near_verb, argc, argv);
}
