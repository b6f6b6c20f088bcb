#include "puzzle/fewer.h"

static bool
frees_a_pair(const struct sdk_rules *rules, const struct sdk_clue *clue)
{
	for (enum sdk_rule rule = SDK_STRICT_KROPKI; rule <= SDK_STRICT_XV;
	     rule++)
		if (sdk_rule_exempts(clue->rule, rule) &&
		    sdk_rules_have(rules, rule))
			return true;
	return false;
}

struct sdk_rules
sdk_rules_without(
    const struct sdk_rules *whole, const bool *left_out, struct sdk_clue *room)
{
	struct sdk_rules fewer = {
		.grid = whole->grid, .clues = room, .text = whole->text
	};

	for (int i = 0; i < whole->count; i++) {
		struct sdk_clue clue = whole->clues[i];

		/* To erase such a dot would bind its pair anew. */
		clue.only_exempts = left_out[i] && sdk_clue_is_optional(&clue);
		if (!clue.only_exempts || frees_a_pair(whole, &clue))
			room[fewer.count++] = clue;
	}
	return fewer;
}
