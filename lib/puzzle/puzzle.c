#include "puzzle/puzzle.h"

#include "simd/bytes.h"

int
sdk_count_blanks(const struct sdk_grid *grid, const char *cells)
{
	sdk_bytes counts = { 0 };
	int at = 0;

	/* A match is -1 in its byte. No grid is long enough to overflow one. */
	for (; at + SDK_BYTES <= grid->cells; at += SDK_BYTES)
		counts -= (sdk_bytes)(sdk_bytes_load(cells + at) == '.');

	int blanks = sdk_bytes_sum(counts);

	for (; at < grid->cells; at++)
		blanks += cells[at] == '.';
	return blanks;
}

/* Takes each filled cell's digit from the sets of the blanks in its houses. */
static void
remove_by_houses(const struct sdk_puzzle *puzzle, sdk_digits *sets, int cells)
{
	struct sdk_houses room;
	const struct sdk_houses *houses = sdk_houses_for(puzzle->rules, &room);
	sdk_digits filled[SDK_MAX_HOUSES] = { 0 };

	for (int cell = 0; cell < cells; cell++)
		for (int kind = 0;
		     kind < SDK_HOUSE_KINDS && puzzle->cells[cell] != '.';
		     kind++)
			filled[houses->home[cell].house[kind]] |= sets[cell];
	for (int cell = 0; cell < cells; cell++)
		if (puzzle->cells[cell] == '.')
			sets[cell] &= ~sdk_digits_around(houses, filled, cell);
}

struct removal {
	const char *cells;
	sdk_digits *sets;
};

static void
remove_in_group(const struct sdk_group *group, void *context)
{
	const struct removal *removal = context;
	sdk_digits filled = 0;

	for (int i = 0; i < group->count; i++)
		filled |= sdk_symbol_set(removal->cells[group->cells[i]]);
	for (int i = 0; i < group->count; i++)
		if (removal->cells[group->cells[i]] == '.')
			removal->sets[group->cells[i]] &= ~filled;
}

static void
remove_by_rules(const struct sdk_puzzle *puzzle, sdk_digits *sets)
{
	const struct sdk_rules *rules = puzzle->rules;
	struct removal removal = { puzzle->cells, sets };

	sdk_each_group(rules, remove_in_group, &removal);
	sdk_each_chess_pair(rules, remove_in_group, &removal);
	for (int i = 0; i < rules->count; i++)
		if (rules->clues[i].rule == SDK_ONE_OF)
			sets[rules->clues[i].cells[0]] &=
			    (sdk_digits)rules->clues[i].value;
}

/* Finds the candidates that the cells would have if there were no marks. */
static void
find_unmarked(const struct sdk_puzzle *puzzle, sdk_digits *sets)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;

	for (int cell = 0; cell < grid->cells; cell++)
		sets[cell] = puzzle->cells[cell] == '.'
		    ? sdk_all_digits(grid->size)
		    : sdk_symbol_set(puzzle->cells[cell]);
	if (sdk_rules_are_variant(puzzle->rules))
		remove_by_rules(puzzle, sets);
	else
		remove_by_houses(puzzle, sets, grid->cells);
}

void
sdk_puzzle_candidates(const struct sdk_puzzle *puzzle, sdk_digits *candidates)
{
	find_unmarked(puzzle, candidates);
	for (int cell = 0;
	     puzzle->marks != NULL && cell < puzzle->rules->grid.cells; cell++)
		candidates[cell] &= puzzle->marks[cell];
}

bool
sdk_marks_restrict(const struct sdk_puzzle *puzzle)
{
	sdk_digits sets[SDK_MAX_CELLS];
	const struct sdk_grid *grid = &puzzle->rules->grid;

	if (puzzle->marks == NULL)
		return false;
	find_unmarked(puzzle, sets);
	for (int cell = 0; cell < grid->cells; cell++)
		if ((sets[cell] & ~puzzle->marks[cell]) != 0)
			return true;
	return false;
}
