/* The game as a filter: one verb, applied to every board that comes in. */
#include <stdio.h>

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

const char *
mini_message(enum sdk_mini_error error)
{
	static const char *const messages[] = {
		"That is not a whole number!",
		"The row must be 0, 1 or 2!",
		"The column must be 0, 1 or 2!",
		"The number must be from 1 to 9!",
		"That square is already taken!",
		"That square is already empty!",
		"You have already used that number!",
		"That would give an illegal total for that row!",
		"That would give an illegal total for that column!",
	};

	return messages[error - SDK_MINI_NOT_WHOLE];
}

static void
write_board(struct sdk_job *job, const struct sdk_record *record,
    const struct sdk_mini *board)
{
	char cells[SDK_MAX_CELLS];

	for (int i = 0; i < SDK_MINI * SDK_MINI; i++)
		cells[i] =
		    sdk_symbol(board->square[i / SDK_MINI][i % SDK_MINI]);
	sdk_record_put(&job->out, record, cells, SDK_NO_TEXT);
}

/* Writes the verb's output, unless it is refused. A question sets *yes. */
static enum sdk_mini_error
apply(struct sdk_job *job, const struct sdk_record *record, struct move move,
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
refuse(struct sdk_job *job, const struct sdk_record *record,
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
answer(const struct sdk_request *request)
{
	const struct move *move = request->context;
	struct sdk_job *job = request->job;
	bool yes = true;

	if (request->record->status >= SDK_STATUS_FIRST_REFUSAL) {
		sdk_record_pass(&job->out, request->record);
		return;
	}

	enum sdk_mini_error error = move->error != SDK_MINI_OK
	    ? move->error
	    : apply(job, request->record, *move, &yes);

	if (error != SDK_MINI_OK)
		refuse(job, request->record, error);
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
	const struct sdk_filter filter = { .answer = answer,
		.context = &move,
		.unsupported = SDK_PENCIL_MARKS | SDK_VARIANT_RULES,
		.name = "sdk-mini",
		.read = { .size = SDK_MINI, .accepts_mini = true },
		.single_thread = true };
	const char *name = *words++;

	while (!sdk_same_word(verbs[move.verb].name, name))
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
