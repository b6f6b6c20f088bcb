/* Rules that read a line from end to end. Most are state machines. */
#include "model/lower/lowerers.h"
#include "model/machine.h"
#include "model/sums.h"

static const struct sdk_machine_state initial_state = { 0 };

void
sdk_lower_automaton(struct sdk_model *model, const struct sdk_clue *clue)
{
	sdk_cell word[2 * SDK_MAX_CELLS];
	int length = 0;

	for (int i = 0, next = 0; i <= clue->count; i++) {
		for (; next < clue->number_count && clue->numbers[next] == i;
		     next++)
			word[length++] = SDK_BREAK;
		if (i < clue->count)
			word[length++] = clue->cells[i];
	}
	sdk_constrain_word(model, &clue->custom->automaton, word, length);
}

/* `stage` counts the cells, `total` those seen, and `high` is the tallest. */
static bool
read_skyscraper(
    const struct sdk_machine *m, struct sdk_machine_state *state, int value)
{
	if (value == state->high && value > 0)
		return false;
	if (value > state->high) {
		state->high = (int16_t)value;
		state->total++;
	}
	state->stage++;

	/* The cells differ, so the tallest of k is at least the k-th digit. */
	return state->stage <= m->length && state->total <= m->number &&
	    state->high >= sdk_value(m->grid, state->stage);
}

static bool
sees_enough(const struct sdk_machine *m, struct sdk_machine_state state)
{
	return state.stage == m->length && state.total == m->number;
}

void
sdk_lower_skyscraper(struct sdk_model *model, const struct sdk_clue *clue)
{
	sdk_constrain_machine(model,
	    (struct sdk_machine){ read_skyscraper, sees_enough, clue->value,
	        .length = clue->count },
	    &initial_state, 1, clue->cells, clue->count);
}

enum { UNFINISHED, FINISHED };

static bool
is_finished(const struct sdk_machine *m, struct sdk_machine_state state)
{
	(void)m;
	return state.stage == FINISHED;
}

/* The clue's value must be the first that is lower than one before it. */
static bool
read_hidden_skyscraper(
    const struct sdk_machine *m, struct sdk_machine_state *state, int value)
{
	bool falls = state->stage == UNFINISHED && value < state->high;

	if (falls)
		*state = (struct sdk_machine_state){ .stage = FINISHED };
	else if (state->stage == UNFINISHED)
		state->high = (int16_t)value;
	return falls == (value == m->number);
}

void
sdk_lower_hidden_skyscraper(
    struct sdk_model *model, const struct sdk_clue *clue)
{
	sdk_constrain_machine(model,
	    (struct sdk_machine){
	        read_hidden_skyscraper, is_finished, .number = clue->value },
	    &initial_state, 1, clue->cells, clue->count);
}

/* `total` is the sum of the current run, and `low` what it started from. */
static bool
read_sum_line(
    const struct sdk_machine *m, struct sdk_machine_state *state, int value)
{
	int total = state->total + value;

	state->total = (int16_t)(total % m->number);
	if (value > 0)
		state->stage = FINISHED;
	return total <= m->number;
}

static bool
closes_runs(const struct sdk_machine *m, struct sdk_machine_state state)
{
	return is_finished(m, state) && state.total == state.low;
}

/*
 * A loop may start in the middle of a run, so there is a start for each total.
 * `length` only keeps loops and open lines from sharing an automaton.
 */
void
sdk_lower_sum_line(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_machine_state starts[SDK_MOST_RUN_TOTAL];
	int count = clue->is_loop ? clue->value : 1;

	for (int i = 0; i < count; i++)
		starts[i] = (struct sdk_machine_state){ .low = (int16_t)i,
			.total = (int16_t)i };
	sdk_constrain_machine(model,
	    (struct sdk_machine){ read_sum_line, closes_runs, clue->value,
	        .length = clue->is_loop },
	    starts, count, clue->cells, clue->count);
}

/* The two ends come first, and `total` counts them. */
static bool
read_lockout(
    const struct sdk_machine *m, struct sdk_machine_state *state, int value)
{
	if (state->stage == FINISHED)
		return value < state->low || value > state->high;
	if (state->total == 0 || value < state->low)
		state->low = (int16_t)value;
	if (value > state->high)
		state->high = (int16_t)value;
	if (++state->total < 2)
		return true;
	state->stage = FINISHED;
	return state->high - state->low >= m->number;
}

void
sdk_lower_lockout(struct sdk_model *model, const struct sdk_clue *clue)
{
	sdk_cell cells[SDK_MAX_CELLS];

	cells[0] = clue->cells[clue->count - 1];
	memcpy(
	    cells + 1, clue->cells, (size_t)(clue->count - 1) * sizeof *cells);
	sdk_constrain_machine(model,
	    (struct sdk_machine){
	        read_lockout, is_finished, .number = clue->value },
	    &initial_state, 1, cells, clue->count);
}

/* A single cell is both crusts, with nothing between them. */
void
sdk_lower_lunchbox(struct sdk_model *model, const struct sdk_clue *clue)
{
	if (clue->count > 1 && clue->count <= model->size)
		sdk_constrain_sandwich(
		    model, clue->cells, clue->count, clue->value);
	else if (clue->count > 1 || clue->value != 0)
		sdk_constrain_impossible(model);
}

enum { FREE, UNDER_A_ONE, NEEDS_A_NINE };

static bool
read_flatmates(
    const struct sdk_machine *m, struct sdk_machine_state *state, int value)
{
	int before = state->stage;

	(void)m;
	state->stage = value == 1                 ? UNDER_A_ONE
	    : value == 5 && before != UNDER_A_ONE ? NEEDS_A_NINE
	                                          : FREE;
	return before != NEEDS_A_NINE || value == 9;
}

static bool
needs_nothing(const struct sdk_machine *m, struct sdk_machine_state state)
{
	(void)m;
	return state.stage != NEEDS_A_NINE;
}

/* Each column is a line, from a cell that has none above it. */
void
sdk_lower_flatmates(struct sdk_model *model, const struct sdk_clue *clue)
{
	(void)clue;
	for (int top = 0; top < model->grid->main_cells; top++) {
		sdk_cell column[SDK_MAX_SIDE];
		int count = 0;

		if (sdk_cell_beside(model->grid, top, -1, 0) != SDK_NO_CELL)
			continue;
		for (int cell = top; cell != SDK_NO_CELL;
		     cell = sdk_cell_beside(model->grid, cell, 1, 0))
			column[count++] = (sdk_cell)cell;
		sdk_constrain_machine(model,
		    (struct sdk_machine){
		        .read = read_flatmates, .accepts = needs_nothing },
		    &initial_state, 1, column, count);
	}
}
