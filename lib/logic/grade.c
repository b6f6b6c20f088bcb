#include "logic/grade.h"

/* Cheapest first. */
static const struct {
	enum sdk_technique technique;
	enum sdk_grade grade;
} rungs[] = {
	{ SDK_NAKED_SINGLE, SDK_EASY },
	{ SDK_HIDDEN_SINGLE, SDK_EASY },
	{ SDK_CAGE_SUM, SDK_EASY },
	{ SDK_THERMOMETER, SDK_EASY },
	{ SDK_ONE_CLUE, SDK_EASY },
	{ SDK_RULE_OF_45, SDK_MEDIUM },
	{ SDK_POINTING, SDK_MEDIUM },
	{ SDK_CLAIMING, SDK_MEDIUM },
	{ SDK_COMMON_PEER, SDK_MEDIUM },
	{ SDK_NAKED_PAIR, SDK_MEDIUM },
	{ SDK_HIDDEN_PAIR, SDK_MEDIUM },
	{ SDK_WIDE_RULE_OF_45, SDK_HARD },
	{ SDK_NAKED_TRIPLE, SDK_HARD },
	{ SDK_HIDDEN_TRIPLE, SDK_HARD },
	{ SDK_X_WING, SDK_HARD },
	{ SDK_SWORDFISH, SDK_HARD },
	{ SDK_XY_WING, SDK_HARD },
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

/* A cell that is left one candidate is filled. Returns false if one has none.
 */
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

enum sdk_progress
sdk_deduce(struct sdk_ladder *ladder, struct sdk_board *board,
    enum sdk_grade grade, int cell)
{
	struct harvest harvest;
	struct sdk_step step;
	struct sdk_hunt hunt = { board, .is_on_scale = true, .step = &step,
		.take = gather, .context = &harvest };

	step.proof = NULL;
	sdk_step_clear(&step);
	for (size_t i = 0; !is_filled(board, cell);) {
		if (i == SDK_LENGTH(rungs) || rungs[i].grade > grade)
			return is_short(board) ? SDK_CONTRADICTED : SDK_STUCK;
		sdk_set_clear(&harvest.touched, board->layout->grid);
		hunt.technique = rungs[i].technique;
		sdk_ladder_hunt(ladder, &hunt);
		if (hunt.is_broken || !play(&harvest, board))
			return SDK_CONTRADICTED;
		i = sdk_set_is_empty(&harvest.touched) ? i + 1 : 0;
	}
	return SDK_FILLED;
}

bool
sdk_skill_fills(struct sdk_ladder *ladder, struct sdk_board *board,
    struct sdk_skill skill, int cell)
{
	struct sdk_step step;

	if (skill.grade != SDK_NO_GRADE)
		return sdk_deduce(ladder, board, skill.grade, cell) ==
		    SDK_FILLED;
	step.proof = NULL;
	while (!is_filled(board, cell)) {
		if (!sdk_ladder_step(ladder, board, skill.ceiling, &step) ||
		    sdk_rating_of(&step.form) > skill.ceiling)
			return false;
		sdk_move_apply(&step.move, board);
	}
	return true;
}
