#include "generate/lines.h"

#include "puzzle/cell_set.h"
#include "puzzle/notation.h"
#include "puzzle/spell.h"

/* In cells. One line for so many cells covers about a third of the grid. */
enum { SHORTEST = 3, LONGEST = 7, CELLS_PER_LINE = 10 };

/* After so many walks that make no line, the grid counts as full. */
enum { WALKS = 400 };

enum { STUCK = -1 }; /* in place of a value */

/* What dots and lines are drawn on. */
struct page {
	struct sdk_random *random;
	const struct sdk_grid *grid;
	const char *solution;
};

struct line {
	int count;
	sdk_cell cell[LONGEST];

	/* By all lines so far. A corner is named by its top left cell. */
	struct sdk_cell_set taken_cells, taken_corners;
};

static int
value_at(const struct page *page, int cell)
{
	return sdk_value(page->grid, sdk_digit(page->solution[cell]));
}

static void
put_dot(struct sdk_buffer *out, const struct page *page, int a, int b)
{
	if (b == SDK_NO_CELL)
		return;

	int x = value_at(page, a), y = value_at(page, b);
	bool white = x == y + 1 || y == x + 1, black = x == 2 * y || y == 2 * x;

	if (white && black)
		white = sdk_random_below(page->random, 2);
	if (!white && !black)
		return;
	sdk_buffer_puts(out, white ? ".WhiteDot" : ".BlackDot");
	sdk_spell_cell(out, page->grid, a);
	sdk_spell_cell(out, page->grid, b);
}

void
sdk_dots_put(struct sdk_buffer *out, struct sdk_random *random,
    const struct sdk_grid *grid, const char *solution)
{
	const struct page page = { random, grid, solution };

	sdk_buffer_puts(out, ".StrictKropki");
	for (int cell = 0; cell < grid->board_cells; cell++) {
		put_dot(out, &page, cell, sdk_cell_beside(grid, cell, 0, 1));
		put_dot(out, &page, cell, sdk_cell_beside(grid, cell, 1, 0));
	}
}

static int
append(const struct page *page, struct line *line, int cell)
{
	line->cell[line->count++] = (sdk_cell)cell;
	sdk_set_add(&line->taken_cells, cell);
	return value_at(page, cell);
}

/* Takes the corner that a diagonal step crosses, if that is free. */
static bool
take_corner(
    const struct page *page, struct line *line, int from, const int *move)
{
	int corner =
	    sdk_cell_beside(page->grid, from, -(move[0] < 0), -(move[1] < 0));

	if (corner == SDK_NO_CELL || sdk_set_has(&line->taken_corners, corner))
		return false;
	sdk_set_add(&line->taken_corners, corner);
	return true;
}

/* Steps to a free cell with a value in a range, and returns it; or STUCK. */
static int
extend(const struct page *page, struct line *line, int least, int most)
{
	static const int moves[8][2] = { { -1, 0 }, { 0, 1 }, { 1, 0 },
		{ 0, -1 }, { -1, 1 }, { 1, 1 }, { 1, -1 }, { -1, -1 } };
	int from = line->cell[line->count - 1];
	int turn = sdk_random_below(page->random, 4);

	/* Straight steps come first, as they are easier to follow. */
	for (int i = 0; i < 8 && line->count < LONGEST; i++) {
		const int *move = moves[i / 4 * 4 + (i + turn) % 4];
		int to = sdk_cell_beside(page->grid, from, move[0], move[1]);

		if (to != SDK_NO_CELL && !sdk_set_has(&line->taken_cells, to) &&
		    value_at(page, to) >= least && value_at(page, to) <= most &&
		    (i < 4 || take_corner(page, line, from, move)))
			return append(page, line, to);
	}
	return STUCK;
}

/* One random walk from a free cell. Returns whether it made a line. */
static bool
walk(const struct page *page, struct line *line, enum sdk_rule rule,
    int shortest)
{
	int start = sdk_random_below(page->random, page->grid->board_cells);
	int steepest = page->grid->size / 3 + 1;

	if (sdk_set_has(&line->taken_cells, start))
		return false;
	line->count = 0;

	int value = append(page, line, start), rest = value;

	while ((value = rule == SDK_ARROW ? extend(page, line, 0, rest)
	                                  : extend(page, line, value + 1,
	                                        value + steepest)) != STUCK)
		rest -= value;
	return line->count >= shortest && (rule == SDK_THERMO || rest == 0);
}

static bool
put_line(struct sdk_buffer *out, const struct page *page, struct line *last,
    enum sdk_rule rule)
{
	for (int i = 0; i < WALKS; i++) {
		struct line line = *last;

		/* Long lines say more, so the first walks insist on one. */
		if (!walk(page, &line, rule, SHORTEST + (i < WALKS / 20)))
			continue;
		sdk_buffer_printf(out, ".%s", sdk_rule_name(rule));
		for (int j = 0; j < line.count; j++)
			sdk_spell_cell(out, page->grid, line.cell[j]);
		*last = line;
		return true;
	}
	return false;
}

bool
sdk_lines_put(struct sdk_buffer *out, struct sdk_random *random,
    const struct sdk_grid *grid, const char *solution, bool thermos,
    bool arrows)
{
	const struct page page = { random, grid, solution };
	struct line last = { 0 };
	int count = (grid->board_cells + CELLS_PER_LINE - 1) / CELLS_PER_LINE;

	sdk_set_clear(&last.taken_cells, grid);
	sdk_set_clear(&last.taken_corners, grid);
	for (int i = 0; i < count && (thermos || arrows); i++)
		if (!put_line(out, &page, &last,
		        arrows && (!thermos || i % 2 == 0) ? SDK_ARROW
		                                           : SDK_THERMO))
			return false;
	return true;
}
