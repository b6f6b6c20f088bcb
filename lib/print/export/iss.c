/* A record's rules are nearly an ISS string already. This file has the rest. */
#include "print/export/iss.h"

#include <stdlib.h>

#include "puzzle/rule_table.h"
#include "puzzle/spell.h"

void
sdk_iss_put_cells(struct sdk_buffer *out, const struct sdk_puzzle *puzzle)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;
	const struct sdk_puzzle unmarked = { puzzle->rules, puzzle->cells,
		NULL };
	sdk_digits implied[SDK_MAX_CELLS];
	const char *start = ".";

	sdk_puzzle_candidates(&unmarked, implied);
	for (int cell = 0; cell < grid->cells; cell++) {
		sdk_digits set = sdk_puzzle_allows(puzzle, cell);

		if (puzzle->cells[cell] == '.' && (implied[cell] & ~set) == 0)
			continue;
		sdk_buffer_puts(out, start);
		start = "";
		sdk_spell_cell(out, grid, cell);
		while (set != 0)
			sdk_buffer_printf(
			    out, "_%d", sdk_value(grid, sdk_digits_pop(&set)));
	}
}

static bool
allows(const struct sdk_clue *c, int a, int b)
{
	switch (c->rule) {
	case SDK_DIFFERENCE:
		return abs(a - b) == c->value;
	case SDK_RATIO:
		return a == b * c->value || b == a * c->value;
	case SDK_STRICT_RATIO:
		return a != b * c->value && b != a * c->value;
	case SDK_STRICT_KROPKI:
		return abs(a - b) != 1 && a != 2 * b && b != 2 * a;
	default:
		return abs(a - b) != 1;
	}
}

/*
 * Our own rules become a Pair. So does StrictKropki beside such dots, since in
 * ISS a Pair would not exempt its cells from it.
 */
static bool
becomes_pair(const struct sdk_rules *rules, enum sdk_rule rule)
{
	if (rule == SDK_STRICT_KROPKI)
		return sdk_rules_have(rules, SDK_DIFFERENCE) ||
		    sdk_rules_have(rules, SDK_RATIO);
	return rule == SDK_DIFFERENCE || rule == SDK_RATIO ||
	    rule == SDK_STRICT_RATIO || rule == SDK_STRICT_WHITE_DOT;
}

static bool
is_exempt(const struct sdk_rules *rules, enum sdk_rule negative, int a, int b)
{
	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *c = &rules->clues[i];

		if (sdk_rule_exempts(c->rule, negative) && c->cells[0] == a &&
		    c->cells[1] == b)
			return true;
	}
	return false;
}

/* A dot binds its own cells; a negative rule binds all pairs with no dot. */
static void
put_as_pair(struct sdk_buffer *out, const struct sdk_rules *rules,
    const struct sdk_clue *c)
{
	const struct sdk_grid *grid = &rules->grid;
	sdk_digits table[SDK_MAX_VARIANT_SIZE] = { 0 };

	for (int a = 1; a <= grid->size; a++)
		for (int b = 1; b <= grid->size; b++)
			if (allows(c, sdk_value(grid, a), sdk_value(grid, b)))
				table[a - 1] |= sdk_digit_set(b);
	sdk_spell_table(
	    out, SDK_PAIR, grid->size, table, sdk_rule_table[c->rule].noun);
	for (int i = 0; i < c->count; i++)
		sdk_spell_cell(out, grid, c->cells[i]);
	for (int a = 0; c->count == 0 && a < grid->main_cells; a++) {
		for (int down = 0; down < 2; down++) {
			int b = sdk_cell_beside(grid, a, down, !down);

			if (b == SDK_NO_CELL || is_exempt(rules, c->rule, a, b))
				continue;
			sdk_spell_cell(out, grid, a);
			sdk_spell_cell(out, grid, b);
			sdk_buffer_putc(out, '~');
		}
	}
}

/*
 * Whether ISS would drop an earlier clue for this one. Of such clues at one
 * place it keeps only the last, unless each is in an .And of its own.
 */
static bool
displaces(const struct sdk_clue *first, const struct sdk_clue *c)
{
	enum sdk_operands operands = sdk_rule_table[c->rule].operands;

	if (operands != SDK_CORNER_DIGITS && operands != SDK_FIRST_CELL &&
	    operands != SDK_ROW_OR_COLUMN && operands != SDK_BOTH_SIDES)
		return false;
	for (; first < c; first++)
		if (first->rule == c->rule && first->cells[0] == c->cells[0] &&
		    first->cells[first->count - 1] == c->cells[c->count - 1])
			return true;
	return false;
}

/* Returns what ISS would fail on in a clue, or NULL. */
static const char *
fault_of(const struct sdk_grid *grid, const struct sdk_clue *c, bool all_hold)
{
	for (int i = 1; c->rule == SDK_PILL_ARROW && i < c->value; i++) {
		int last = c->cells[i - 1];

		if (!sdk_are_adjacent(grid, last, c->cells[i]) &&
		    sdk_cell_beside(grid, last, 1, 1) != c->cells[i])
			return "a .PillArrow whose pill is scattered";
	}
	if (c->rule == SDK_BETWEEN && c->count == 2)
		return "a .Between of two cells";
	if (c->rule == SDK_RELLIK_CAGE && !all_hold)
		return "a .RellikCage in an .Or";
	if (c->rule == SDK_JIGSAW &&
	    (c->region_size < grid->rows || c->region_size < grid->columns))
		return "a .Jigsaw with a small .RegionSize";
	return NULL;
}

static const char *
put_clues(struct sdk_buffer *out, const struct sdk_rules *rules,
    const struct sdk_clue *clues, int count, bool all_hold)
{
	const char *fault = NULL;

	for (int i = 0, run; i < count && fault == NULL; i += run) {
		const struct sdk_clue *c = &clues[i];
		bool is_alone = all_hold && displaces(clues, c);

		/* The lines of a custom rule share its code, which is long. */
		for (run = 1; all_hold && i + run < count &&
		     c->custom != NULL && c[run].custom == c->custom;)
			run++;
		fault = fault_of(&rules->grid, c, all_hold);
		sdk_buffer_puts(out, is_alone ? ".And" : "");
		if (c->rule == SDK_OR || c->rule == SDK_AND) {
			sdk_buffer_printf(
			    out, ".%s", sdk_rule_table[c->rule].name);
			fault = put_clues(out, rules, c->parts, c->part_count,
			    c->rule == SDK_AND);
			sdk_buffer_puts(out, ".End");
		} else if (becomes_pair(rules, c->rule)) {
			put_as_pair(out, rules, c);
		} else {
			sdk_spell_clues(out, &rules->grid, c, run);
		}
		sdk_buffer_puts(out, is_alone ? ".End" : "");
	}
	return fault;
}

const char *
sdk_iss_put(struct sdk_buffer *out, const struct sdk_puzzle *puzzle)
{
	const struct sdk_rules *rules = puzzle->rules;
	struct sdk_span text = rules->text;

	if (rules->grid.offset > 0)
		return "a .Shape whose digits start above 1";

	/* With its shape, a line is not read as continuing the last one. */
	if (rules->grid.size == SDK_CLASSIC && !sdk_span_starts(text, ".Shape"))
		sdk_buffer_puts(out, ".Shape~9x9");
	sdk_spell_grid(out, &rules->grid);

	const char *fault =
	    put_clues(out, rules, rules->clues, rules->count, true);

	sdk_iss_put_cells(out, puzzle);
	return fault;
}
