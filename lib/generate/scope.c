#include "generate/scope.h"

#include "logic/table.h"

static bool
add_fixed_rules(struct sdk_scope *scope, const struct sdk_minimizing *how)
{
	const struct sdk_layout *layout =
	    sdk_layout_new(how->rules, SDK_NO_GRADE, 0);

	if (layout == NULL)
		return false;
	scope->has_sums |= layout->model->equations != NULL;
	for (int i = 0; i < layout->statement_count; i++) {
		scope->has_clues = true;
		scope->has_statement[layout->statements[i].technique] = true;
	}
	sdk_layout_free(layout);
	return true;
}

bool
sdk_scope_find(struct sdk_scope *scope, const struct sdk_recipe *recipe)
{
	const struct sdk_minimizing *how = &recipe->carving;
	const struct sdk_grid *grid = &how->rules->grid;
	unsigned fresh = recipe->fresh;

	*scope = (struct sdk_scope){ .size = grid->size,
		.is_classic = sdk_recipe_is_classic(recipe),
		.is_variant = fresh != 0 || sdk_rules_are_variant(how->rules),
		.has_clues = fresh != 0,
		.has_sums = fresh & (SDK_FRESH_CAGES | SDK_FRESH_ARROWS) };
	scope->starts_with_cage = (fresh & SDK_FRESH_CAGES) &&
	    how->least_givens == 0 &&
	    sdk_count_blanks(grid, how->fixed) == grid->cells;
	scope->has_statement[SDK_CAGE_SUM] = fresh & SDK_FRESH_CAGES;
	scope->has_statement[SDK_THERMOMETER] = fresh & SDK_FRESH_THERMOS;
	scope->has_statement[SDK_ONE_CLUE] =
	    fresh & (SDK_FRESH_DOTS | SDK_FRESH_ARROWS);
	scope->has_statement[SDK_LEFTOVERS] = fresh & SDK_FRESH_REGIONS;
	return !sdk_rules_are_variant(how->rules) ||
	    add_fixed_rules(scope, how);
}

static const char *
lack_of_clues(const struct sdk_scope *scope, enum sdk_technique technique)
{
	bool is_stated = scope->has_statement[technique];

	switch (technique) {
	case SDK_CAGE_SUM:
		return is_stated ? NULL : "needs cages with totals";
	case SDK_THERMOMETER:
		return is_stated ? NULL : "needs thermometers";
	case SDK_ONE_CLUE:
		return is_stated
		    ? NULL
		    : "needs clues other than cages and thermometers";
	case SDK_LEFTOVERS:
		return is_stated ? NULL : "needs irregular regions";
	case SDK_RULE_OF_45:
	case SDK_WIDE_RULE_OF_45:
	case SDK_INNIES_AND_OUTIES:
		return scope->has_sums ? NULL : "needs clues that are sums";
	case SDK_REQUIRED_DIGIT:
	case SDK_CLUE_CASES:
	case SDK_CLUE_CHAIN:
		return scope->has_clues ? NULL : "needs clues, such as cages";
	case SDK_COMMON_PEER:
		return scope->is_variant ? NULL : "needs a variant";
	default:
		return NULL;
	}
}

/*
 * The rest of a house, or of the lines, makes a set or fish of the other kind,
 * which is played first if it is easier. A variant has naked sets outside
 * houses.
 */
static bool
is_too_large(const struct sdk_scope *scope, enum sdk_technique technique)
{
	const struct sdk_technique_row *row = &sdk_techniques[technique];

	if (row->find == sdk_find_hidden_sets)
		return 2 * row->size >= scope->size;
	if (row->find == sdk_find_naked_sets && scope->is_variant)
		return row->size >= scope->size;
	return (row->find == sdk_find_naked_sets ||
	           row->find == sdk_find_fish) &&
	    2 * row->size > scope->size;
}

const char *
sdk_scope_obstacle(const struct sdk_scope *scope, enum sdk_technique technique)
{
	const char *lack = lack_of_clues(scope, technique);
	bool is_rated = sdk_ladder_rates(technique, scope->is_classic);

	if (lack != NULL)
		return lack;
	if (!is_rated && sdk_players_rank(technique, scope->is_classic) == 0)
		return scope->is_classic
		    ? "is not used on classic 9x9 puzzles"
		    : "is used only on classic 9x9 puzzles";
	if (sdk_least_rating(technique) >= SDK_BEYOND)
		return "is beyond the puzzles that can be made";
	if (is_too_large(scope, technique))
		return "needs a larger grid";
	if (is_rated && scope->starts_with_cage &&
	    sdk_least_rating(technique) < sdk_least_rating(SDK_CAGE_SUM))
		return "is too easy for a killer that has no givens from -g";
	return NULL;
}

bool
sdk_scope_has_rating(const struct sdk_scope *scope, struct sdk_band band)
{
	for (enum sdk_technique t = SDK_LAST_CELL; t < SDK_REVEAL; t++) {
		if (!sdk_ladder_rates(t, scope->is_classic) ||
		    sdk_scope_obstacle(scope, t) != NULL)
			continue;
		for (int tenths = band.least; tenths <= band.most; tenths++)
			if (sdk_may_be_rated(t, tenths))
				return true;
	}
	return false;
}
