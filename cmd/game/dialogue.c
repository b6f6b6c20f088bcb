/* The game as a conversation, all on stdout. */
#include <errno.h>

#include "cli/cli.h"
#include "game/game.h"

enum { LONGEST_ANSWER = 4096 };

struct game {
	struct sdk_mini board;
	struct sdk_buffer out;
	bool input_ended;
};

static void
show_board(struct game *game)
{
	sdk_buffer_puts(&game->out, "Current board:\n+------+\n");
	for (int row = 0; row < 3; row++) {
		sdk_buffer_putc(&game->out, '|');
		for (int column = 0; column < 3; column++) {
			sdk_buffer_putc(&game->out,
			    " 123456789"[game->board.square[row][column]]);
			sdk_buffer_putc(&game->out, ' ');
		}
		sdk_buffer_puts(&game->out, "|\n");
	}
	sdk_buffer_puts(&game->out, "+------+\n");
}

/* Reads a byte at a time, to leave later input for the next program. */
static enum sdk_mini_error
ask(struct game *game, const char *prompt, int *number)
{
	char answer[LONGEST_ANSWER + 1], byte;
	size_t len = 0;
	bool unreadable = false;
	ssize_t got;

	sdk_buffer_puts(&game->out, prompt);
	cli_write(&game->out);
	while ((got = cli_read(STDIN_FILENO, &byte, 1)) > 0 && byte != '\n') {
		unreadable =
		    unreadable || byte == '\0' || len == LONGEST_ANSWER;
		if (len < LONGEST_ANSWER)
			answer[len++] = byte;
	}
	if (got < 0)
		cli_fail("stdin", errno);
	answer[len] = '\0';
	game->input_ended = got == 0 && len == 0;
	return unreadable ? SDK_MINI_NOT_WHOLE : sdk_mini_parse(answer, number);
}

static enum sdk_mini_error
play_move(struct game *game)
{
	int row = 0, column = 0, number = 0;
	bool empty = false;
	enum sdk_mini_error error = ask(game, "Enter row (0 - 2): ", &row);

	if (error == SDK_MINI_OK)
		error = ask(game, "Enter column (0 - 2): ", &column);
	if (error == SDK_MINI_OK)
		error = sdk_mini_is_empty(&game->board, row, column, &empty);
	if (error != SDK_MINI_OK)
		return error;
	if (!empty)
		return sdk_mini_remove(&game->board, row, column);

	error = ask(game, "Enter number to place there: ", &number);
	return error != SDK_MINI_OK
	    ? error
	    : sdk_mini_place(&game->board, row, column, number);
}

static int
play(struct game *game, bool stop_at_refusal)
{
	int status = SDK_STATUS_NO;

	for (show_board(game); !sdk_mini_completed(&game->board);
	     show_board(game)) {
		enum sdk_mini_error error = play_move(game);

		if (game->input_ended) {
			sdk_buffer_putc(&game->out, '\n');
			return status;
		}
		if (error == SDK_MINI_OK)
			continue;
		status = (int)error;
		sdk_buffer_printf(&game->out, "%s\n", mini_message(error));
		if (stop_at_refusal) {
			show_board(game);
			return status;
		}
	}
	sdk_buffer_puts(&game->out, "You win!\n");
	return SDK_STATUS_OK;
}

int
mini_dialogue(bool stop_at_refusal)
{
	struct game game = { 0 };

	sdk_mini_new(&game.board);

	int status = play(&game, stop_at_refusal);

	cli_write(&game.out);
	sdk_buffer_free(&game.out);
	return status;
}
