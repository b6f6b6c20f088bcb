/* sdk-canon finds canonical forms; see lib/api/canon.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-canon",
	"j:",
	"[-k] [-j threads] [file ...]",
	"Write the canonical (minlex) form of each 9x9 grid in the files, or\n"
	"on standard input. Two grids have the same form if one is the other\n"
	"rearranged as by sdk-shuffle, so this finds repeats in a list.\n\n"
	"Example: sdk-generate | sdk-shuffle -n 3 | sdk-canon\n\n"
	"  -k          keep the grid and its notes; add '=' and the form\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_canon_verb, argc, argv);
}
