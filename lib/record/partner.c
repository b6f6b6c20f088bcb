#include "record/partner.h"

bool
sdk_begins_partner(const struct sdk_puzzle *puzzle, struct sdk_span note)
{
	/* By chance, that is one ID in a billion or so. */
	enum { LEAST_MATCHES = 10, MATCHES_PER_MISS = 8 };
	const struct sdk_grid *grid = &puzzle->rules->grid;
	int size = grid->size, matches = 0, misses = 0;

	if (size < SDK_CLASSIC || note.len < LEAST_MATCHES ||
	    (size == SDK_CLASSIC && note.text[0] > '9'))
		return false;
	for (size_t i = 0;
	     i < note.len && i < (size_t)grid->cells && misses <= size; i++) {
		char symbol = note.text[i];
		char own = sdk_spelling(grid, sdk_digit(puzzle->cells[i]));

		if (symbol == '0' || symbol == '.' || own == '.')
			continue;
		matches += symbol == own;
		misses += symbol != own;
	}
	return matches >= LEAST_MATCHES && matches >= MATCHES_PER_MISS * misses;
}

bool
sdk_has_patches(const struct sdk_grid *grid, const char *cells)
{
	int size = grid->size;
	int count[SDK_MAX_SIZE + 1] = { 0 }, across = 0, down = 0;

	for (int cell = 0; cell < grid->cells; cell++) {
		count[sdk_digit(cells[cell])]++;
		across += cell % size > 0 && cells[cell] == cells[cell - 1];
		down += cell >= size && cells[cell] == cells[cell - size];
	}
	for (int digit = 0; digit <= size; digit++)
		if (count[digit] != 0 && count[digit] != size)
			return false;

	/* A patch of n cells has n - 1 inner edges at least. */
	return across > 0 && down > 0 && across + down >= size * (size - 1);
}
