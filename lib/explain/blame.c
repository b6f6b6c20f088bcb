#include "explain/blame.h"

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
    enum sdk_level level, double deadline)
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

void
sdk_say_blame(struct sdk_buffer *out, const struct sdk_puzzle *puzzle,
    bool is_as_set, enum sdk_level level, double deadline)
{
	sdk_buffer_puts(out,
	    is_as_set
	        ? "unsolvable: the puzzle itself is at fault, so a given may "
	          "be mistyped."
	        : "unsolvable: a digit may be mistyped or misplayed.");
	blame_digits(out, puzzle, level, deadline);
	if (!is_as_set)
		sdk_buffer_puts(out,
		    "\nTo check a game, give the puzzle after it, with a tab "
		    "between.");
}
