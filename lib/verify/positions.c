/* Rules about where digits lie on the grid. */
#include "puzzle/peers.h"
#include "verify/check.h"

/* Whether a cell exists, and holds a value or is blank. */
static bool
may_hold(const struct sdk_check *c, int cell, int value)
{
	return cell != SDK_NO_CELL &&
	    (c->cells[cell] == '.' || sdk_value_in(c, cell) == value);
}

static void
check_flatmates(const struct sdk_check *c)
{
	for (sdk_cell cell = 0; cell < c->grid->main_cells; cell++)
		if (sdk_value_in(c, cell) == 5 &&
		    !may_hold(c, sdk_cell_beside(c->grid, cell, -1, 0), 1) &&
		    !may_hold(c, sdk_cell_beside(c->grid, cell, 1, 0), 9))
			sdk_report(
			    c, &cell, 1, "has no 1 above and no 9 below");
}

static void
check_indexing(const struct sdk_check *c)
{
	bool to_row = c->clue->value == 'R';

	for (int i = 0; i < c->clue->count; i++) {
		const sdk_cell *cell = &c->clue->cells[i];
		struct sdk_position at = sdk_position_of(c->grid, *cell);
		int index = sdk_value_at(c, i);
		int wanted = (to_row ? at.row : at.column) + 1;
		int target = to_row ? sdk_cell_at(c->grid, index - 1, at.column)
		                    : sdk_cell_at(c->grid, at.row, index - 1);

		if (index == SDK_NO_VALUE || may_hold(c, target, wanted))
			continue;
		if (target == SDK_NO_CELL)
			sdk_report(c, cell, 1, "points off the grid");
		else
			sdk_report(c, cell, 1, "points to %c, not %c",
			    sdk_spell_value(sdk_value_in(c, target)),
			    sdk_spell_value(wanted));
	}
}

/* The digits fall into three classes, and the block needs one of each. */
static void
check_block(const struct sdk_check *c, int corner)
{
	bool is_entropy = c->clue->rule == SDK_GLOBAL_ENTROPY;
	bool has[3] = { false };
	sdk_cell block[4];
	int blanks = 0;

	for (int i = 0; i < 4; i++) {
		int cell = sdk_cell_beside(c->grid, corner, i / 2, i % 2);

		if (cell == SDK_NO_CELL)
			return;

		int value = sdk_value_in(c, cell);

		block[i] = (sdk_cell)cell;
		if (value == SDK_NO_VALUE)
			blanks++;
		else
			has[is_entropy ? (value - 1) / 3 : value % 3] = true;
	}
	if (has[0] + has[1] + has[2] + blanks < 3)
		sdk_report(c, block, 4, "lacks a %s",
		    is_entropy ? "low, middle or high digit"
		               : "remainder modulo 3");
}

static void
check_blocks(const struct sdk_check *c)
{
	for (int corner = 0; corner < c->grid->main_cells; corner++)
		check_block(c, corner);
}

/* The digits of the largest regions so far, and how large those are. */
struct regions {
	const struct sdk_check *c;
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
		digits |= sdk_symbol_set(regions->c->cells[group->cells[i]]);
	if (sdk_bits_count(digits) <= regions->size)
		regions->digits = digits;
	else
		sdk_report(regions->c, group->cells, group->count,
		    "differs from the others in its digits");
}

static void
check_region_same_values(const struct sdk_check *c)
{
	struct regions regions = { .c = c };

	sdk_each_group(c->rules, measure_region, &regions);
	sdk_each_group(c->rules, compare_region, &regions);
}

static bool
is_listed(const struct sdk_check *c, int cell)
{
	for (int i = 0; i < c->clue->number_count; i++)
		if (c->clue->numbers[i] == sdk_value_in(c, cell))
			return true;
	return false;
}

/* Flood-fills over listed digits and blanks, and counts the listed ones. */
static int
flood(const struct sdk_check *c, int cell, struct sdk_cell_set *seen)
{
	if (cell == SDK_NO_CELL || sdk_set_has(seen, cell))
		return 0;
	sdk_set_add(seen, cell);

	int found = is_listed(c, cell);

	if (found == 0 && c->cells[cell] != '.')
		return 0;
	for (int step = -1; step <= 1; step += 2) {
		found +=
		    flood(c, sdk_cell_beside(c->grid, cell, step, 0), seen);
		found +=
		    flood(c, sdk_cell_beside(c->grid, cell, 0, step), seen);
	}
	return found;
}

static void
check_connected(const struct sdk_check *c)
{
	int count = 0, blanks = sdk_occurrences(c, SDK_NO_VALUE);
	int wanted = c->clue->value;
	sdk_cell members[SDK_MAX_CELLS];
	struct sdk_cell_set seen;

	for (int i = 0; i < c->clue->count; i++)
		if (is_listed(c, c->clue->cells[i]))
			members[count++] = c->clue->cells[i];
	sdk_set_clear(&seen, c->grid);
	if (count + blanks == 0)
		sdk_report(c, members, 0, "has no cell");
	else if (count > 0 && flood(c, members[0], &seen) < count)
		sdk_report(c, members, count, "is in several pieces");
	else if (wanted != 0 && (count > wanted || count + blanks < wanted))
		sdk_report(c, members, count, "has %s than %d cell%s",
		    count > wanted ? "more" : "fewer", wanted,
		    wanted > 1 ? "s" : "");
}

sdk_checkers sdk_position_checks = {
	[SDK_CONNECTED_VALUES] = check_connected,
	[SDK_DUTCH_FLATMATES] = check_flatmates,
	[SDK_GLOBAL_ENTROPY] = check_blocks,
	[SDK_GLOBAL_MOD] = check_blocks,
	[SDK_INDEXING] = check_indexing,
	[SDK_REGION_SAME_VALUES] = check_region_same_values,
};
