#include "generate/feasibility.h"

#include "logic/finder.h"

static const char *
lack_of_clues(const struct sdk_features *features, enum sdk_technique technique)
{
	bool is_stated = features->has_condition[technique];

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
		return features->has_sums ? NULL : "needs clues that are sums";
	case SDK_REQUIRED_DIGIT:
	case SDK_CLUE_CASES:
	case SDK_CLUE_CHAIN:
		return features->has_clues ? NULL
		                           : "needs clues, such as cages";
	case SDK_COMMON_PEER:
		return features->is_variant ? NULL : "needs a variant";
	default:
		return NULL;
	}
}

/*
 * A set or fish that takes over half of its house or lines has a smaller
 * complement, which is played first. A variant also has naked sets outside
 * houses, and those have no complement.
 */
static bool
is_too_large(const struct sdk_features *features, enum sdk_technique technique)
{
	int size = sdk_techniques[technique].size;

	if (sdk_finder_of(technique) == sdk_find_hidden_sets)
		return 2 * size >= features->size;
	if (sdk_finder_of(technique) == sdk_find_naked_sets)
		return features->is_variant ? size >= features->size
		                            : 2 * size > features->size;
	return sdk_finder_of(technique) == sdk_find_fish &&
	    2 * size > features->size;
}

const char *
sdk_technique_obstacle(
    const struct sdk_features *features, enum sdk_technique technique)
{
	const char *lack = lack_of_clues(features, technique);
	bool is_rated = sdk_ladder_rates(technique, features->is_classic);

	if (lack != NULL)
		return lack;
	if (!is_rated && sdk_players_rank(technique, features->is_classic) == 0)
		return features->is_classic
		    ? "is not used on classic 9x9 puzzles"
		    : "is used only on classic 9x9 puzzles";
	if (sdk_least_rating(technique) >= SDK_BEYOND)
		return "is beyond the puzzles that can be made";
	if (is_too_large(features, technique))
		return "needs a larger grid";
	if (is_rated && features->starts_with_cage &&
	    sdk_least_rating(technique) < sdk_least_rating(SDK_CAGE_SUM))
		return "is too easy for a killer that has no givens from -g";
	return NULL;
}

bool
sdk_range_is_feasible(
    const struct sdk_features *features, struct sdk_rating_range range)
{
	for (enum sdk_technique t = SDK_LAST_CELL; t < SDK_REVEAL; t++) {
		if (!sdk_ladder_rates(t, features->is_classic) ||
		    sdk_technique_obstacle(features, t) != NULL)
			continue;
		for (int tenths = range.least; tenths <= range.most; tenths++)
			if (sdk_may_be_rated(t, tenths))
				return true;
	}
	return false;
}
