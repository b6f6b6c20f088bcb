/* sdk-explain gives hints and steps; see lib/api/explain.c. */
#include "cli/cli.h"

static const struct cli_tool tool = {
	"sdk-explain",
	"j:",
	"[-dp] [-f format] [-j threads] [-n steps] [-o technique] [-t seconds] "
	"[file ...]",
	"Show how a person would solve each puzzle in the files, or on\n"
	"standard input. Each line is a step: its number, the move, the\n"
	"technique, its rating and the reason. For a game in progress, the\n"
	"player's mistakes come first.\n\n"
	"Example: sdk-generate | sdk-explain -n 1\n\n"
	"  -n STEPS    stop after this many steps; -n 1 gives a hint\n"
	"  -d          show only the steps that lead to the next digit\n"
	"  -p          use the techniques that players know by name\n"
	"  -o NAME     list where this technique, such as x-wing, applies\n"
	"  -f FORMAT   text (the default), records (for sdk-print) or json\n"
	"  -t SECONDS  give up on a puzzle after this long\n",
};

int
main(int argc, char *argv[])
{
	return cli_main(&tool, sdk_explain_verb, argc, argv);
}
