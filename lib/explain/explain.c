#include "explain/explain.h"

#include "base/clock.h"
#include "explain/unsolvable.h"
#include "logic/ladder.h"
#include "model/lower/lower.h"
#include "solve/solve.h"

struct session {
	struct sdk_transcript *transcript;
	const struct sdk_explain_options *options;
	enum sdk_simd_level level;
	double deadline;
};

/* Whether the grid keeps over 3/4 of the givens, as no shuffled copy would. */
static bool
follows(const struct sdk_grid *grid, const char *cells, const char *givens)
{
	int kept = 0, lost = 0;

	for (int cell = 0; cell < grid->cells; cell++) {
		kept += givens[cell] != '.' && cells[cell] == givens[cell];
		lost += givens[cell] != '.' && cells[cell] != givens[cell];
	}

	/* A killer may have no givens to keep. */
	return lost == 0 || kept > 3 * lost;
}

const char *
sdk_game_givens(const struct sdk_record *record, const struct sdk_task *task)
{
	const struct sdk_grid *grid = sdk_record_grid(record);
	const char *cells = record->puzzle.cells, *givens = record->partner;

	if (sdk_record_position(record) != NULL)
		return sdk_record_pair(record).puzzle;
	if (!sdk_partner_has_blanks(record))
		return NULL;

	/* The player has filled the grid, or has changed a given. */
	int blanks = sdk_count_blanks(grid, cells);
	bool played = blanks > 0
	    ? task->count == 0 || sdk_count_blanks(grid, givens) > blanks
	    : task->count == 1 &&
	        memcmp(cells, task->solution, (size_t)grid->cells) != 0;

	return played && follows(grid, cells, givens) ? givens : NULL;
}

/* Corrects one cell, and says how, without revealing a wrong entry's answer. */
static void
correct_cell(
    struct sdk_transcript *t, struct sdk_played *game, int cell, char answer)
{
	const struct sdk_grid *grid = sdk_record_grid(t->record);
	const struct sdk_cell_name name = sdk_cell_name(grid, cell);
	char entry = sdk_spelling(grid, sdk_digit(game->cells[cell]));
	char digit = sdk_spelling(grid, sdk_digit(answer));
	sdk_digits mark = sdk_symbol_set(answer);

	if (t->givens[cell] != '.' && entry != digit) {
		sdk_buffer_printf(&t->move, "%s=%c", name.text, digit);
		sdk_buffer_printf(&t->reason,
		    "the puzzle gives %c in %s; put it back", digit, name.text);
		game->cells[cell] = answer;
		game->marks[cell] = mark;
	} else if (entry != '.' && entry != digit) {
		sdk_buffer_printf(&t->move, "%s<>%c", name.text, entry);
		sdk_buffer_printf(&t->reason,
		    "the %c in %s is wrong; take it out", entry, name.text);
		game->cells[cell] = '.';
		game->marks[cell] = sdk_all_digits(grid->size);
	} else if ((game->marks[cell] & mark) == 0) {
		sdk_buffer_printf(&t->move, "%s+%c", name.text, digit);
		sdk_buffer_printf(&t->reason,
		    "the mark %c is missing from %s; put it back", digit,
		    name.text);
		game->marks[cell] |= mark;
	}
}

/* Reports each mistake, and returns whether there was one. */
static bool
correct(struct sdk_transcript *t, struct sdk_played *game, const char *solution)
{
	struct sdk_played before = *game;
	bool erred = false;

	for (int cell = 0; cell < sdk_record_grid(t->record)->cells; cell++) {
		correct_cell(t, game, cell, solution[cell]);
		if (t->move.len > 0) {
			sdk_transcript_mistake(t, &before, game);
			before = *game;
			erred = true;
		}
	}
	return erred;
}

/* Ends with a verdict in place of steps, or of the rest of them. */
static enum sdk_verdict
stop(const struct session *c, enum sdk_verdict verdict, const char *why)
{
	sdk_buffer_printf(
	    &c->transcript->reason, "%s: %s.", sdk_verdict_word(verdict), why);
	sdk_transcript_verdict(c->transcript, verdict);
	return verdict;
}

static enum sdk_verdict
give_up(const struct session *c)
{
	return stop(c, SDK_VERDICT_GAVE_UP,
	    sdk_deadline_passed(c->deadline) ? "time ran out"
	                                     : "the rules are too large");
}

/* The solver does not say why it gave up, so this rebuilds the model to see. */
static enum sdk_verdict
give_up_unsolved(const struct session *c, const struct sdk_rules *rules)
{
	if (c->deadline <= 0)
		return give_up(c);

	struct sdk_model *model = sdk_model_new(rules, c->deadline);
	bool is_cut_short = model != NULL && model->is_cut_short;

	c->transcript->out->failed |= model == NULL;
	sdk_model_free(model);
	return is_cut_short ? give_up(c)
	                    : stop(c, SDK_VERDICT_GAVE_UP, "time ran out");
}

static enum sdk_verdict
tell_steps(const struct session *c, const struct sdk_puzzle *puzzle,
    const char *solution)
{
	enum sdk_technique only = c->options->only;

	if (only != SDK_NO_TECHNIQUE &&
	    !sdk_technique_suits(only, puzzle->rules))
		sdk_transcript_remark(c->transcript,
		    sdk_technique_suits(only, &sdk_plain_rules[SDK_CLASSIC])
		        ? "That technique is only for a classic 9x9."
		        : "That technique is only for other kinds of puzzle.");
	else if (!sdk_tell_steps(
	             c->transcript, c->options, puzzle, solution, c->deadline))
		return give_up(c);
	return SDK_VERDICT_UNIQUE;
}

static enum sdk_verdict
explain_game(const struct session *c, const struct sdk_puzzle *played,
    const char *solution)
{
	const struct sdk_grid *grid = &played->rules->grid;
	struct sdk_played game = { .cells = "" };
	const struct sdk_puzzle puzzle = { played->rules, game.cells,
		game.marks };

	for (int cell = 0; cell < grid->cells; cell++) {
		sdk_digits allowed = sdk_puzzle_allows(played, cell);

		game.cells[cell] = played->cells[cell];
		game.marks[cell] = allowed != 0 || played->marks == NULL
		    ? allowed
		    : played->marks[cell];
	}

	bool erred = correct(c->transcript, &game, solution);
	enum sdk_verdict verdict = c->transcript->move.failed
	    ? SDK_VERDICT_UNIQUE
	    : tell_steps(c, &puzzle, solution);

	return erred && verdict == SDK_VERDICT_UNIQUE ? SDK_VERDICT_UNSOLVABLE
	                                              : verdict;
}

static enum sdk_verdict
explain_task(const struct session *c, const struct sdk_task *task)
{
	struct sdk_transcript *t = c->transcript;
	const char *givens = sdk_game_givens(t->record, task);
	const char *position = sdk_record_position(t->record);
	bool is_game = givens != NULL;
	struct sdk_puzzle played = is_game ? t->record->puzzle : task->puzzle;
	char solution[SDK_MAX_CELLS];

	if (position != NULL)
		played.cells = position;
	t->givens = is_game ? givens : played.cells;
	sdk_transcript_begin(
	    t, position != NULL ? position : task->puzzle.cells);
	if (task->gave_up)
		return give_up_unsolved(c, played.rules);

	/* The puzzle as it was set, as far as we know: before any marks. */
	struct sdk_task set = { { played.rules, t->givens, NULL },
		.solution = solution };
	const struct sdk_goal goal = {
		.limit = 2, .level = c->level, .seconds = c->options->seconds
	};

	if (is_game || (task->count == 0 && played.marks != NULL))
		t->out->failed |= !sdk_solve_batch(&set, 1, &goal);
	if (set.gave_up)
		return give_up(c);
	if (set.count == 1)
		return explain_game(c, &played, solution);
	if (task->count == 1)
		return tell_steps(c, &task->puzzle, task->solution);
	if (task->count > 1)
		return stop(c, SDK_VERDICT_MULTIPLE,
		    "there is more than one solution, so a given may be "
		    "missing");
	if (set.count > 1)
		return stop(c, SDK_VERDICT_UNSOLVABLE,
		    is_game ? "a move is wrong, but the puzzle itself has "
		              "several solutions, so a given may be missing"
		            : "a mark may be missing.\n"
		              "Without the marks there are several solutions");
	sdk_say_why_unsolvable(&t->reason, is_game ? &set.puzzle : &played,
	    is_game, c->level, c->deadline);
	sdk_transcript_verdict(t, SDK_VERDICT_UNSOLVABLE);
	return SDK_VERDICT_UNSOLVABLE;
}

enum sdk_verdict
sdk_explain_record(struct sdk_transcript *transcript,
    const struct sdk_explain_options *options, const struct sdk_task *task,
    enum sdk_simd_level level)
{
	const struct session c = { transcript, options, level,
		sdk_deadline_in(options->seconds) };
	enum sdk_verdict verdict = explain_task(&c, task);

	sdk_transcript_end(transcript);
	return verdict;
}
