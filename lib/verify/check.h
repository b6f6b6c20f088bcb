/*
 * What the checkers of all rules share. They deal in values, as the rules do. A
 * place is an index into the clue's list of cells.
 */
#ifndef SDK_VERIFY_CHECK_H
#define SDK_VERIFY_CHECK_H

#include "puzzle/rules.h"

enum { SDK_VIOLATION_SIZE = 104, SDK_NO_VALUE = -1 };

/* One way in which a grid breaks a rule. */
struct sdk_violation {
	char text[SDK_VIOLATION_SIZE]; /* "cage at r1c1 totals 11, not 10" */
	const sdk_cell *cells;         /* those at fault; some may be blank */
	int count;
	bool is_of_clue; /* and not of a row, column or box */
};

typedef void sdk_violation_visitor(
    const struct sdk_violation *violation, void *context);

/*
 * Visits each violation of the rows, columns and boxes, and then of the clues.
 * A blank may stand for any digit, so a clue with blanks is reported only if
 * no way to fill them could mend it.
 */
void sdk_each_violation(const struct sdk_rules *rules, const char *cells,
    sdk_violation_visitor *visit, void *context);

struct sdk_check {
	const struct sdk_rules *rules;
	const struct sdk_grid *grid;
	const char *cells;
	const struct sdk_clue *clue;
	sdk_violation_visitor *visit;
	void *context;
};

typedef void sdk_checker(const struct sdk_check *c);

/* Each file of checkers has a table by rule. Each rule is in one table. */
typedef sdk_checker *const sdk_checkers[SDK_RULE_KINDS];
extern sdk_checkers sdk_content_checks, sdk_position_checks, sdk_line_checks,
    sdk_pair_checks, sdk_total_checks;

/* Reports a violation in these cells, and names it after the first. */
SDK_PRINTF(4, 5)
void sdk_report(const struct sdk_check *c, const sdk_cell *cells, int count,
    const char *format, ...);

#define SDK_REPORT_CLUE(c, ...) \
	sdk_report(c, (c)->clue->cells, (c)->clue->count, __VA_ARGS__)

/* Reports each repeated digit. A cell that is listed twice is no repeat. */
void sdk_expect_different(const struct sdk_check *c);

/* Counts the places that hold a value, or the blanks for SDK_NO_VALUE. */
int sdk_occurrences_in(
    const struct sdk_check *c, int first, int count, int value);

static inline int
sdk_occurrences(const struct sdk_check *c, int value)
{
	return sdk_occurrences_in(c, 0, c->clue->count, value);
}

/* Returns SDK_NO_VALUE for a blank. */
static inline int
sdk_value_in(const struct sdk_check *c, int cell)
{
	int digit = sdk_digit(c->cells[cell]);

	return digit != 0 ? sdk_value(c->grid, digit) : SDK_NO_VALUE;
}

static inline int
sdk_value_at(const struct sdk_check *c, int place)
{
	return sdk_value_in(c, c->clue->cells[place]);
}

static inline char
sdk_spell_value(int value)
{
	if (value < 0)
		return '.';
	return SDK_VALUES[value];
}

static inline int
sdk_least_value(const struct sdk_check *c)
{
	return sdk_value(c->grid, 1);
}

static inline int
sdk_greatest_value(const struct sdk_check *c)
{
	return sdk_value(c->grid, c->grid->size);
}

#endif
