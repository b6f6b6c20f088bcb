#include "print/paint/clue_summary.h"

#include "puzzle/rule_table.h"

/* Enough for a kind on each row, column and box of a 9x9, and a few more. */
enum { MOST_KINDS = 32 };

static bool
are_one_kind(const struct sdk_clue *a, const struct sdk_clue *b)
{
	return a->custom == b->custom && sdk_span_equal(a->label, b->label);
}

bool
sdk_is_outside(enum sdk_rule rule)
{
	return sdk_rule_table[rule].operands == SDK_BOTH_SIDES ||
	    sdk_rule_table[rule].operands == SDK_ROW_OR_COLUMN;
}

/* The clues are sorted by rule, and custom ones then by code and label. */
struct sdk_clue_summary
sdk_summarize_clues(const struct sdk_rules *rules)
{
	struct sdk_clue_summary summary = { .rules = rules };

	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *c = &rules->clues[i];
		struct sdk_rule_use *use = &summary.use[c->rule];

		if (use->clues++ == 0) {
			use->kinds = 1;
			summary.outside_rules += sdk_is_outside(c->rule);
		} else {
			use->kinds += !are_one_kind(c - 1, c);
			use->values_vary |= c[-1].value != c->value;
		}
	}
	return summary;
}

static bool
continues_kind(const struct sdk_clue_summary *summary, const struct sdk_clue *c)
{
	const struct sdk_clue *clues = summary->rules->clues;

	return c > clues && c < clues + summary->rules->count &&
	    c[-1].rule == c->rule &&
	    (summary->use[c->rule].kinds > MOST_KINDS ||
	        are_one_kind(c - 1, c));
}

int
sdk_kind_length(
    const struct sdk_clue_summary *summary, const struct sdk_clue *c)
{
	int length = 1;

	if (continues_kind(summary, c))
		return 0;
	while (continues_kind(summary, c + length))
		length++;
	return length;
}

bool
sdk_replaces_boxes(const struct sdk_rules *rules, const struct sdk_clue *c)
{
	return !rules->grid.has_boxes && c->rule == SDK_JIGSAW &&
	    (c == rules->clues || c[-1].rule != SDK_JIGSAW);
}

enum sdk_parity
sdk_parity_of(const struct sdk_grid *grid, sdk_digits set)
{
	sdk_digits all = sdk_all_digits(grid->size);
	sdk_digits odd = all & (grid->offset % 2 == 0 ? 0x5555 : 0xaaaa);

	if (set == odd)
		return SDK_ODD;
	return set == (all & ~odd) ? SDK_EVEN : SDK_MIXED;
}
