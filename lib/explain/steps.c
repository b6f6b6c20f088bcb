#include "explain/steps.h"

#include <stdlib.h>

#include "base/clock.h"
#include "explain/needs.h"
#include "logic/ladder.h"

struct explainer {
	struct sdk_transcript *transcript;
	const struct sdk_explain_options *options;
	const char *solution;
	struct sdk_board board; /* after the steps that were told */
	struct sdk_board ahead; /* after all that were found */
	struct sdk_step step;
	struct sdk_deducer deducer;
	struct sdk_proof proof;
};

/* A step on the way to the next digit. */
struct planned {
	struct sdk_cell_list removed;
	sdk_digits needs[SDK_MAX_CELLS];
	bool kept;
};

/* Reveals the first of the cells with the fewest candidates. */
static void
reveal_cell(struct explainer *e, const struct sdk_board *board)
{
	int best = 0, fewest = SDK_MAX_SIZE + 1;

	for (int cell = 0; cell < board->topology->cells; cell++) {
		int count = sdk_bits_count(board->candidates[cell]);

		if (count > 0 && count < fewest) {
			best = cell;
			fewest = count;
		}
	}
	sdk_step_clear(&e->step);
	e->step.kind.technique = SDK_REVEAL;
	sdk_cell_list_add_all(&e->step.cells, board, &best, 1);
	sdk_move_fill(&e->step.move, best, sdk_digit(e->solution[best]) - 1);
}

/* Returns false if memory fails, or time runs out. */
static bool
find_step(struct explainer *e, const struct sdk_board *board)
{
	bool found = e->options->for_players
	    ? sdk_players_step(&e->deducer, board, &e->step)
	    : sdk_ladder_step(&e->deducer, board, SDK_NO_CEILING, &e->step);

	if (!found)
		reveal_cell(e, board);
	e->deducer.gave_up = sdk_deadline_passed(e->deducer.deadline);
	return !e->deducer.gave_up && !e->deducer.failed && !e->proof.failed;
}

/* Writes a step, and returns whether it was the last one wanted. */
static bool
tell(const struct sdk_step *step, void *context)
{
	struct explainer *e = context;

	if (!e->proof.failed)
		sdk_transcript_step(e->transcript, step, &e->board);
	return e->transcript->steps >= e->options->steps;
}

static void
tell_all(struct explainer *e)
{
	while (e->board.unfilled > 0 && find_step(e, &e->board) &&
	    !tell(&e->step, e))
		sdk_move_apply(&e->step.move, &e->board);
}

/* Keeps the last step, and each that removes what a kept one needs gone. */
static void
keep_needed(struct planned *steps, size_t count, int cells)
{
	sdk_digits gone[SDK_MAX_CELLS] = { 0 };

	steps[count - 1].kept = true;
	for (struct planned *s = steps + count; s != steps;) {
		s--;
		for (int i = 0; i < s->removed.count; i++)
			s->kept |= (s->removed.digits[i] &
			               gone[s->removed.cell[i]]) != 0;
		for (int cell = 0; s->kept && cell < cells; cell++)
			gone[cell] |= s->needs[cell];
	}
}

/* Returns the steps up to the next digit, for the caller to free; or NULL. */
static struct planned *
plan(struct explainer *e)
{
	struct sdk_board *board = &e->ahead;
	struct planned *steps = NULL;

	sdk_board_copy(board, &e->board);
	for (size_t count = 0, room = 0; find_step(e, board);) {
		struct planned *grown =
		    sdk_array_grow(steps, &room, count + 1, sizeof *steps);

		e->deducer.failed |= grown == NULL;
		if (grown == NULL)
			break;
		steps = grown;

		struct planned *planned =
		    memset(&steps[count++], 0, sizeof *planned);

		sdk_step_needs(&e->step, board->topology, planned->needs);
		if (e->step.move.fills) {
			keep_needed(steps, count, board->topology->cells);
			return steps;
		}
		planned->removed = e->step.move.removed;
		sdk_move_apply(&e->step.move, board);
	}
	free(steps);
	return NULL;
}

/* The steps are found a second time, so that their proofs need not be kept. */
static void
tell_next_digit(struct explainer *e)
{
	struct planned *steps = plan(e);
	struct sdk_board *board = &e->ahead;

	sdk_board_copy(board, &e->board);
	for (size_t i = 0; steps != NULL && find_step(e, board); i++) {
		sdk_move_apply(&e->step.move, board);
		if (!steps[i].kept)
			continue;
		if (tell(&e->step, e) || e->step.move.fills)
			break;
		sdk_move_apply(&e->step.move, &e->board);
	}
	free(steps);
}

static void
tell_uses(struct explainer *e)
{
	sdk_each_use(
	    &e->deducer, &e->board, e->options->only, &e->step, tell, e);
	e->deducer.gave_up = sdk_deadline_passed(e->deducer.deadline);
	if (e->transcript->steps == 0 && !e->deducer.gave_up)
		sdk_transcript_remark(
		    e->transcript, "No use of that technique was found.");
}

static void
tell_from(struct explainer *e, const struct sdk_puzzle *puzzle)
{
	sdk_board_start(&e->board, e->deducer.topology, puzzle);
	if (e->board.unfilled == 0)
		sdk_transcript_remark(
		    e->transcript, "The grid is already solved.");
	else if (e->options->only != SDK_NO_TECHNIQUE)
		tell_uses(e);
	else if (e->options->to_next_digit)
		tell_next_digit(e);
	else
		tell_all(e);
}

bool
sdk_tell_steps(struct sdk_transcript *transcript,
    const struct sdk_explain_options *options, const struct sdk_puzzle *puzzle,
    const char *solution, double deadline)
{
	struct explainer *e = calloc(1, sizeof *e);

	transcript->out->failed |= e == NULL;
	if (e == NULL)
		return true;
	e->transcript = transcript;
	e->options = options;
	e->solution = solution;
	e->deducer.deadline = deadline;
	e->step.proof = &e->proof;
	if (sdk_deducer_set_rules(&e->deducer, puzzle->rules, SDK_NO_GRADE))
		tell_from(e, puzzle);
	transcript->out->failed |= e->deducer.failed || e->proof.failed;

	bool gave_up = e->deducer.gave_up;

	sdk_deducer_free(&e->deducer);
	free(e->proof.link);
	free(e);
	return !gave_up;
}
