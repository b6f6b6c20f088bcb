/* Finding every violation: in the houses, and by each clue's checker. */
#include <stdio.h>

#include "puzzle/peers.h"
#include "verify/check.h"

static void check_clue(struct sdk_check c, const struct sdk_clue *clue);

static void
check_and(const struct sdk_check *c)
{
	for (int i = 0; i < c->clue->part_count; i++)
		check_clue(*c, &c->clue->parts[i]);
}

/* The violations in the alternatives of an Or. */
struct failures {
	int count;
	struct sdk_cell_set cells;
};

static void
note_failure(const struct sdk_violation *violation, void *context)
{
	struct failures *failures = context;

	failures->count++;
	for (int i = 0; i < violation->count; i++)
		sdk_set_add(&failures->cells, violation->cells[i]);
}

static void
check_or(const struct sdk_check *c)
{
	struct sdk_check alternative = *c;
	struct failures failures;
	sdk_cell cells[SDK_MAX_CELLS];

	sdk_set_clear(&failures.cells, c->grid);
	alternative.visit = note_failure;
	alternative.context = &failures;
	for (int i = 0; i < c->clue->part_count; i++) {
		failures.count = 0;
		check_clue(alternative, &c->clue->parts[i]);
		if (failures.count == 0)
			return;
	}
	sdk_report(c, cells, sdk_set_list(&failures.cells, cells),
	    "has no alternative that holds");
}

static sdk_checkers compound_checks = {
	[SDK_AND] = check_and,
	[SDK_OR] = check_or,
};

static void
check_clue(struct sdk_check c, const struct sdk_clue *clue)
{
	static sdk_checker *const *const tables[] = { sdk_total_checks,
		sdk_pair_checks, sdk_content_checks, sdk_line_checks,
		sdk_position_checks, compound_checks };

	c.clue = clue;
	for (size_t i = 0; i < SDK_LENGTH(tables); i++) {
		if (tables[i][clue->rule] != NULL) {
			tables[i][clue->rule](&c);
			return;
		}
	}

	/* A rule without a checker fails every grid, so that a test notices. */
	SDK_REPORT_CLUE(&c, "has no check");
}

static void
report_repeat(
    const struct sdk_check *c, const struct sdk_group *house, int digit)
{
	const struct sdk_grid *grid = c->grid;
	sdk_cell holders[SDK_MAX_SIZE];
	struct sdk_violation violation = { .cells = holders };
	bool is_one_of_many = grid->subgrids > 1;
	struct sdk_cell_name corner = { "" };

	for (int i = 0; i < house->count; i++)
		if (c->cells[house->cells[i]] == sdk_symbol(digit))
			holders[violation.count++] = house->cells[i];
	if (is_one_of_many)
		corner = sdk_cell_name(
		    grid, sdk_subgrid_cell(grid, house->subgrid, 0, 0));
	snprintf(violation.text, sizeof violation.text, "%s %d%s%s repeats %c",
	    sdk_house_name(house->kind), house->index + 1,
	    is_one_of_many ? " of the grid at " : "", corner.text,
	    sdk_spelling(grid, digit));
	c->visit(&violation, c->context);
}

static void
check_house(const struct sdk_group *house, void *context)
{
	const struct sdk_check *c = context;
	sdk_digits seen = 0, repeated = 0;

	for (int i = 0; i < house->count; i++) {
		sdk_digits digit = sdk_symbol_set(c->cells[house->cells[i]]);

		repeated |= seen & digit;
		seen |= digit;
	}
	while (repeated != 0)
		report_repeat(c, house, sdk_digits_pop(&repeated));
}

void
sdk_each_violation(const struct sdk_rules *rules, const char *cells,
    sdk_violation_visitor *visit, void *context)
{
	struct sdk_check c = { .rules = rules,
		.grid = &rules->grid,
		.cells = cells,
		.visit = visit,
		.context = context };

	for (enum sdk_house_kind kind = SDK_ROW; kind < SDK_HOUSE_KINDS; kind++)
		sdk_each_of_kind(c.grid, kind, check_house, &c);
	for (int i = 0; i < rules->count; i++)
		check_clue(c, &rules->clues[i]);
}
