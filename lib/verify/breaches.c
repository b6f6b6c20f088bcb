/* Finding each clue's check, and the two rules that are made of other clues. */
#include "verify/breaches.h"

#include "puzzle/cell_set.h"

static void try_clue(struct sdk_trial t, const struct sdk_clue *clue);

static void
check_and(const struct sdk_trial *t)
{
	for (int i = 0; i < t->clue->part_count; i++)
		try_clue(*t, &t->clue->parts[i]);
}

/* What the alternatives of an Or have been blamed for. */
struct failures {
	int count;
	struct sdk_cell_set cells;
};

static void
note_failure(const struct sdk_breach *breach, void *context)
{
	struct failures *failures = context;

	failures->count++;
	for (int i = 0; i < breach->count; i++)
		sdk_set_add(&failures->cells, breach->cells[i]);
}

static void
check_or(const struct sdk_trial *t)
{
	struct sdk_trial alternative = *t;
	struct failures failures;
	sdk_cell cells[SDK_MAX_CELLS];

	sdk_set_clear(&failures.cells, t->grid);
	alternative.visit = note_failure;
	alternative.context = &failures;
	for (int i = 0; i < t->clue->part_count; i++) {
		failures.count = 0;
		try_clue(alternative, &t->clue->parts[i]);
		if (failures.count == 0)
			return;
	}
	sdk_blame(t, cells, sdk_set_list(&failures.cells, cells),
	    "has no alternative that holds");
}

static sdk_checks compound_checks = {
	[SDK_AND] = check_and,
	[SDK_OR] = check_or,
};

static void
try_clue(struct sdk_trial t, const struct sdk_clue *clue)
{
	static sdk_check *const *const tables[] = { sdk_total_checks,
		sdk_pair_checks, sdk_content_checks, sdk_order_checks,
		sdk_layout_checks, compound_checks };

	t.clue = clue;
	for (size_t i = 0; i < SDK_LENGTH(tables); i++) {
		if (tables[i][clue->rule] != NULL) {
			tables[i][clue->rule](&t);
			return;
		}
	}

	/* No grid passes a rule that was forgotten, so the tests notice. */
	SDK_BLAME_ALL(&t, "has no check");
}

void
sdk_each_breach(const struct sdk_rules *rules, const char *cells,
    sdk_breach_visitor *visit, void *context)
{
	const struct sdk_trial t = { .rules = rules,
		.grid = &rules->grid,
		.cells = cells,
		.visit = visit,
		.context = context };

	for (int i = 0; i < rules->count; i++)
		try_clue(t, &rules->clues[i]);
}
