/* sdk-minimize removes needless givens; see lib/api/minimize.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-minimize",
	"j:",
	"[-a | -c] [-j threads] [-r seed] [-t seconds] [-y symmetry] [file "
	"...]",
	"Remove givens from each puzzle in the files, or on standard input,\n"
	"for as long as it still has just one solution. Write what is left,\n"
	"and how many givens went. A puzzle with no solution, or several, is\n"
	"written as it is, with that verdict.\n\n"
	"Example: sdk-generate -g 40 | sdk-minimize\n\n"
	"  -a          write every minimal puzzle that can be reached\n"
	"  -c          then remove needless clues too, such as cages\n"
	"  -r SEED     try the givens in a random order, not row by row\n"
	"  -y SYMMETRY keep a symmetry: none (the default), rotate, quarter,\n"
	"              mirror, diagonal, anti-diagonal or full\n"
	"  -t SECONDS  give up on a puzzle after this long\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_minimize_verb, argc, argv);
}
