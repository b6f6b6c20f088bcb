#include "solve/coach.h"

#include "logic/words/notation.h"
#include "solve/solve.h"
#include "solve/suspects.h"

enum { CELLS = SDK_CLASSIC_CELLS };

/* Whether the grid keeps most of the givens, unlike a disguise of them. */
static bool
follows(const char *cells, const char *givens)
{
	int kept = 0, lost = 0;

	for (int cell = 0; cell < CELLS; cell++) {
		kept += givens[cell] != '.' && cells[cell] == givens[cell];
		lost += givens[cell] != '.' && cells[cell] != givens[cell];
	}
	return kept > 3 * lost;
}

const char *
sdk_game_givens(const struct sdk_record *record, const struct sdk_task *task)
{
	const char *cells = record->puzzle.cells, *givens = record->partner;

	if (sdk_record_position(record) != NULL)
		return sdk_record_pair(record).puzzle;
	if (givens == NULL || sdk_is_full(sdk_square_grid(SDK_CLASSIC), givens))
		return NULL;

	/* The player has filled the grid, or has changed a given. */
	int blanks = sdk_count_blanks(sdk_square_grid(SDK_CLASSIC), cells);
	bool played = blanks > 0
	    ? task->count == 0 ||
	        sdk_count_blanks(sdk_square_grid(SDK_CLASSIC), givens) > blanks
	    : task->count == 1 && memcmp(cells, task->solution, CELLS) != 0;

	return played && follows(cells, givens) ? givens : NULL;
}

/* Puts one cell right, and words that. A wrong entry's answer stays secret. */
static void
correct_cell(struct sdk_transcript *t, struct sdk_played *game, int cell,
    char given, char answer)
{
	int entry = sdk_digit(game->cells[cell]) - 1;
	int digit = sdk_digit(answer) - 1;
	sdk_digits mark = sdk_symbol_set(answer);

	if (given != '.' && game->cells[cell] != given) {
		sdk_say(&t->move, "%c=%d", cell, digit);
		sdk_say(&t->reason, "the puzzle gives %d in %c; put it back",
		    digit, cell);
		game->cells[cell] = given;
		game->marks[cell] = mark;
	} else if (entry >= 0 && entry != digit) {
		sdk_say(&t->move, "%c<>%d", cell, entry);
		sdk_say(&t->reason, "the %d in %c is wrong; take it out", entry,
		    cell);
		game->cells[cell] = '.';
		game->marks[cell] = SDK_EVERY;
	} else if ((game->marks[cell] & mark) == 0) {
		sdk_say(&t->move, "%c+%d", cell, digit);
		sdk_say(&t->reason,
		    "the mark %d is missing from %c; put it back", digit, cell);
		game->marks[cell] |= mark;
	}
}

/* Tells of each mistake, and returns whether there was one. */
static bool
correct(struct sdk_transcript *t, struct sdk_played *game, const char *givens,
    const char *solution)
{
	bool erred = false;

	for (int cell = 0; cell < CELLS; cell++) {
		struct sdk_played before = *game;

		correct_cell(t, game, cell, givens[cell], solution[cell]);
		if (t->move.len > 0) {
			sdk_transcript_mistake(t, &before, game);
			erred = true;
		}
	}
	return erred;
}

static enum sdk_verdict
coach_game(struct sdk_transcript *t, const struct sdk_explain_options *options,
    const struct sdk_puzzle *played, const struct sdk_task *set)
{
	struct sdk_played game;
	const struct sdk_puzzle puzzle = { played->rules, game.cells,
		game.marks };

	memcpy(game.cells, played->cells, CELLS);
	for (int cell = 0; cell < CELLS; cell++) {
		game.marks[cell] =
		    played->marks != NULL ? played->marks[cell] : SDK_EVERY;
		if (game.cells[cell] != '.' &&
		    (game.marks[cell] & sdk_symbol_set(game.cells[cell])) != 0)
			game.marks[cell] = sdk_symbol_set(game.cells[cell]);
	}

	bool erred = correct(t, &game, set->puzzle.cells, set->solution);

	if (!t->move.failed)
		sdk_tell_steps(t, options, &puzzle, set->solution);
	return erred ? SDK_VERDICT_UNSOLVABLE : SDK_VERDICT_UNIQUE;
}

static const char *
solutions_in_words(int count)
{
	return count == 1 ? "is one solution" : "are several solutions";
}

static void
say_suspects(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    bool are_givens, enum sdk_level level)
{
	struct sdk_suspects suspects;

	if (!sdk_find_suspects(&suspects, puzzle, level)) {
		out->failed = true;
		return;
	}
	if (suspects.without_marks > 0) {
		sdk_buffer_printf(out,
		    "unsolvable: a mark may be missing.\n"
		    "Without the marks there %s.",
		    solutions_in_words(suspects.without_marks));
		return;
	}
	sdk_buffer_puts(out,
	    are_givens
	        ? "unsolvable: the puzzle itself is at fault, so a given may "
	          "be mistyped."
	        : "unsolvable: a digit may be mistyped or misplayed.");

	size_t before = out->len;

	for (int cell = 0; cell < CELLS; cell++)
		if (suspects.without_cell[cell] > 0)
			sdk_buffer_printf(out,
			    "\nWithout the %c in r%dc%d there %s.",
			    puzzle->cells[cell], cell / SDK_CLASSIC + 1,
			    cell % SDK_CLASSIC + 1,
			    solutions_in_words(suspects.without_cell[cell]));
	if (out->len == before)
		sdk_buffer_puts(
		    out, "\nNo one digit is to blame: at least two are wrong.");
	if (!are_givens)
		sdk_buffer_puts(out,
		    "\nTo check a game, give the puzzle after it, with a tab "
		    "between.");
}

static enum sdk_verdict
coach(struct sdk_transcript *t, const struct sdk_explain_options *options,
    const struct sdk_task *task, enum sdk_level level)
{
	const struct sdk_goal goal = { .limit = 2, .level = level };
	const char *givens = sdk_game_givens(t->record, task);
	const char *position = sdk_record_position(t->record);
	struct sdk_puzzle game = t->record->puzzle;
	const struct sdk_puzzle *played =
	    givens != NULL ? &game : &task->puzzle;
	char solution[CELLS];

	if (position != NULL)
		game.cells = position;
	sdk_transcript_begin(
	    t, position != NULL ? position : task->puzzle.cells);

	/* The puzzle as it was set, as far as we know: before any marks. */
	struct sdk_task set = { .solution = solution,
		.puzzle = { played->rules,
		    givens != NULL ? givens : played->cells, NULL } };

	if (givens != NULL || task->count == 0) {
		t->out->failed |= !sdk_solve_batch(&set, 1, &goal);
		if (set.count == 1)
			return coach_game(t, options, played, &set);
	}
	if (task->count == 1) {
		sdk_tell_steps(t, options, &task->puzzle, task->solution);
		return SDK_VERDICT_UNIQUE;
	}

	enum sdk_verdict verdict = sdk_task_verdict(task, 2);

	if (task->count > 1 || (givens != NULL && set.count > 1))
		sdk_buffer_puts(&t->reason,
		    task->count > 1
		        ? "multiple: there is more than one solution, so a "
		          "given may be missing."
		        : "unsolvable: a move is wrong, but the puzzle itself "
		          "has several solutions, so a given may be missing.");
	else
		say_suspects(&t->reason, givens != NULL ? &set.puzzle : played,
		    givens != NULL, level);
	sdk_transcript_verdict(t, verdict);
	return verdict;
}

enum sdk_verdict
sdk_coach(struct sdk_transcript *transcript,
    const struct sdk_explain_options *options, const struct sdk_task *task,
    enum sdk_level level)
{
	enum sdk_verdict verdict = coach(transcript, options, task, level);

	sdk_transcript_end(transcript);
	return verdict;
}
