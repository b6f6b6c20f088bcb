/* What must be known of all a puzzle's clues to draw or state any one. */
#ifndef SDK_PRINT_PAINT_CLUE_SUMMARY_H
#define SDK_PRINT_PAINT_CLUE_SUMMARY_H

#include "puzzle/rules.h"

struct sdk_clue_summary {
	const struct sdk_rules *rules;
	struct sdk_rule_use {
		int clues, kinds;
		bool values_vary;
	} use[SDK_RULE_KINDS];
	int outside_rules; /* if several, their numbers get frames */
};

struct sdk_clue_summary sdk_summarize_clues(const struct sdk_rules *rules);

/* Whether a rule's clue is a number at the end of a row or a column. */
bool sdk_is_outside(enum sdk_rule rule);

/*
 * Custom clues are of one kind if they have the same rule, code and label. For
 * the first of a kind, this returns how many there are; for any other, 0. A
 * rule with more kinds than a page could list counts as having just one.
 */
int sdk_kind_length(
    const struct sdk_clue_summary *summary, const struct sdk_clue *c);

/* Whether a clue is the jigsaw that gets the thick lines, in place of boxes. */
bool sdk_replaces_boxes(
    const struct sdk_rules *rules, const struct sdk_clue *c);

enum sdk_parity { SDK_MIXED, SDK_ODD, SDK_EVEN };

/* Whether a set has just the grid's odd values, or just its even ones. */
enum sdk_parity sdk_parity_of(const struct sdk_grid *grid, sdk_digits set);

#endif
