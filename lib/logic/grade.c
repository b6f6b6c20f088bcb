#include "logic/grade.h"

#include "logic/clues/memory.h"

/*
 * Cheapest first. A rung with no technique propagates those of its grade's
 * statements that have so many open cells. The more, the less they say.
 */
static const struct rung {
	enum sdk_grade grade;
	enum sdk_technique technique;
	int least_open, most_open;
	int row; /* of the bench, for the candidates that it last saw */
} rungs[] = {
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

	/* These try every filling, which is slow and seldom adds anything. */
	{ SDK_EASY, .technique = SDK_CAGE_SUM },
	{ SDK_EASY, .technique = SDK_THERMOMETER },
	{ SDK_EASY, .technique = SDK_ONE_CLUE },
	{ SDK_MEDIUM, .technique = SDK_RULE_OF_45 },
	{ SDK_HARD, .technique = SDK_WIDE_RULE_OF_45 },
};

/* All but those last five. */
enum { QUICK_RUNGS = SDK_LENGTH(rungs) - 5 };

static const enum sdk_grade statement_grade[SDK_TECHNIQUES] = {
	[SDK_CAGE_SUM] = SDK_EASY,
	[SDK_THERMOMETER] = SDK_EASY,
	[SDK_ONE_CLUE] = SDK_EASY,
	[SDK_RULE_OF_45] = SDK_MEDIUM,
	[SDK_WIDE_RULE_OF_45] = SDK_HARD,
};

/* What the uses of one technique come to, by cell. */
struct harvest {
	struct sdk_cell_set touched;
	sdk_digits gone[SDK_MAX_CELLS]; /* of those */
};

static void
note_loss(struct harvest *harvest, int cell, sdk_digits gone)
{
	if (sdk_set_has(&harvest->touched, cell))
		gone |= harvest->gone[cell];
	sdk_set_add(&harvest->touched, cell);
	harvest->gone[cell] = gone;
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

/* Whether a statement is the rung's, and has changed since it was seen. */
static bool
is_due(const struct sdk_statement *statement, const struct rung *rung,
    const sdk_digits *candidates, const sdk_digits *seen)
{
	sdk_digits news = 0;
	int open = 0;

	if (statement_grade[statement->technique] != rung->grade)
		return false;
	for (int i = 0; i < statement->count; i++) {
		news |=
		    candidates[statement->cells[i]] ^ seen[statement->cells[i]];
		open += candidates[statement->cells[i]] != 0;
	}
	return news != 0 && open >= rung->least_open && open <= rung->most_open;
}

/* Notes what a statement takes from its own cells. False if it cannot hold. */
static bool
propagate(struct sdk_clue_memory *memory, const struct sdk_board *board,
    const struct sdk_statement *statement, struct harvest *harvest)
{
	sdk_mask *masks = memory->masks;
	sdk_mask all = (sdk_mask)sdk_all_digits(board->layout->size);
	bool has_changed;

	for (int i = 0; i < statement->count; i++)
		masks[statement->cells[i]] =
		    (sdk_mask)sdk_board_allows(board, statement->cells[i]);

	bool holds =
	    sdk_statement_propagate(memory, statement, masks, &has_changed);

	for (int i = 0; i < statement->count; i++) {
		int cell = statement->cells[i];

		if (board->candidates[cell] & ~(sdk_digits)masks[cell])
			note_loss(harvest, cell, ~(sdk_digits)masks[cell]);
		masks[cell] = all;
	}
	for (int cell = 0, cells = board->layout->cells;
	     has_changed && cell < cells; cell++)
		masks[cell] = all;
	return holds;
}

/* `seen` has the candidates as they were at the rung's last turn. */
static bool
propagate_due(struct sdk_clue_memory *memory, const struct sdk_board *board,
    const struct rung *rung, sdk_digits *seen, struct harvest *harvest)
{
	const struct sdk_layout *layout = board->layout;

	for (int i = 0; i < layout->statement_count; i++)
		if (is_due(&layout->statements[i], rung, board->candidates,
		        seen) &&
		    !propagate(memory, board, &layout->statements[i], harvest))
			return false;
	memcpy(seen, board->candidates, (size_t)layout->cells * sizeof *seen);
	return true;
}

/* A cell that is left one candidate is filled. False if one has none. */
static bool
play(struct harvest *harvest, struct sdk_board *board)
{
	sdk_cell cells[SDK_MAX_CELLS];

	for (int i = sdk_set_list(&harvest->touched, cells); i-- > 0;) {
		int cell = cells[i];
		sdk_digits gone = board->candidates[cell] & harvest->gone[cell];
		sdk_digits left = board->candidates[cell] ^ gone;

		if (left == 0)
			return false;
		if (!sdk_bits_several(left))
			sdk_board_fill(board, cell, sdk_bits_first(left));
		while (sdk_bits_several(left) && gone != 0)
			sdk_board_remove(board, cell, sdk_bits_pop(&gone));
	}
	return true;
}

/* A blank has no candidate, or a house too few digits for its blanks. */
static bool
is_short(const struct sdk_board *board)
{
	const struct sdk_layout *layout = board->layout;

	for (int cell = 0; cell < layout->cells; cell++)
		if (sdk_board_allows(board, cell) == 0)
			return true;
	for (int house = 0; house < layout->houses; house++)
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

/* Uses the rungs before `end`. */
static enum sdk_progress
climb(struct sdk_ladder *ladder, struct sdk_board *board, enum sdk_grade grade,
    int cell, size_t end)
{
	sdk_digits(*seen)[SDK_MAX_CELLS] = ladder->bench->seen;
	struct harvest harvest;
	struct sdk_step *step = &ladder->bench->step;
	struct sdk_hunt hunt = { board, .is_on_scale = true, .step = step,
		.take = gather, .context = &harvest };
	bool has_statements = board->layout->statement_count > 0;

	sdk_step_clear(step);
	for (int row = 0; has_statements && row < SDK_PROPAGATING_RUNGS; row++)
		memset(seen[row], 0xff,
		    (size_t)board->layout->cells * sizeof **seen);
	for (size_t i = 0; !is_filled(board, cell);) {
		if (i == end)
			return SDK_STUCK;
		sdk_set_clear(&harvest.touched, board->layout->grid);
		hunt.technique = rungs[i].technique;
		if (rungs[i].grade <= grade &&
		    hunt.technique != SDK_NO_TECHNIQUE)
			sdk_ladder_hunt(ladder, &hunt);
		else if (rungs[i].grade <= grade && has_statements)
			hunt.is_broken = !propagate_due(ladder->clues, board,
			    &rungs[i], seen[rungs[i].row], &harvest);
		if (sdk_set_is_empty(&harvest.touched) && !hunt.is_broken)
			i++;
		else if (!hunt.is_broken && play(&harvest, board))
			i = 0;
		else
			return SDK_CONTRADICTED;
	}
	return SDK_FILLED;
}

enum sdk_progress
sdk_deduce(struct sdk_ladder *ladder, struct sdk_board *board,
    enum sdk_grade grade, int cell)
{
	enum sdk_progress progress =
	    climb(ladder, board, grade, cell, SDK_LENGTH(rungs));

	return progress == SDK_STUCK && is_short(board) ? SDK_CONTRADICTED
	                                                : progress;
}

/*
 * Deriving every statement costs more than making most puzzles, and no step
 * below a required digit looks at those that the medium grade lacks.
 */
int
sdk_rate_graded(struct sdk_ladder *ladder, const struct sdk_puzzle *puzzle,
    enum sdk_grade grade)
{
	int ceiling = sdk_least_rating(grade == SDK_EASY ? SDK_ONE_CLUE
	                                                 : SDK_REQUIRED_DIGIT) -
	    1;
	int tenths = grade == SDK_HARD
	    ? SDK_BEYOND
	    : sdk_ladder_rate(ladder, puzzle, ceiling).tenths;

	if (tenths <= ceiling)
		return tenths;
	if (grade == SDK_EASY)
		return sdk_least_rating(SDK_ONE_CLUE); /* its hardest step */
	return sdk_ladder_set_rules(ladder, puzzle->rules, SDK_NO_GRADE)
	    ? sdk_ladder_rate(ladder, puzzle, SDK_NO_CEILING).tenths
	    : 0;
}

bool
sdk_skill_fills(struct sdk_ladder *ladder, struct sdk_board *board,
    struct sdk_skill skill, int cell)
{
	struct sdk_step *step = &ladder->bench->step;

	if (skill.grade != SDK_NO_GRADE)
		return climb(ladder, board, skill.grade, cell, QUICK_RUNGS) ==
		    SDK_FILLED;
	while (!is_filled(board, cell)) {
		if (!sdk_ladder_step(ladder, board, skill.ceiling, step) ||
		    sdk_rating_of(&step->form) > skill.ceiling)
			return false;
		sdk_move_apply(&step->move, board);
	}
	return true;
}
