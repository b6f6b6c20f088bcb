/* Finding and naming what is wrong with a grid. */
#include <stdio.h>

#include "verify/breaches.h"
#include "verify/verify.h"

/* A grid whose rows, columns and boxes are being searched for repeats. */
struct search {
	const struct sdk_grid *grid;
	const char *cells;
	sdk_breach_visitor *visit;
	void *context;
};

static void
blame_repeat(
    const struct search *search, const struct sdk_group *house, int digit)
{
	const struct sdk_grid *grid = search->grid;
	sdk_cell holders[SDK_MAX_SIZE];
	struct sdk_breach breach = { .cells = holders };
	bool is_one_of_many = grid->subgrids > 1;
	struct sdk_cell_name corner = { "" };

	for (int i = 0; i < house->count; i++)
		if (search->cells[house->cells[i]] == sdk_symbol(digit))
			holders[breach.count++] = house->cells[i];
	if (is_one_of_many)
		corner = sdk_cell_name(
		    grid, sdk_subgrid_cell(grid, house->subgrid, 0, 0));
	snprintf(breach.text, sizeof breach.text, "%s %d%s%s repeats %c",
	    sdk_house_name(house->kind), house->index + 1,
	    is_one_of_many ? " of the grid at " : "", corner.text,
	    sdk_spelling(grid, digit));
	search->visit(&breach, search->context);
}

static void
search_house(const struct sdk_group *house, void *context)
{
	const struct search *search = context;
	sdk_digits seen = 0, repeated = 0;

	for (int i = 0; i < house->count; i++) {
		sdk_digits digit =
		    sdk_symbol_set(search->cells[house->cells[i]]);

		repeated |= seen & digit;
		seen |= digit;
	}
	while (repeated != 0)
		blame_repeat(search, house, sdk_digits_pop(&repeated));
}

static void
each_repeat(const struct sdk_grid *grid, const char *cells,
    sdk_breach_visitor *visit, void *context)
{
	struct search search = { grid, cells, visit, context };

	for (enum sdk_house_kind kind = SDK_ROW; kind < SDK_HOUSE_KINDS; kind++)
		sdk_each_of_kind(grid, kind, search_house, &search);
}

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

/* Faults are being appended to out, of which the first began at start. */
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
describe_breach(const struct sdk_breach *breach, void *context)
{
	const struct list *list = context;

	sdk_buffer_puts(next_fault(*list), breach->text);
}

void
sdk_faults_describe(struct sdk_buffer *out, const char *solution,
    const struct sdk_puzzle *puzzle)
{
	struct list list = { out, out->len };
	const struct sdk_rules *rules = puzzle->rules;

	each_repeat(&rules->grid, solution, describe_breach, &list);
	sdk_each_breach(rules, solution, describe_breach, &list);
	describe_blanks(list, &rules->grid, solution);
	describe_changes(list, solution, puzzle);
}

struct finding {
	const char *solution;
	bool *faulty;
};

static void
locate_breach(const struct sdk_breach *breach, void *context)
{
	const struct finding *finding = context;

	for (int i = 0; i < breach->count; i++)
		if (finding->solution[breach->cells[i]] != '.')
			finding->faulty[breach->cells[i]] = true;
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
	each_repeat(&rules->grid, solution, locate_breach, &finding);
	sdk_each_breach(rules, solution, locate_breach, &finding);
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

/* The first breach, after the words that introduce it. */
struct clash {
	char *text;
	const char *opening;
};

static void
keep_first_breach(const struct sdk_breach *breach, void *context)
{
	const struct clash *clash = context;

	if (clash->text[0] == '\0')
		snprintf(clash->text, SDK_CLASH_SIZE, "%s: %s", clash->opening,
		    breach->text);
}

bool
sdk_clash_describe(char text[SDK_CLASH_SIZE], const struct sdk_puzzle *puzzle)
{
	const struct sdk_rules *rules = puzzle->rules;

	text[0] = '\0';
	each_repeat(&rules->grid, puzzle->cells, keep_first_breach,
	    &(struct clash){ text, "the givens clash" });
	if (text[0] == '\0')
		sdk_each_breach(rules, puzzle->cells, keep_first_breach,
		    &(struct clash){ text, "a rule cannot hold" });
	return text[0] != '\0' ||
	    (puzzle->marks != NULL && describe_marks_clash(text, puzzle));
}
