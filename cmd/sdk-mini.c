/* sdk-mini: the 3x3 game, as a dialogue or as a filter. */
#include "cli/cli.h"
#include "game/game.h"

static const struct cli_tool tool = {
	"sdk-mini",
	"s",
	"[-s] | verb [operand ...] [file ...]",
	"Place 1 to 9 so that every row and every column adds up to 15.\n"
	"With no verb, play at the terminal; press Ctrl-D to leave the game.\n"
	"A verb acts on the boards that it reads. Rows and columns are 0 to 2."
	"\n\n"
	"  -s                 end the dialogue at the first refused move\n"
	"  new                write an empty board\n"
	"  place ROW COL N    write the board with N placed\n"
	"  remove ROW COL     write the board with that square cleared\n"
	"  get ROW COL        write the square's digit, or a space\n"
	"  empty ROW COL      succeed if the square is empty\n"
	"  completed          succeed if the game is won\n"
	"  hint               write a move that can still win\n",
};

int
main(int argc, char *argv[])
{
	bool stop_at_refusal = false;
	int verb = 1;

	/* A verb's numbers may be negative, and are no options. */
	while (verb < argc && argv[verb][0] == '-')
		verb++;
	while (cli_next_option(&tool, verb, argv) != -1)
		stop_at_refusal = true;
	if (optind == argc)
		return cli_finish(mini_dialogue(stop_at_refusal));
	if (stop_at_refusal)
		cli_usage_error("-s is for the dialogue; a verb always stops");
	return cli_finish(mini_verb(argv + optind));
}
