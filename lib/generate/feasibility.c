#include "generate/feasibility.h"

#include "logic/finders.h"

static const char *
lack_of_clues(const struct sdk_scope *scope, enum sdk_technique technique)
{
	bool is_stated = scope->has_condition[technique];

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

	if (sdk_finder_of(technique) == sdk_find_hidden_sets)
		return 2 * row->size >= scope->size;
	if (sdk_finder_of(technique) == sdk_find_naked_sets &&
	    scope->is_variant)
		return row->size >= scope->size;
	return (sdk_finder_of(technique) == sdk_find_naked_sets ||
	           sdk_finder_of(technique) == sdk_find_fish) &&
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
