/* sdk-count counts solutions; see lib/api/count.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-count",
	"j:",
	"[-j threads] [-n max] [-t seconds] [file ...]",
	"Count the solutions of the puzzles in the files, or on standard\n"
	"input. Write each puzzle with its count, and whether that is\n"
	"'exact', or too low: 'at-least' or 'gave-up'.\n\n"
	"Example: echo 12../34../..../.... | sdk-count\n\n"
	"  -n MAX      stop at MAX (default 1000000; 0 is no limit)\n"
	"  -t SECONDS  give up on a puzzle after this long\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_count_verb, argc, argv);
}
