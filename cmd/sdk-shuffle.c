/* sdk-shuffle rearranges puzzles; see lib/api/shuffle.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-shuffle",
	"j:",
	"[-j threads] [-n copies] [-r seed] [file ...]",
	"Rearrange each puzzle in the files, or on standard input, so that\n"
	"it looks new but is logically the same: permute rows, columns and\n"
	"digits, and perhaps transpose. A solution or marks on the same line\n"
	"are rearranged to match.\n\n"
	"Example: sdk-generate | sdk-shuffle -n 3\n\n"
	"  -n COPIES   how many to make of each puzzle (default 1)\n"
	"  -r SEED     a number; the same seed gives the same output\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_shuffle_verb, argc, argv);
}
