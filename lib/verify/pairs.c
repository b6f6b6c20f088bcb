/* Rules about two cells at a time: which pairs they mean, and what they ask. */
#include <stdlib.h>

#include "verify/check.h"

enum { ENTROPIC_CLASSES = 3 };

static bool
has_ratio(int a, int b, int ratio)
{
	return a == ratio * b || b == ratio * a;
}

static bool
is_in_table(const struct sdk_check *c, int a, int b)
{
	sdk_digits seconds =
	    c->clue->custom->table[sdk_digit_of_value(c->grid, a) - 1];

	return (seconds & sdk_digit_set(sdk_digit_of_value(c->grid, b))) != 0;
}

/* Judges two values, whose cells are `apart` places or steps apart. */
static bool
pair_obeys(const struct sdk_check *c, int a, int b, int apart)
{
	int number = c->clue->value;

	switch (c->clue->rule) {
	case SDK_WHITE_DOT:
		return abs(a - b) == 1;
	case SDK_DIFFERENCE:
		return abs(a - b) == number;
	case SDK_WHISPER:
		return abs(a - b) >= number;
	case SDK_BLACK_DOT:
		return has_ratio(a, b, 2);
	case SDK_RATIO:
		return has_ratio(a, b, number);
	case SDK_GREATER_THAN:
		return a > b;
	case SDK_V:
		return a + b == 5;
	case SDK_X:
		return a + b == 10;
	case SDK_PALINDROME:
		return a == b;
	case SDK_MODULAR:
		return (a % number == b % number) == (apart % number == 0);
	case SDK_ENTROPIC:
		return ((a - 1) / 3 == (b - 1) / 3) == (apart % 3 == 0);
	case SDK_PAIR:
	case SDK_PAIR_X:
		return is_in_table(c, a, b);
	case SDK_ANTI_CONSECUTIVE:
	case SDK_STRICT_WHITE_DOT:
		return abs(a - b) != 1;
	case SDK_STRICT_KROPKI:
		return abs(a - b) != 1 && !has_ratio(a, b, 2);
	case SDK_STRICT_RATIO:
		return !has_ratio(a, b, number);
	case SDK_STRICT_XV:
		return a + b != 5 && a + b != 10;
	default: /* king, knight and taxicab moves */
		return a != b;
	}
}

static void
expect_pair(const struct sdk_check *c, int first, int second, int apart)
{
	const sdk_cell pair[] = { (sdk_cell)first, (sdk_cell)second };
	int a = sdk_value_in(c, first), b = sdk_value_in(c, second);

	if (a == SDK_NO_VALUE || b == SDK_NO_VALUE ||
	    pair_obeys(c, a, b, apart))
		return;
	for (int i = 0; i < c->rules->count; i++) {
		const struct sdk_clue *sign = &c->rules->clues[i];

		if (sdk_rule_exempts(sign->rule, c->clue->rule) &&
		    sign->cells[0] == first && sign->cells[1] == second)
			return;
	}
	sdk_report(c, pair, 2, "and %s has %c and %c",
	    sdk_cell_name(c->grid, second).text, sdk_spell_value(a),
	    sdk_spell_value(b));
}

/* Checks every two cells of the list that are at most `reach` places apart. */
static void
expect_within(const struct sdk_check *c, int reach)
{
	const sdk_cell *cells = c->clue->cells;

	for (int i = 0; i < c->clue->count; i++)
		for (int j = i + 1; j <= i + reach && j < c->clue->count; j++)
			expect_pair(c, cells[i], cells[j], j - i);
}

static void
check_steps(const struct sdk_check *c)
{
	expect_within(c, 1);
}

static void
check_every_two(const struct sdk_check *c)
{
	expect_within(c, c->clue->count);
}

/* On these two lines, what holds within a period holds for the whole line. */
static void
check_modular(const struct sdk_check *c)
{
	expect_within(c, c->clue->value);
}

static void
check_entropic(const struct sdk_check *c)
{
	expect_within(c, ENTROPIC_CLASSES);
}

static void
check_palindrome(const struct sdk_check *c)
{
	for (int i = 0, j = c->clue->count - 1; i < j; i++, j--)
		expect_pair(c, c->clue->cells[i], c->clue->cells[j], j - i);
}

static void
expect_move(const struct sdk_check *c, int cell, int down, int across)
{
	int other = sdk_cell_beside(c->grid, cell, down, across);

	if (other != SDK_NO_CELL)
		expect_pair(c, cell, other, down + abs(across));
}

/* Checks every pair of the main grid that is this move apart. */
static void
expect_moves(const struct sdk_check *c, int down, int across)
{
	for (int cell = 0; cell < c->grid->main_cells; cell++)
		expect_move(c, cell, down, across);
}

static void
check_adjacent(const struct sdk_check *c)
{
	expect_moves(c, 0, 1);
	expect_moves(c, 1, 0);
}

static void
check_kings(const struct sdk_check *c)
{
	expect_moves(c, 1, -1);
	expect_moves(c, 1, 1);
}

static void
check_knights(const struct sdk_check *c)
{
	expect_moves(c, 1, -2);
	expect_moves(c, 1, 2);
	expect_moves(c, 2, -1);
	expect_moves(c, 2, 1);
}

static void
check_taxicabs(const struct sdk_check *c)
{
	for (int cell = 0; cell < c->grid->main_cells; cell++) {
		int steps = sdk_value_in(c, cell);

		for (int across = 1 - steps; across <= steps; across++)
			expect_move(c, cell, steps - abs(across), across);
	}
}

sdk_checkers sdk_pair_checks = {
	[SDK_ANTI_CONSECUTIVE] = check_adjacent,
	[SDK_ANTI_KING] = check_kings,
	[SDK_ANTI_KNIGHT] = check_knights,
	[SDK_ANTI_TAXICAB] = check_taxicabs,
	[SDK_BLACK_DOT] = check_steps,
	[SDK_DIFFERENCE] = check_steps,
	[SDK_ENTROPIC] = check_entropic,
	[SDK_GREATER_THAN] = check_steps,
	[SDK_MODULAR] = check_modular,
	[SDK_PAIR] = check_steps,
	[SDK_PAIR_X] = check_every_two,
	[SDK_PALINDROME] = check_palindrome,
	[SDK_RATIO] = check_steps,
	[SDK_STRICT_KROPKI] = check_adjacent,
	[SDK_STRICT_RATIO] = check_adjacent,
	[SDK_STRICT_WHITE_DOT] = check_adjacent,
	[SDK_STRICT_XV] = check_adjacent,
	[SDK_V] = check_steps,
	[SDK_WHISPER] = check_steps,
	[SDK_WHITE_DOT] = check_steps,
	[SDK_X] = check_steps,
};
