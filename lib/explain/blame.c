#include "explain/blame.h"

#include <stdlib.h>

#include "explain/clash.h"
#include "explain/nouns.h"
#include "explain/suspects.h"

static void
say_digit(struct sdk_buffer *out, const struct sdk_puzzle *puzzle, int cell)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;

	sdk_buffer_printf(out, "the %c in %s",
	    sdk_spelling(grid, sdk_digit(puzzle->cells[cell])),
	    sdk_cell_name(grid, cell).text);
}

static void
blame_digits(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    enum sdk_simd_level level, double deadline)
{
	struct sdk_suspects suspects;
	size_t before = out->len;

	out->failed |= !sdk_find_suspects(&suspects, puzzle, level, deadline);
	for (int cell = 0; cell < puzzle->rules->grid.cells; cell++) {
		if (suspects.without[cell] == 0)
			continue;
		sdk_buffer_puts(out, "\nWithout ");
		say_digit(out, puzzle, cell);
		sdk_buffer_puts(out,
		    suspects.without[cell] == 1
		        ? " there is one solution."
		        : " there are several solutions.");
	}
	if (suspects.gave_up)
		sdk_buffer_puts(
		    out, "\nTime ran out before every digit was tried.");
	else if (out->len == before)
		sdk_buffer_puts(
		    out, "\nNo one digit is to blame: at least two are wrong.");
}

/* Lists a clash's members, one to a line. Returns whether one is a digit. */
static bool
say_members(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    const struct sdk_clash *clash)
{
	const struct sdk_rules *rules = puzzle->rules;

	for (int i = 0; i < clash->count; i++) {
		int member = clash->members[i];

		sdk_buffer_putc(out, '\n');
		if (member < rules->count)
			sdk_say_clue(out, &rules->grid, &rules->clues[member]);
		else
			say_digit(out, puzzle, member - rules->count);
		sdk_buffer_putc(out, i + 1 < clash->count ? ';' : '.');
	}
	return clash->members[clash->count - 1] >= rules->count;
}

/* Returns whether it blames a digit. */
static bool
blame_clash(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    enum sdk_simd_level level, double deadline)
{
	struct sdk_clash clash;
	bool has_digit = false;

	if (!sdk_find_clash(&clash, puzzle, level, deadline)) {
		out->failed = true;
	} else if (clash.count == 0) {
		sdk_buffer_puts(out,
		    "unsolvable: the rows, columns and regions cannot be "
		    "filled, whatever the clues.");
	} else {
		sdk_buffer_puts(out,
		    clash.count == 1
		        ? "unsolvable: no grid obeys this:"
		        : "unsolvable: no grid obeys all of these:");
		has_digit = say_members(out, puzzle, &clash);
		if (clash.gave_up)
			sdk_buffer_puts(
			    out, "\nThe search gave up, so fewer may clash.");
		else if (clash.count > 1)
			sdk_buffer_puts(out,
			    "\nWithout any one of them, the others can hold.");
	}
	free(clash.members);
	return has_digit;
}

void
sdk_say_blame(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    bool is_as_set, enum sdk_simd_level level, double deadline)
{
	bool blames_a_digit = true;

	if (sdk_rules_are_variant(puzzle->rules)) {
		blames_a_digit = blame_clash(out, puzzle, level, deadline);
	} else {
		sdk_buffer_puts(out,
		    is_as_set
		        ? "unsolvable: the puzzle itself is at fault, so a "
		          "given may be mistyped."
		        : "unsolvable: a digit may be mistyped or misplayed.");
		blame_digits(out, puzzle, level, deadline);
	}
	if (blames_a_digit && !is_as_set)
		sdk_buffer_puts(out,
		    "\nTo check a game, give the puzzle after it, with a tab "
		    "between.");
}
