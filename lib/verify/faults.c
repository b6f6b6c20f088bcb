/* Finding and naming what is wrong with a grid. */
#include <stdio.h>

#include "verify/check.h"
#include "verify/verify.h"

static bool
changes_given(const char *solution, const struct sdk_puzzle *puzzle, int cell)
{
	return puzzle->cells != NULL && puzzle->cells[cell] != '.' &&
	    puzzle->cells[cell] != solution[cell];
}

static bool
leaves_marks(const char *solution, const struct sdk_puzzle *puzzle, int cell)
{
	return puzzle->marks != NULL &&
	    (sdk_symbol_set(solution[cell]) & ~puzzle->marks[cell]) != 0;
}

/* "row 4 column 12", or the name of an extra cell. */
static struct sdk_cell_name
long_name(const struct sdk_grid *grid, int cell)
{
	struct sdk_cell_name name = sdk_cell_name(grid, cell);
	struct sdk_position at = sdk_position_of(grid, cell);

	if (cell < grid->main_cells)
		snprintf(name.text, sizeof name.text, "row %d column %d",
		    (uint8_t)(at.row + 1), (uint8_t)(at.column + 1));
	return name;
}

static char
spelling_of(const struct sdk_grid *grid, char symbol)
{
	return sdk_spelling(grid, sdk_digit(symbol));
}

/* A list of faults, which begins at offset `start` of the buffer. */
struct list {
	struct sdk_buffer *out;
	size_t start;
};

static struct sdk_buffer *
next_fault(struct list list)
{
	if (list.out->len > list.start)
		sdk_buffer_puts(list.out, "; ");
	return list.out;
}

static void
describe_blanks(
    struct list list, const struct sdk_grid *grid, const char *cells)
{
	for (int row = 0; row < grid->height; row++) {
		int blanks = 0;

		for (int column = 0; column < grid->width; column++) {
			int cell = sdk_cell_at(grid, row, column);

			blanks += cell != SDK_NO_CELL && cells[cell] == '.';
		}
		if (blanks > 0)
			sdk_buffer_printf(next_fault(list),
			    "row %d has %d blank%s", row + 1, blanks,
			    blanks > 1 ? "s" : "");
	}
	for (int i = 0; i < grid->block_count; i++) {
		const struct sdk_block *block = &grid->blocks[i];
		int blanks = 0;

		for (int place = 0; place < block->count; place++)
			blanks += cells[block->first + place] == '.';
		if (blanks > 0)
			sdk_buffer_printf(next_fault(list),
			    "%.*s has %d blank%s", (int)block->name.len,
			    block->name.text, blanks, blanks > 1 ? "s" : "");
	}
}

static void
describe_changes(
    struct list list, const char *solution, const struct sdk_puzzle *puzzle)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;

	for (int cell = 0; cell < grid->cells; cell++) {
		const char digit[] = { spelling_of(grid, solution[cell]),
			'\0' };

		if (changes_given(solution, puzzle, cell))
			sdk_buffer_printf(next_fault(list),
			    "%s changes given %c to %s",
			    long_name(grid, cell).text,
			    spelling_of(grid, puzzle->cells[cell]),
			    digit[0] == '.' ? "a blank" : digit);
		else if (leaves_marks(solution, puzzle, cell))
			sdk_buffer_printf(next_fault(list),
			    "%s has no mark for %s", long_name(grid, cell).text,
			    digit);
	}
}

static void
describe_violation(const struct sdk_violation *violation, void *context)
{
	const struct list *list = context;

	sdk_buffer_puts(next_fault(*list), violation->text);
}

void
sdk_faults_describe(struct sdk_buffer *out, const char *solution,
    const struct sdk_puzzle *puzzle)
{
	struct list list = { out, out->len };
	const struct sdk_rules *rules = puzzle->rules;

	sdk_each_violation(rules, solution, describe_violation, &list);
	describe_blanks(list, &rules->grid, solution);
	describe_changes(list, solution, puzzle);
}

struct finding {
	const char *solution;
	bool *faulty;
};

static void
locate_violation(const struct sdk_violation *violation, void *context)
{
	const struct finding *finding = context;

	for (int i = 0; i < violation->count; i++)
		if (finding->solution[violation->cells[i]] != '.')
			finding->faulty[violation->cells[i]] = true;
}

void
sdk_faults_locate(bool faulty[SDK_MAX_CELLS], const char *solution,
    const struct sdk_puzzle *puzzle)
{
	const struct sdk_rules *rules = puzzle->rules;
	struct finding finding = { solution, faulty };

	for (int cell = 0; cell < rules->grid.cells; cell++)
		faulty[cell] = changes_given(solution, puzzle, cell) ||
		    leaves_marks(solution, puzzle, cell);
	sdk_each_violation(rules, solution, locate_violation, &finding);
}

static bool
describe_marks_clash(char text[SDK_CLASH_SIZE], const struct sdk_puzzle *puzzle)
{
	const struct sdk_grid *grid = &puzzle->rules->grid;

	for (int cell = 0; cell < grid->cells; cell++) {
		const char given[] = { spelling_of(grid, puzzle->cells[cell]),
			'\0' };

		if (sdk_puzzle_allows(puzzle, cell) != 0)
			continue;
		snprintf(text, SDK_CLASH_SIZE, "%s has no mark for %s",
		    long_name(grid, cell).text,
		    given[0] == '.' ? "any digit" : given);
		return true;
	}
	return false;
}

static void
keep_first_violation(const struct sdk_violation *violation, void *context)
{
	char *text = context;

	if (text[0] == '\0')
		snprintf(text, SDK_CLASH_SIZE, "%s: %s",
		    violation->is_of_clue ? "a rule cannot hold"
		                          : "the givens clash",
		    violation->text);
}

bool
sdk_clash_describe(char text[SDK_CLASH_SIZE], const struct sdk_puzzle *puzzle)
{
	text[0] = '\0';
	sdk_each_violation(
	    puzzle->rules, puzzle->cells, keep_first_violation, text);
	return text[0] != '\0' ||
	    (puzzle->marks != NULL && describe_marks_clash(text, puzzle));
}
