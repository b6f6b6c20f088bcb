/*
 * The one puzzle type. It owns nothing, so a classic 9x9 is little more than a
 * pointer to its text.
 *
 * A cell's *marks* are the digits that the puzzle lets it take. Its
 * *candidates* are those of its marks that no filled peer holds.
 */
#ifndef SDK_PUZZLE_PUZZLE_H
#define SDK_PUZZLE_PUZZLE_H

#include "puzzle/digits.h"
#include "puzzle/houses.h"

struct sdk_puzzle {
	const struct sdk_rules *rules;
	const char *cells;       /* a symbol for each cell */
	const sdk_digits *marks; /* a set for each cell, or NULL */
};

int sdk_count_blanks(const struct sdk_grid *grid, const char *cells);

/* Writes each cell's candidates. A filled cell has at most its own digit. */
void sdk_puzzle_candidates(
    const struct sdk_puzzle *puzzle, sdk_digits *candidates);

/* Whether the marks rule out more than the filled cells do. */
bool sdk_marks_restrict(const struct sdk_puzzle *puzzle);

/* What a cell's own symbol and marks allow, whatever its peers hold. */
static inline sdk_digits
sdk_puzzle_allows(const struct sdk_puzzle *puzzle, int cell)
{
	sdk_digits set = puzzle->cells[cell] == '.'
	    ? sdk_all_digits(puzzle->rules->grid.size)
	    : sdk_symbol_set(puzzle->cells[cell]);

	return puzzle->marks != NULL ? set & puzzle->marks[cell] : set;
}

/* The result of parsing a string of rules: see notation.h. */
struct sdk_variant {
	/* NULL on failure. A plain grid gets an entry of sdk_plain_rules. */
	const struct sdk_rules *rules;
	char cells[SDK_MAX_CELLS]; /* its givens */
	char fault[128];           /* why it failed; empty if memory ran out */
};

#endif
