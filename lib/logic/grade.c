#include "logic/grade.h"

#include "logic/clues/narrow.h"

/*
 * The stages are tried in this order, cheapest first. One with no technique
 * propagates those of its grade's conditions whose number of blanks is in its
 * range. Conditions with many blanks come late, since they rule out little.
 */
static const struct stage {
	enum sdk_grade grade;
	enum sdk_technique technique;
	int least_open, most_open;
	int row; /* its row of the workspace's `seen` */
} stages[] = {
	{ SDK_EASY, .technique = SDK_NAKED_SINGLE },
	{ SDK_EASY, .most_open = 2, .row = 0 },
	{ SDK_EASY, .technique = SDK_HIDDEN_SINGLE },
	{ SDK_EASY, .least_open = 3, .most_open = 3, .row = 1 },
	{ SDK_MEDIUM, .most_open = SDK_MAX_CELLS, .row = 2 },
	{ SDK_EASY, .least_open = 4, .most_open = SDK_MAX_CELLS, .row = 3 },
	{ SDK_MEDIUM, .technique = SDK_POINTING },
	{ SDK_MEDIUM, .technique = SDK_CLAIMING },
	{ SDK_MEDIUM, .technique = SDK_COMMON_PEER },
	{ SDK_MEDIUM, .technique = SDK_NAKED_PAIR },
	{ SDK_MEDIUM, .technique = SDK_HIDDEN_PAIR },
	{ SDK_HARD, .most_open = SDK_MAX_CELLS, .row = 4 },
	{ SDK_HARD, .technique = SDK_NAKED_TRIPLE },
	{ SDK_HARD, .technique = SDK_HIDDEN_TRIPLE },
	{ SDK_HARD, .technique = SDK_X_WING },
	{ SDK_HARD, .technique = SDK_SWORDFISH },
	{ SDK_HARD, .technique = SDK_XY_WING },

	/* These try every filling, which is slow and seldom helps. */
	{ SDK_EASY, .technique = SDK_CAGE_SUM },
	{ SDK_EASY, .technique = SDK_THERMOMETER },
	{ SDK_EASY, .technique = SDK_ONE_CLUE },
	{ SDK_MEDIUM, .technique = SDK_RULE_OF_45 },
	{ SDK_HARD, .technique = SDK_WIDE_RULE_OF_45 },
};

/* How many stages there are without those last five. */
enum { QUICK_STAGES = SDK_LENGTH(stages) - 5 };

/* The least grade that may use each kind of condition. */
static const enum sdk_grade condition_grade[SDK_TECHNIQUES] = {
	[SDK_CAGE_SUM] = SDK_EASY,
	[SDK_THERMOMETER] = SDK_EASY,
	[SDK_ONE_CLUE] = SDK_EASY,
	[SDK_RULE_OF_45] = SDK_MEDIUM,
	[SDK_WIDE_RULE_OF_45] = SDK_HARD,
};

/* The candidates that all the uses of one stage remove. */
struct losses {
	struct sdk_cell_set touched;
	sdk_digits gone[SDK_MAX_CELLS]; /* set only where touched */
};

static void
note_loss(struct losses *losses, int cell, sdk_digits gone)
{
	if (sdk_set_has(&losses->touched, cell))
		gone |= losses->gone[cell];
	sdk_set_add(&losses->touched, cell);
	losses->gone[cell] = gone;
}

static bool
gather(const struct sdk_step *step, void *context)
{
	const struct sdk_move *move = &step->move;

	if (move->fills)
		note_loss(context, move->cell, ~sdk_bit(move->digit));
	for (int i = 0; i < move->removed.count; i++)
		note_loss(
		    context, move->removed.cell[i], move->removed.digits[i]);
	return false;
}

/* Whether a condition is the stage's, and has changed since it was seen. */
static bool
is_due(const struct sdk_condition *condition, const struct stage *stage,
    const sdk_digits *candidates, const sdk_digits *seen)
{
	sdk_digits changes = 0;
	int open = 0;

	if (condition_grade[condition->technique] != stage->grade)
		return false;
	for (int i = 0; i < condition->count; i++) {
		changes |=
		    candidates[condition->cells[i]] ^ seen[condition->cells[i]];
		open += candidates[condition->cells[i]] != 0;
	}
	return changes != 0 && open >= stage->least_open &&
	    open <= stage->most_open;
}

/* Notes what a condition takes from its own cells. False if it cannot hold. */
static bool
propagate(struct sdk_clue_memory *memory, const struct sdk_board *board,
    const struct sdk_condition *condition, struct losses *losses)
{
	sdk_mask *masks = memory->masks;
	sdk_mask all = (sdk_mask)sdk_all_digits(board->topology->size);
	bool has_changed;

	for (int i = 0; i < condition->count; i++)
		masks[condition->cells[i]] =
		    (sdk_mask)sdk_board_allows(board, condition->cells[i]);

	bool holds =
	    sdk_condition_propagate(memory, condition, masks, &has_changed);

	for (int i = 0; i < condition->count; i++) {
		int cell = condition->cells[i];

		if (board->candidates[cell] & ~(sdk_digits)masks[cell])
			note_loss(losses, cell, ~(sdk_digits)masks[cell]);
		masks[cell] = all;
	}
	for (int cell = 0, cells = board->topology->cells;
	     has_changed && cell < cells; cell++)
		masks[cell] = all;
	return holds;
}

/* `seen` has the candidates as they were at the stage's last turn. */
static bool
propagate_due(struct sdk_clue_memory *memory, const struct sdk_board *board,
    const struct stage *stage, sdk_digits *seen, struct losses *losses)
{
	const struct sdk_topology *topology = board->topology;

	for (int i = 0; i < topology->condition_count; i++)
		if (is_due(&topology->conditions[i], stage, board->candidates,
		        seen) &&
		    !propagate(memory, board, &topology->conditions[i], losses))
			return false;
	memcpy(seen, board->candidates, (size_t)topology->cells * sizeof *seen);
	return true;
}

/* Makes the removals and fills any singles. False if a cell is left empty. */
static bool
play(struct losses *losses, struct sdk_board *board)
{
	sdk_cell cells[SDK_MAX_CELLS];

	for (int i = sdk_set_list(&losses->touched, cells); i-- > 0;) {
		int cell = cells[i];
		sdk_digits gone = board->candidates[cell] & losses->gone[cell];
		sdk_digits left = board->candidates[cell] ^ gone;

		if (left == 0)
			return false;
		if (sdk_bits_several(left))
			sdk_board_remove_all(board, cell, gone);
		else
			sdk_board_fill(board, cell, sdk_bits_first(left));
	}
	return true;
}

/* Whether a blank has no candidate, or a house has too few digits. */
static bool
lacks_candidates(const struct sdk_board *board)
{
	const struct sdk_topology *topology = board->topology;

	for (int cell = 0; cell < topology->cells; cell++)
		if (sdk_board_allows(board, cell) == 0)
			return true;
	for (int house = 0; house < topology->houses; house++)
		if (sdk_size_of(sdk_digits_in(board, house,
		        board->open[house])) < sdk_size_of(board->open[house]))
			return true;
	return false;
}

static bool
is_filled(const struct sdk_board *board, int cell)
{
	return cell != SDK_NO_CELL ? board->cells[cell] != '.'
	                           : board->unfilled == 0;
}

/* Tries the first `end` stages, and starts again after any progress. */
static enum sdk_progress
run_stages(struct sdk_deducer *deducer, struct sdk_board *board,
    enum sdk_grade grade, int cell, size_t end)
{
	sdk_digits(*seen)[SDK_MAX_CELLS] = deducer->workspace->seen;
	struct losses losses;
	struct sdk_step *step = &deducer->workspace->step;
	struct sdk_query query = { board, .is_on_scale = true, .step = step,
		.take = gather, .context = &losses };
	bool has_conditions = board->topology->condition_count > 0;

	sdk_step_clear(step);
	for (int row = 0; has_conditions && row < SDK_PROPAGATING_STAGES; row++)
		memset(seen[row], 0xff,
		    (size_t)board->topology->cells * sizeof **seen);
	for (size_t i = 0; !is_filled(board, cell);) {
		if (i == end)
			return SDK_STUCK;
		sdk_set_clear(&losses.touched, board->topology->grid);
		query.technique = stages[i].technique;
		if (stages[i].grade <= grade &&
		    query.technique != SDK_NO_TECHNIQUE)
			sdk_run_finder(deducer, &query);
		else if (stages[i].grade <= grade && has_conditions)
			query.is_broken = !propagate_due(deducer->clues, board,
			    &stages[i], seen[stages[i].row], &losses);
		if (sdk_set_is_empty(&losses.touched) && !query.is_broken)
			i++;
		else if (!query.is_broken && play(&losses, board))
			i = 0;
		else
			return SDK_CONTRADICTED;
	}
	return SDK_FILLED;
}

enum sdk_progress
sdk_deduce(struct sdk_deducer *deducer, struct sdk_board *board,
    enum sdk_grade grade, int cell)
{
	enum sdk_progress progress =
	    run_stages(deducer, board, grade, cell, SDK_LENGTH(stages));

	return progress == SDK_STUCK && lacks_candidates(board)
	    ? SDK_CONTRADICTED
	    : progress;
}

/*
 * Deriving every condition costs more than making most puzzles, so this first
 * rates with only the grade's conditions. That rating is exact if it is below
 * SDK_REQUIRED_DIGIT's, since no easier step needs a condition that medium
 * lacks.
 */
int
sdk_rate_graded(struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle,
    enum sdk_grade grade)
{
	int ceiling = sdk_least_rating(grade == SDK_EASY ? SDK_ONE_CLUE
	                                                 : SDK_REQUIRED_DIGIT) -
	    1;
	int tenths = grade == SDK_HARD
	    ? SDK_BEYOND
	    : sdk_ladder_rate(deducer, puzzle, ceiling).tenths;

	if (tenths <= ceiling)
		return tenths;
	if (grade == SDK_EASY)
		return sdk_least_rating(SDK_ONE_CLUE); /* its hardest step */
	return sdk_deducer_set_rules(deducer, puzzle->rules, SDK_NO_GRADE)
	    ? sdk_ladder_rate(deducer, puzzle, SDK_NO_CEILING).tenths
	    : 0;
}

bool
sdk_skill_fills(struct sdk_deducer *deducer, struct sdk_board *board,
    struct sdk_skill skill, int cell)
{
	struct sdk_step *step = &deducer->workspace->step;

	if (skill.grade != SDK_NO_GRADE)
		return run_stages(deducer, board, skill.grade, cell,
		           QUICK_STAGES) == SDK_FILLED;
	while (!is_filled(board, cell)) {
		if (!sdk_ladder_step(deducer, board, skill.ceiling, step) ||
		    sdk_rating_of(&step->kind) > skill.ceiling)
			return false;
		sdk_move_apply(&step->move, board);
	}
	return true;
}
