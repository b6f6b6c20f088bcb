/* The game as a filter: one verb, applied to every board that comes in. */
#include <stdio.h>
#include <strings.h>

#include "cli/cli.h"
#include "game/game.h"

enum verb { NEW, PLACE, REMOVE, GET, EMPTY, COMPLETED, HINT, VERBS };

static const struct {
	const char *name;
	int operands;
} verbs[VERBS] = {
	[NEW] = { "new", 0 },
	[PLACE] = { "place", 3 },
	[REMOVE] = { "remove", 2 },
	[GET] = { "get", 2 },
	[EMPTY] = { "empty", 2 },
	[COMPLETED] = { "completed", 0 },
	[HINT] = { "hint", 0 },
};

struct move {
	enum verb verb;
	int row, column, number;
	enum sdk_mini_error error; /* in reading those three */
};

static void
write_board(struct cli_job *job, const struct sdk_record *record,
    const struct sdk_mini *board)
{
	char cells[SDK_MAX_CELLS];

	for (int i = 0; i < SDK_MINI * SDK_MINI; i++)
		cells[i] =
		    sdk_symbol(board->square[i / SDK_MINI][i % SDK_MINI]);
	sdk_record_put(&job->out, record, cells, SDK_NO_TEXT);
}

/* Writes the verb's answer, unless refused. *yes is that of a question. */
static enum sdk_mini_error
apply(struct cli_job *job, const struct sdk_record *record, struct move move,
    bool *yes)
{
	struct sdk_mini board;
	enum sdk_mini_error error = SDK_MINI_OK;

	for (int i = 0; i < SDK_MINI * SDK_MINI; i++)
		board.square[i / SDK_MINI][i % SDK_MINI] =
		    (unsigned char)sdk_digit(record->puzzle.cells[i]);

	switch (move.verb) {
	case GET:
		error =
		    sdk_mini_value(&board, move.row, move.column, &move.number);
		if (error == SDK_MINI_OK)
			sdk_buffer_printf(
			    &job->out, "%c\n", " 123456789"[move.number]);
		break;
	case EMPTY:
		error = sdk_mini_is_empty(&board, move.row, move.column, yes);
		break;
	case COMPLETED:
		*yes = sdk_mini_completed(&board);
		break;
	case HINT:
		*yes = sdk_mini_hint(
		    &board, &move.row, &move.column, &move.number);
		if (*yes)
			sdk_buffer_printf(&job->out, "%d %d %d\n", move.row,
			    move.column, move.number);
		break;
	default:
		error = move.verb == PLACE
		    ? sdk_mini_place(&board, move.row, move.column, move.number)
		    : sdk_mini_remove(&board, move.row, move.column);
		if (error == SDK_MINI_OK)
			write_board(job, record, &board);
	}
	return error;
}

static void
refuse(struct cli_job *job, const struct sdk_record *record,
    enum sdk_mini_error error)
{
	char column[32];

	snprintf(column, sizeof column, "\t" SDK_REFUSED "%d", (int)error);
	sdk_record_put(
	    &job->out, record, record->puzzle.cells, sdk_span_of(column));
	sdk_batch_add_message(&job->batch, record->line, mini_message(error));
	job->status = sdk_status_worse(job->status, (int)error);
}

static void
answer(const struct cli_item *item)
{
	const struct move *move = item->context;
	struct cli_job *job = item->job;
	bool yes = true;

	if (item->record->status >= SDK_STATUS_FIRST_REFUSAL) {
		sdk_record_pass(&job->out, item->record);
		return;
	}

	enum sdk_mini_error error = move->error != SDK_MINI_OK
	    ? move->error
	    : apply(job, item->record, *move, &yes);

	if (error != SDK_MINI_OK)
		refuse(job, item->record, error);
	else if (!yes)
		job->status = sdk_status_worse(job->status, SDK_STATUS_NO);
}

static int
write_new_board(void)
{
	struct sdk_buffer out = { 0 };

	sdk_buffer_puts(&out, ".../.../...\n");
	cli_write(&out);
	sdk_buffer_free(&out);
	return SDK_STATUS_OK;
}

int
mini_verb(char *words[])
{
	struct move move = { NEW, 0, 0, 0, SDK_MINI_OK };
	int *operands[] = { &move.row, &move.column, &move.number };
	const struct cli_filter filter = { .answer = answer,
		.context = &move,
		.takes = CLI_ANY_SIZE,
		.read = { .size = SDK_MINI, .accepts_mini = true },
		.single_thread = true };
	const char *name = *words++;

	while (strcasecmp(verbs[move.verb].name, name) != 0)
		if (++move.verb == VERBS)
			cli_usage_error("unknown verb '%s'", name);
	for (int i = 0;
	     i < verbs[move.verb].operands && i < (int)SDK_LENGTH(operands);
	     i++, words++) {
		if (*words == NULL)
			cli_usage_error("%s takes %d numbers", name,
			    verbs[move.verb].operands);
		if (move.error == SDK_MINI_OK)
			move.error = sdk_mini_parse(*words, operands[i]);
	}
	cli_refuse_late_options(words);
	if (move.verb == NEW && *words != NULL)
		cli_usage_error("new takes no operand");
	return move.verb == NEW ? write_new_board()
	                        : cli_filter(&filter, words);
}
