/* Rules about where digits lie on the board. */
#include "puzzle/peers.h"
#include "verify/trial.h"

/* Whether a cell exists, and holds a value or is blank. */
static bool
may_hold(const struct sdk_trial *t, int cell, int value)
{
	return cell != SDK_NO_CELL &&
	    (t->cells[cell] == '.' || sdk_value_in(t, cell) == value);
}

static void
check_flatmates(const struct sdk_trial *t)
{
	for (sdk_cell cell = 0; cell < t->grid->main_cells; cell++)
		if (sdk_value_in(t, cell) == 5 &&
		    !may_hold(t, sdk_cell_beside(t->grid, cell, -1, 0), 1) &&
		    !may_hold(t, sdk_cell_beside(t->grid, cell, 1, 0), 9))
			sdk_blame(t, &cell, 1, "has no 1 above and no 9 below");
}

static void
check_indexing(const struct sdk_trial *t)
{
	bool to_row = t->clue->value == 'R';

	for (int i = 0; i < t->clue->count; i++) {
		const sdk_cell *cell = &t->clue->cells[i];
		struct sdk_position at = sdk_position_of(t->grid, *cell);
		int index = sdk_value_at(t, i);
		int wanted = (to_row ? at.row : at.column) + 1;
		int target = to_row ? sdk_cell_at(t->grid, index - 1, at.column)
		                    : sdk_cell_at(t->grid, at.row, index - 1);

		if (index == SDK_NO_VALUE || may_hold(t, target, wanted))
			continue;
		if (target == SDK_NO_CELL)
			sdk_blame(t, cell, 1, "points off the grid");
		else
			sdk_blame(t, cell, 1, "points to %c, not %c",
			    sdk_spell_value(sdk_value_in(t, target)),
			    sdk_spell_value(wanted));
	}
}

/* The digits fall into three classes, and the block needs one of each. */
static void
check_block(const struct sdk_trial *t, int corner)
{
	bool is_entropy = t->clue->rule == SDK_GLOBAL_ENTROPY;
	bool has[3] = { false };
	sdk_cell block[4];
	int blanks = 0;

	for (int i = 0; i < 4; i++) {
		int cell = sdk_cell_beside(t->grid, corner, i / 2, i % 2);

		if (cell == SDK_NO_CELL)
			return;

		int value = sdk_value_in(t, cell);

		block[i] = (sdk_cell)cell;
		if (value == SDK_NO_VALUE)
			blanks++;
		else
			has[is_entropy ? (value - 1) / 3 : value % 3] = true;
	}
	if (has[0] + has[1] + has[2] + blanks < 3)
		sdk_blame(t, block, 4, "lacks a %s",
		    is_entropy ? "low, middle or high digit"
		               : "remainder modulo 3");
}

static void
check_blocks(const struct sdk_trial *t)
{
	for (int corner = 0; corner < t->grid->main_cells; corner++)
		check_block(t, corner);
}

/* The digits of the largest regions so far, and how large those are. */
struct regions {
	const struct sdk_trial *t;
	int size;
	sdk_digits digits;
};

static bool
is_region(const struct sdk_group *group)
{
	return group->clue == NULL || group->clue->rule == SDK_JIGSAW;
}

static void
measure_region(const struct sdk_group *group, void *context)
{
	struct regions *regions = context;

	if (is_region(group) && group->count > regions->size)
		regions->size = group->count;
}

/* They can be alike only if one has room for the digits of all. */
static void
compare_region(const struct sdk_group *group, void *context)
{
	struct regions *regions = context;
	sdk_digits digits = regions->digits;

	if (!is_region(group) || group->count != regions->size)
		return;
	for (int i = 0; i < group->count; i++)
		digits |= sdk_symbol_set(regions->t->cells[group->cells[i]]);
	if (sdk_bits_count(digits) <= regions->size)
		regions->digits = digits;
	else
		sdk_blame(regions->t, group->cells, group->count,
		    "differs from the others in its digits");
}

static void
check_region_same_values(const struct sdk_trial *t)
{
	struct regions regions = { .t = t };

	sdk_each_group(t->rules, measure_region, &regions);
	sdk_each_group(t->rules, compare_region, &regions);
}

static bool
is_listed(const struct sdk_trial *t, int cell)
{
	for (int i = 0; i < t->clue->number_count; i++)
		if (t->clue->numbers[i] == sdk_value_in(t, cell))
			return true;
	return false;
}

/* Spreads over listed digits and blanks, and counts the listed ones. */
static int
flood(const struct sdk_trial *t, int cell, struct sdk_cell_set *seen)
{
	if (cell == SDK_NO_CELL || sdk_set_has(seen, cell))
		return 0;
	sdk_set_add(seen, cell);

	int found = is_listed(t, cell);

	if (found == 0 && t->cells[cell] != '.')
		return 0;
	for (int step = -1; step <= 1; step += 2) {
		found +=
		    flood(t, sdk_cell_beside(t->grid, cell, step, 0), seen);
		found +=
		    flood(t, sdk_cell_beside(t->grid, cell, 0, step), seen);
	}
	return found;
}

static void
check_connected(const struct sdk_trial *t)
{
	int count = 0, blanks = sdk_times(t, SDK_NO_VALUE);
	int wanted = t->clue->value;
	sdk_cell members[SDK_MAX_CELLS];
	struct sdk_cell_set seen;

	for (int i = 0; i < t->clue->count; i++)
		if (is_listed(t, t->clue->cells[i]))
			members[count++] = t->clue->cells[i];
	sdk_set_clear(&seen, t->grid);
	if (count + blanks == 0)
		sdk_blame(t, members, 0, "has no cell");
	else if (count > 0 && flood(t, members[0], &seen) < count)
		sdk_blame(t, members, count, "is in several pieces");
	else if (wanted != 0 && (count > wanted || count + blanks < wanted))
		sdk_blame(t, members, count, "has %s than %d cell%s",
		    count > wanted ? "more" : "fewer", wanted,
		    wanted > 1 ? "s" : "");
}

sdk_checks sdk_layout_checks = {
	[SDK_CONNECTED_VALUES] = check_connected,
	[SDK_DUTCH_FLATMATES] = check_flatmates,
	[SDK_GLOBAL_ENTROPY] = check_blocks,
	[SDK_GLOBAL_MOD] = check_blocks,
	[SDK_INDEXING] = check_indexing,
	[SDK_REGION_SAME_VALUES] = check_region_same_values,
};
