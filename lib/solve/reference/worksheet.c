#include "solve/reference/worksheet.h"

#include "base/clock.h"

enum {
	/* A puzzle with 17 givens can need 4 million. */
	NODE_BUDGET = 25000000,
	LARGE_NODE_BUDGET =
	    1000000, /* above 9x9, where a node costs far more */
	NODES_PER_CLOCK = 4096
};

void
sdk_worksheet_write(
    struct sdk_worksheet *sheet, const struct sdk_square *square, int digit)
{
	sheet->cells[square->cell] = sdk_symbol(digit);
	sheet->in_row[square->row] |= sdk_digit_set(digit);
	sheet->in_column[square->column] |= sdk_digit_set(digit);
	sheet->in_box[square->box] |= sdk_digit_set(digit);
}

static void
erase(struct sdk_worksheet *sheet, const struct sdk_square *square, int digit)
{
	sdk_digits others = ~sdk_digit_set(digit);

	sheet->cells[square->cell] = '.';
	sheet->in_row[square->row] &= others;
	sheet->in_column[square->column] &= others;
	sheet->in_box[square->box] &= others;
}

void
sdk_worksheet_init(
    struct sdk_worksheet *sheet, int size, char *cells, double seconds)
{
	struct sdk_houses room;
	const struct sdk_houses *houses =
	    sdk_houses_for(&sdk_plain_rules[size], &room);

	*sheet = (struct sdk_worksheet){ .size = size,
		.deadline = sdk_deadline_in(seconds) };
	sheet->cells = cells;
	for (int cell = 0; cell < size * size; cell++) {
		const uint8_t *house = houses->home[cell].house;
		struct sdk_square square = { cell, house[SDK_ROW],
			house[SDK_COLUMN] - size, house[SDK_BOX] - 2 * size };

		if (cells[cell] == '.')
			sheet->blank[sheet->blanks++] = square;
		else
			sdk_worksheet_write(
			    sheet, &square, sdk_digit(cells[cell]));
	}
}

const struct sdk_square *
sdk_worksheet_tightest(const struct sdk_worksheet *sheet,
    sdk_exclusion *excluded, sdk_digits *candidates)
{
	const struct sdk_square *tightest = NULL;
	int fewest = SDK_MAX_SIZE + 1;

	for (int i = 0; i < sheet->blanks && fewest > 1; i++) {
		const struct sdk_square *square = &sheet->blank[i];

		if (sheet->cells[square->cell] != '.')
			continue;

		sdk_digits set =
		    sdk_all_digits(sheet->size) & ~excluded(sheet, square);

		if (sdk_bits_count(set) < fewest) {
			fewest = sdk_bits_count(set);
			tightest = square;
			*candidates = set;
		}
	}
	return tightest;
}

enum sdk_verdict
sdk_worksheet_backtrack(struct sdk_worksheet *sheet, sdk_exclusion *excluded)
{
	uint64_t budget =
	    sheet->size > SDK_CLASSIC ? LARGE_NODE_BUDGET : NODE_BUDGET;
	sdk_digits candidates = 0;
	const struct sdk_square *square =
	    sdk_worksheet_tightest(sheet, excluded, &candidates);

	if (square == NULL)
		return SDK_VERDICT_SOLVED;
	if (++sheet->nodes > budget ||
	    (sheet->nodes % NODES_PER_CLOCK == 0 &&
	        sdk_deadline_passed(sheet->deadline)))
		return SDK_VERDICT_GAVE_UP;

	while (candidates != 0) {
		int digit = sdk_digits_pop(&candidates);

		sdk_worksheet_write(sheet, square, digit);

		enum sdk_verdict verdict =
		    sdk_worksheet_backtrack(sheet, excluded);

		if (verdict != SDK_VERDICT_UNSOLVABLE)
			return verdict;
		erase(sheet, square, digit);
	}
	return SDK_VERDICT_UNSOLVABLE;
}
