/* Finding and naming what is wrong with a grid. */
#include <stdio.h>

#include "verify/breaches.h"
#include "verify/verify.h"

/* The kinds of house that the rules have are those before this one. */
static enum sdk_house_kind
end_of_kinds(const struct sdk_rules *rules)
{
	return sdk_rules_are_variant(rules) && !rules->grid.has_boxes
	    ? SDK_BOX
	    : SDK_HOUSE_KINDS;
}

/* A variant may have boxes at a size that no plain grid has. */
static int
house_cell(const struct sdk_rules *rules, enum sdk_house_kind kind, int house,
    int place)
{
	int size = rules->grid.size, width = rules->grid.box_width;

	if (kind != SDK_BOX)
		return kind == SDK_ROW ? house * size + place
		                       : place * size + house;
	return (house / (size / width) * rules->grid.box_height + place / width) *
	    size +
	    house % (size / width) * width + place % width;
}

/* The digits that a house holds more than once. */
static sdk_digits
repeats_in(const struct sdk_rules *rules, const char *cells,
    enum sdk_house_kind kind, int house)
{
	sdk_digits seen = 0, repeated = 0;

	for (int place = 0; place < rules->grid.size; place++) {
		sdk_digits digit = sdk_symbol_set(
		    cells[house_cell(rules, kind, house, place)]);

		repeated |= seen & digit;
		seen |= digit;
	}
	return repeated;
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
describe_repeats(struct list list, const struct sdk_rules *rules,
    const char *cells, enum sdk_house_kind kind)
{
	for (int house = 0; house < rules->grid.size; house++)
		for (sdk_digits digits = repeats_in(rules, cells, kind, house);
		     digits != 0;)
			sdk_buffer_printf(next_fault(list), "%s %d repeats %c",
			    sdk_house_name(kind), house + 1,
			    sdk_symbol(sdk_digits_pop(&digits)));
}

static void
describe_blanks(struct list list, int size, const char *cells)
{
	for (int row = 0; row < size; row++) {
		int blanks = 0;

		for (int column = 0; column < size; column++)
			blanks += cells[row * size + column] == '.';
		if (blanks > 0)
			sdk_buffer_printf(next_fault(list),
			    "row %d has %d blank%s", row + 1, blanks,
			    blanks > 1 ? "s" : "");
	}
}

static void
describe_changes(
    struct list list, const char *solution, const struct sdk_puzzle *puzzle)
{
	int size = puzzle->rules->grid.size;

	for (int cell = 0; cell < size * size; cell++) {
		const char digit[] = { solution[cell], '\0' };

		if (changes_given(solution, puzzle, cell))
			sdk_buffer_printf(next_fault(list),
			    "row %d column %d changes given %c to %s",
			    cell / size + 1, cell % size + 1,
			    puzzle->cells[cell],
			    digit[0] == '.' ? "a blank" : digit);
		else if (leaves_marks(solution, puzzle, cell))
			sdk_buffer_printf(next_fault(list),
			    "row %d column %d has no mark for %s",
			    cell / size + 1, cell % size + 1, digit);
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

	for (enum sdk_house_kind kind = SDK_ROW; kind < end_of_kinds(rules);
	     kind++)
		describe_repeats(list, rules, solution, kind);
	sdk_each_breach(rules, solution, describe_breach, &list);
	describe_blanks(list, rules->grid.size, solution);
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
	int size = rules->grid.size;

	for (int cell = 0; cell < size * size; cell++)
		faulty[cell] = changes_given(solution, puzzle, cell) ||
		    leaves_marks(solution, puzzle, cell);
	sdk_each_breach(rules, solution, locate_breach,
	    &(struct finding){ solution, faulty });
	for (enum sdk_house_kind kind = SDK_ROW; kind < end_of_kinds(rules);
	     kind++) {
		for (int house = 0; house < size; house++) {
			sdk_digits repeated =
			    repeats_in(rules, solution, kind, house);

			for (int place = 0; place < size; place++) {
				int cell =
				    house_cell(rules, kind, house, place);

				if (repeated & sdk_symbol_set(solution[cell]))
					faulty[cell] = true;
			}
		}
	}
}

static bool
describe_marks_clash(char text[SDK_CLASH_SIZE], const struct sdk_puzzle *puzzle)
{
	int size = puzzle->rules->grid.size;

	for (int cell = 0; cell < size * size; cell++) {
		const char given[] = { puzzle->cells[cell], '\0' };

		if (sdk_puzzle_allows(puzzle, cell) != 0)
			continue;
		snprintf(text, SDK_CLASH_SIZE,
		    "row %d column %d has no mark for %s", cell / size + 1,
		    cell % size + 1, given[0] == '.' ? "any digit" : given);
		return true;
	}
	return false;
}

static void
keep_first_breach(const struct sdk_breach *breach, void *context)
{
	char *text = context;

	if (text[0] == '\0')
		snprintf(text, SDK_CLASH_SIZE, "a rule cannot hold: %s",
		    breach->text);
}

bool
sdk_clash_describe(char text[SDK_CLASH_SIZE], const struct sdk_puzzle *puzzle)
{
	const struct sdk_rules *rules = puzzle->rules;
	int size = rules->grid.size;

	for (enum sdk_house_kind kind = SDK_ROW; kind < end_of_kinds(rules);
	     kind++) {
		for (int house = 0; house < size; house++) {
			sdk_digits repeated =
			    repeats_in(rules, puzzle->cells, kind, house);

			if (repeated == 0)
				continue;
			snprintf(text, SDK_CLASH_SIZE,
			    "the givens clash: %s %d repeats %c",
			    sdk_house_name(kind), house + 1,
			    sdk_symbol(sdk_digits_first(repeated)));
			return true;
		}
	}
	text[0] = '\0';
	sdk_each_breach(rules, puzzle->cells, keep_first_breach, text);
	return text[0] != '\0' ||
	    (puzzle->marks != NULL && describe_marks_clash(text, puzzle));
}
