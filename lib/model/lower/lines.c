/* The rules that read a line from end to end, and so come to automata. */
#include "model/lower/lowerers.h"
#include "model/machine.h"
#include "model/sums.h"

static const struct sdk_memory blank_memory = { 0 };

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

/* The stage counts the cells, and the total those that are seen. */
static bool
read_skyscraper(
    const struct sdk_machine *m, struct sdk_memory *memory, int value)
{
	if (value == memory->high && value > 0)
		return false;
	if (value > memory->high) {
		memory->high = (int16_t)value;
		memory->total++;
	}
	memory->stage++;

	/* The cells differ, so the tallest of k is at least the k-th digit. */
	return memory->stage <= m->length && memory->total <= m->number &&
	    memory->high >= sdk_value(m->grid, memory->stage);
}

static bool
sees_enough(const struct sdk_machine *m, struct sdk_memory memory)
{
	return memory.stage == m->length && memory.total == m->number;
}

void
sdk_lower_skyscraper(struct sdk_model *model, const struct sdk_clue *clue)
{
	sdk_constrain_machine(model,
	    (struct sdk_machine){ read_skyscraper, sees_enough, clue->value,
	        .length = clue->count },
	    &blank_memory, 1, clue->cells, clue->count);
}

enum { UNFINISHED, FINISHED };

static bool
is_finished(const struct sdk_machine *m, struct sdk_memory memory)
{
	(void)m;
	return memory.stage == FINISHED;
}

/* The cells differ, so the clue's value stands only at the first fall. */
static bool
read_hidden_skyscraper(
    const struct sdk_machine *m, struct sdk_memory *memory, int value)
{
	bool falls = memory->stage == UNFINISHED && value < memory->high;

	if (falls)
		*memory = (struct sdk_memory){ .stage = FINISHED };
	else if (memory->stage == UNFINISHED)
		memory->high = (int16_t)value;
	return falls == (value == m->number);
}

void
sdk_lower_hidden_skyscraper(
    struct sdk_model *model, const struct sdk_clue *clue)
{
	sdk_constrain_machine(model,
	    (struct sdk_machine){
	        read_hidden_skyscraper, is_finished, .number = clue->value },
	    &blank_memory, 1, clue->cells, clue->count);
}

/* The total is of the run in hand, and `low` what that was at the start. */
static bool
read_sum_line(const struct sdk_machine *m, struct sdk_memory *memory, int value)
{
	int total = memory->total + value;

	memory->total = (int16_t)(total % m->number);
	if (value > 0)
		memory->stage = FINISHED;
	return total <= m->number;
}

static bool
closes_runs(const struct sdk_machine *m, struct sdk_memory memory)
{
	return is_finished(m, memory) && memory.total == memory.low;
}

/* A loop may start anywhere in a run. Its length only tells it from a line. */
void
sdk_lower_sum_line(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_memory starts[SDK_MOST_RUN_TOTAL];
	int count = clue->is_loop ? clue->value : 1;

	for (int i = 0; i < count; i++)
		starts[i] = (struct sdk_memory){ .low = (int16_t)i,
			.total = (int16_t)i };
	sdk_constrain_machine(model,
	    (struct sdk_machine){ read_sum_line, closes_runs, clue->value,
	        .length = clue->is_loop },
	    starts, count, clue->cells, clue->count);
}

/* It reads the two ends first. The total counts those. */
static bool
read_lockout(const struct sdk_machine *m, struct sdk_memory *memory, int value)
{
	if (memory->stage == FINISHED)
		return value < memory->low || value > memory->high;
	if (memory->total == 0 || value < memory->low)
		memory->low = (int16_t)value;
	if (value > memory->high)
		memory->high = (int16_t)value;
	if (++memory->total < 2)
		return true;
	memory->stage = FINISHED;
	return memory->high - memory->low >= m->number;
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
	    &blank_memory, 1, cells, clue->count);
}

/* Which of a lunchbox's *crusts*, its least and greatest, have been read. */
enum { LOW_CRUST = 1, HIGH_CRUST = 2, BOTH_CRUSTS = 3 };

static bool
read_lunchbox(const struct sdk_machine *m, struct sdk_memory *memory, int value)
{
	int crust = value == memory->low ? LOW_CRUST
	    : value == memory->high      ? HIGH_CRUST
	                                 : 0;
	int most =
	    (memory->high - memory->low - 1) * (memory->high + memory->low) / 2;

	if (value < memory->low || value > memory->high ||
	    (memory->stage & crust) || m->number > most)
		return false;
	memory->stage = (int16_t)(memory->stage | crust);
	if (crust == 0 && memory->stage != 0 && memory->stage != BOTH_CRUSTS)
		memory->total = (int16_t)(memory->total + value);
	return memory->total <= m->number;
}

static bool
is_packed(const struct sdk_machine *m, struct sdk_memory memory)
{
	return memory.stage == BOTH_CRUSTS && memory.total == m->number;
}

/* In a house the crusts are known. Else it starts from each guess at them. */
void
sdk_lower_lunchbox(struct sdk_model *model, const struct sdk_clue *clue)
{
	struct sdk_memory starts[SDK_MAX_VARIANT_SIZE * SDK_MAX_VARIANT_SIZE];
	int count = 0;

	if (clue->count == 1) {
		if (clue->value != 0)
			sdk_constrain_impossible(model);
		return;
	}
	if (clue->count == model->size &&
	    sdk_are_all_peers(model, clue->cells, clue->count)) {
		sdk_constrain_sandwich(model, clue->cells, clue->value);
		return;
	}
	for (int low = 1; low <= model->size; low++)
		for (int high = low + clue->count - 1; high <= model->size;
		     high++)
			starts[count++] = (struct sdk_memory){
				.low = (int16_t)sdk_value(model->grid, low),
				.high = (int16_t)sdk_value(model->grid, high)
			};
	sdk_constrain_machine(model,
	    (struct sdk_machine){
	        read_lunchbox, is_packed, clue->value, .length = clue->count },
	    starts, count, clue->cells, clue->count);
}

enum { CONTENT, UNDER_A_ONE, OWING_A_NINE };

static bool
read_flatmates(
    const struct sdk_machine *m, struct sdk_memory *memory, int value)
{
	int before = memory->stage;

	(void)m;
	memory->stage = value == 1                ? UNDER_A_ONE
	    : value == 5 && before != UNDER_A_ONE ? OWING_A_NINE
	                                          : CONTENT;
	return before != OWING_A_NINE || value == 9;
}

static bool
owes_nothing(const struct sdk_machine *m, struct sdk_memory memory)
{
	(void)m;
	return memory.stage != OWING_A_NINE;
}

/* Down the board, from each cell that has none above it. */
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
		        .read = read_flatmates, .accepts = owes_nothing },
		    &blank_memory, 1, column, count);
	}
}
