#include "logic/classic/unmarked.h"

#include "logic/classic/geometry.h"

uint32_t
sdk_unmarked_digits(const struct sdk_board *board, int cell)
{
	const uint8_t *house = sdk_home_of(cell)->house;
	uint32_t digits = 0;

	for (int digit = 0; digit < SDK_CLASSIC; digit++)
		if (sdk_places(board, house[0])[digit] != 0 &&
		    sdk_places(board, house[1])[digit] != 0 &&
		    sdk_places(board, house[2])[digit] != 0)
			digits |= sdk_bit(digit);
	return board->candidates[cell] != 0 ? digits : 0;
}

/* Picks a hidden single, or a blank with fewest candidates. False if full. */
static bool
find_tightest(const char *cells, const sdk_digits *candidates, int *best,
    sdk_digits *digits)
{
	int fewest = SDK_CLASSIC + 1;

	for (int house = 0; house < SDK_CLASSIC_HOUSES && fewest > 1; house++) {
		sdk_digits once = 0, twice = 0;

		for (int place = 0; place < SDK_CLASSIC; place++) {
			twice |=
			    once & candidates[sdk_house_cell(house, place)];
			once |= candidates[sdk_house_cell(house, place)];
		}
		for (int place = 0; place < SDK_CLASSIC; place++) {
			int cell = sdk_house_cell(house, place);
			sdk_digits set = (candidates[cell] & ~twice) != 0
			    ? candidates[cell] & ~twice
			    : candidates[cell];

			if (cells[cell] == '.' && sdk_size_of(set) < fewest) {
				fewest = sdk_size_of(set);
				*best = cell;
				*digits = set;
			}
		}
	}
	return fewest <= SDK_CLASSIC;
}

/* Counts up to two. solve/ is a higher layer, and this is too rare to tune. */
static int
count_solutions(char *cells)
{
	const struct sdk_puzzle puzzle = { &sdk_plain_rules[SDK_CLASSIC], cells,
		NULL };
	sdk_digits candidates[SDK_CLASSIC_CELLS], digits = 0;
	int cell = 0, count = 0;

	sdk_puzzle_candidates(&puzzle, candidates);
	if (!find_tightest(cells, candidates, &cell, &digits))
		return 1;
	while (digits != 0 && count < 2) {
		cells[cell] = sdk_symbol(sdk_digits_pop(&digits));
		count += count_solutions(cells);
	}
	cells[cell] = '.';
	return count;
}

bool
sdk_is_unique_unmarked(const struct sdk_board *board)
{
	char cells[SDK_CLASSIC_CELLS];

	return count_solutions(memcpy(cells, board->cells, sizeof cells)) == 1;
}
