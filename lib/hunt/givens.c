#include "hunt/givens.h"

#include <string.h>

void
sdk_givens_init(struct sdk_givens *givens, const struct sdk_grid *grid,
    const char *solution)
{
	memcpy(givens->cells, solution, (size_t)grid->cells);
	givens->count = grid->cells;
	for (int house = 0; house < SDK_HOUSE_KINDS * grid->size; house++) {
		givens->used[house] = sdk_all_digits(grid->size);
		givens->open[house] = 0;
	}
}

void
sdk_givens_clear(struct sdk_givens *givens, const struct sdk_grid *grid)
{
	memset(givens->cells, '.', (size_t)grid->cells);
	givens->count = 0;
	for (int house = 0; house < SDK_HOUSE_KINDS * grid->size; house++) {
		givens->used[house] = 0;
		givens->open[house] = sdk_bits_below(grid->size);
	}
}

/* Unrolling this and sdk_is_single() saves 1% of the work on a 9x9. */
void
sdk_givens_toggle(struct sdk_givens *givens, const struct sdk_houses *houses,
    int cell, char symbol)
{
	bool blank = givens->cells[cell] == '.';

	givens->cells[cell] = (char)(blank ? symbol : '.');
	givens->count += blank ? 1 : -1;
	if (houses == NULL)
		return;

	const uint8_t *house = houses->home[cell].house;
	const uint8_t *place = houses->home[cell].place;
	sdk_digits digit = sdk_symbol_set(symbol);

#pragma GCC unroll 3
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++) {
		givens->used[house[kind]] ^= digit;
		givens->open[house[kind]] ^= sdk_bit(place[kind]);
	}
}

bool
sdk_is_single(const struct sdk_givens *givens, const struct sdk_houses *houses,
    int cell, char symbol)
{
	sdk_digits digit = sdk_symbol_set(symbol);

	if (houses == NULL)
		return false;
	if ((sdk_digits_around(houses, givens->used, cell) | digit) ==
	    sdk_all_digits(houses->size))
		return true;
#pragma GCC unroll 3
	for (int kind = 0; kind < SDK_HOUSE_KINDS; kind++) {
		int house = houses->home[cell].house[kind];
		sdk_digits shut_out = digit;

		for (uint32_t others = givens->open[house] &
		         ~sdk_bit(houses->home[cell].place[kind]);
		     others != 0 && shut_out != 0;)
			shut_out &= sdk_digits_around(houses, givens->used,
			    houses->cell[house][sdk_bits_pop(&others)]);
		if (shut_out != 0)
			return true;
	}
	return false;
}

bool
sdk_singles_reach(const struct sdk_givens *givens,
    const struct sdk_houses *houses, int cell, const char *solution)
{
	struct sdk_givens played = *givens;

	for (int before = -1;
	     played.count > before && played.cells[cell] == '.';) {
		before = played.count;
		for (int i = 0; i < houses->size * houses->size; i++)
			if (played.cells[i] == '.' &&
			    sdk_is_single(&played, houses, i, solution[i]))
				sdk_givens_toggle(
				    &played, houses, i, solution[i]);
	}
	return played.cells[cell] != '.';
}
