/* What one must know of all a puzzle's clues to draw or state any one. */
#ifndef SDK_PRINT_PAINT_CLUE_SUMMARY_H
#define SDK_PRINT_PAINT_CLUE_SUMMARY_H

#include "puzzle/rules.h"

struct sdk_census {
	const struct sdk_rules *rules;
	struct sdk_rule_use {
		int clues, kinds;
		bool values_vary;
	} use[SDK_RULE_KINDS];
	int outside_rules; /* with more than one, the numbers have frames */
};

struct sdk_census sdk_take_census(const struct sdk_rules *rules);

/* Whether it is a number at the end of a row or a column. */
bool sdk_is_outside(enum sdk_rule rule);

/*
 * Custom clues are of one *kind* if they have the same rule, code and label.
 * Returns how many are of this one's kind, or 0 unless it is the first. A rule
 * with more kinds than a page could list counts as having just one.
 */
int sdk_kind_length(const struct sdk_census *census, const struct sdk_clue *c);

/* Whether a jigsaw has the thick lines, which are drawn with the grid. */
bool sdk_replaces_boxes(
    const struct sdk_rules *rules, const struct sdk_clue *c);

enum sdk_parity { SDK_MIXED, SDK_ODD, SDK_EVEN };

/* Whether a set has just the grid's odd values, or just its even ones. */
enum sdk_parity sdk_parity_of(const struct sdk_grid *grid, sdk_digits set);

#endif
