/*
 * A plain Sudoku as a problem for the SAT engine. Each candidate of a blank is
 * a variable. Exactly one is true in a cell, and one for each digit in a house.
 */
#include "solve/learning.h"

#include "base/clock.h"

struct encoding {
	int size;
	struct sdk_houses houses;
	sdk_digits candidates[SDK_MAX_CELLS];
	int first_variable[SDK_MAX_CELLS]; /* by cell; its others follow */
	int variables;
};

/* Returns the digits of a house's filled cells, and clears *ok on a clash. */
static sdk_digits
placed_in(const struct encoding *e, int house, bool *ok)
{
	sdk_digits placed = 0;

	for (int i = 0; i < e->size; i++) {
		sdk_digits set = e->candidates[e->houses.cell[house][i]];

		if (sdk_bits_several(set))
			continue;
		if (set == 0 || (placed & set))
			*ok = false;
		placed |= set;
	}
	return placed;
}

/* Applies naked singles, which leave far fewer variables. False on a clash. */
static bool
remove_placed_digits(struct encoding *e)
{
	bool ok = true;

	for (bool changed = true; changed && ok;) {
		changed = false;
		for (int house = 0; house < e->houses.count; house++) {
			sdk_digits placed = placed_in(e, house, &ok);

			for (int i = 0; i < e->size; i++) {
				sdk_digits *set =
				    &e->candidates[e->houses.cell[house][i]];

				if (sdk_bits_several(*set) && (*set & placed)) {
					*set &= ~placed;
					changed = true;
				}
			}
		}
	}
	return ok;
}

static void
number_variables(struct encoding *e)
{
	e->variables = 0;
	for (int cell = 0; cell < e->size * e->size; cell++) {
		e->first_variable[cell] = e->variables;
		if (sdk_bits_several(e->candidates[cell]))
			e->variables += sdk_bits_count(e->candidates[cell]);
	}
}

static int
variable(const struct encoding *e, int cell, int digit)
{
	return e->first_variable[cell] +
	    sdk_bits_count(e->candidates[cell] & (sdk_digit_set(digit) - 1));
}

static void
add_cell_groups(const struct encoding *e, struct sdk_sat *sat)
{
	for (int cell = 0; cell < e->size * e->size; cell++) {
		int members[SDK_MAX_SIZE], count = 0;

		if (!sdk_bits_several(e->candidates[cell]))
			continue;
		for (sdk_digits set = e->candidates[cell]; set != 0;)
			members[count++] =
			    variable(e, cell, sdk_digits_pop(&set));
		sdk_sat_exactly_one(sat, members, count);
	}
}

static void
add_house_groups(const struct encoding *e, struct sdk_sat *sat, int house)
{
	bool ok = true;
	sdk_digits missing =
	    sdk_all_digits(e->size) & ~placed_in(e, house, &ok);

	while (missing != 0) {
		int digit = sdk_digits_pop(&missing);
		int members[SDK_MAX_SIZE], count = 0;

		for (int i = 0; i < e->size; i++)
			if (e->candidates[e->houses.cell[house][i]] &
			    sdk_digit_set(digit))
				members[count++] = variable(
				    e, e->houses.cell[house][i], digit);
		sdk_sat_exactly_one(sat, members, count);
	}
}

static void
read_solution(const void *encoding, const struct sdk_sat *sat, char *solution)
{
	const struct encoding *e = encoding;

	for (int cell = 0; cell < e->size * e->size; cell++) {
		sdk_digits set = e->candidates[cell];

		for (int v = e->first_variable[cell];
		     sdk_bits_several(set) && !sdk_sat_is_true(sat, v); v++)
			sdk_digits_pop(&set);
		solution[cell] = sdk_symbol(sdk_digits_first(set));
	}
}

bool
sdk_learning_enumerate(struct sdk_sat *sat, sdk_solution_reader *read,
    const void *encoding, struct sdk_task *task, const struct sdk_goal *goal)
{
	double deadline = sdk_deadline_in(goal->seconds);
	enum sdk_sat_result result = SDK_SAT_EXHAUSTED;

	while (task->count < goal->limit &&
	    (result = sdk_sat_next(sat, deadline, goal->effort)) ==
	        SDK_SAT_FOUND) {
		char solution[SDK_MAX_CELLS];

		if (task->count++ == 0 && task->solution != NULL)
			read(encoding, sat, task->solution);
		if (goal->visit != NULL) {
			read(encoding, sat, solution);
			goal->visit(solution, goal->context);
		}
	}
	task->gave_up = result == SDK_SAT_GAVE_UP;
	return result != SDK_SAT_OUT_OF_MEMORY;
}

bool
sdk_learning_solve(struct sdk_task *task, const struct sdk_goal *goal)
{
	struct encoding e;

	e.size = task->puzzle.rules->grid.size;
	sdk_houses_init(&e.houses, task->puzzle.rules);
	for (int cell = 0; cell < e.size * e.size; cell++)
		e.candidates[cell] = sdk_puzzle_allows(&task->puzzle, cell);

	task->count = 0;
	task->gave_up = false;
	if (!remove_placed_digits(&e))
		return true;
	number_variables(&e);

	struct sdk_sat *sat =
	    sdk_sat_new(e.variables, (e.size + e.houses.count) * e.size);

	if (sat == NULL)
		return false;
	add_cell_groups(&e, sat);
	for (int house = 0; house < e.houses.count; house++)
		add_house_groups(&e, sat, house);

	bool enough_memory =
	    sdk_learning_enumerate(sat, read_solution, &e, task, goal);

	sdk_sat_free(sat);
	return enough_memory;
}
