/* sdk-solve solves puzzles; see lib/api/solve.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-solve",
	"j:",
	"[-1ak] [-e engine] [-j threads] [-n max] [-t seconds] [file ...]",
	"Solve the Sudoku puzzles in the files, or on standard input. For\n"
	"each, write a line with the solution and a verdict: unique, solved,\n"
	"multiple, unsolvable or gave-up.\n\n"
	"Example: sdk-generate | sdk-solve | sdk-print\n\n"
	"  -1          stop at the first solution; do not prove it unique\n"
	"  -a          write every solution, each on its own line\n"
	"  -n MAX      the same, but at most MAX for each puzzle\n"
	"  -k          keep the puzzle, as column 3, for sdk-verify\n"
	"  -e ENGINE   solve with X (the default), or simple A, B or C\n"
	"  -t SECONDS  give up on a puzzle after this long\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_solve_verb, argc, argv);
}
