#include "solve/reference/worksheet.h"

enum {
	/* Ten times what the worst of 2,000 puzzles with 17 givens needs. */
	NODE_BUDGET = 40000000,
	NODES_PER_CLOCK = 4096
};

void
sdk_worksheet_write(
    struct sdk_worksheet *sheet, const struct sdk_square *square, int digit)
{
	sheet->grid->cell[square->cell] = (uint8_t)digit;
	sheet->in_row[square->row] |= sdk_bit(digit - 1);
	sheet->in_column[square->column] |= sdk_bit(digit - 1);
	sheet->in_box[square->box] |= sdk_bit(digit - 1);
}

static void
erase(struct sdk_worksheet *sheet, const struct sdk_square *square, int digit)
{
	uint32_t others = ~sdk_bit(digit - 1);

	sheet->grid->cell[square->cell] = 0;
	sheet->in_row[square->row] &= others;
	sheet->in_column[square->column] &= others;
	sheet->in_box[square->box] &= others;
}

void
sdk_worksheet_init(struct sdk_worksheet *sheet, struct sdk_grid *grid,
    const struct sdk_goal *goal)
{
	int size = grid->size;

	*sheet = (struct sdk_worksheet){ .grid = grid, .goal = goal };
	for (int cell = 0; cell < size * size; cell++) {
		struct sdk_square square = { cell, cell / size, cell % size,
			sdk_unit_of(size, SDK_BOX, cell) };

		if (grid->cell[cell] == 0)
			sheet->blank[sheet->blanks++] = square;
		else
			sdk_worksheet_write(sheet, &square, grid->cell[cell]);
	}
}

const struct sdk_square *
sdk_worksheet_tightest(
    const struct sdk_worksheet *sheet, sdk_rule *excluded, uint32_t *candidates)
{
	const struct sdk_square *tightest = NULL;
	int fewest = SDK_MAX_SIZE + 1;

	for (int i = 0; i < sheet->blanks && fewest > 1; i++) {
		const struct sdk_square *square = &sheet->blank[i];

		if (sheet->grid->cell[square->cell] != 0)
			continue;

		uint32_t set = sdk_bits_below(sheet->grid->size) &
		    ~excluded(sheet, square);

		if (sdk_bits_count(set) < fewest) {
			fewest = sdk_bits_count(set);
			tightest = square;
			*candidates = set;
		}
	}
	return tightest;
}

enum sdk_verdict
sdk_worksheet_backtrack(struct sdk_worksheet *sheet, sdk_rule *excluded)
{
	uint32_t candidates = 0;
	const struct sdk_square *square =
	    sdk_worksheet_tightest(sheet, excluded, &candidates);

	if (square == NULL)
		return SDK_VERDICT_SOLVED;
	if (++sheet->nodes > NODE_BUDGET ||
	    (sheet->nodes % NODES_PER_CLOCK == 0 &&
	        sdk_goal_is_late(sheet->goal)))
		return SDK_VERDICT_GAVE_UP;

	while (candidates != 0) {
		int digit = sdk_bits_pop(&candidates) + 1;

		sdk_worksheet_write(sheet, square, digit);

		enum sdk_verdict verdict =
		    sdk_worksheet_backtrack(sheet, excluded);

		if (verdict != SDK_VERDICT_UNSOLVABLE)
			return verdict;
		erase(sheet, square, digit);
	}
	return SDK_VERDICT_UNSOLVABLE;
}
