/*
 * A *trial* is one clue being checked against a grid. Checks speak of values,
 * as the rules do, and of *places*, which count along the clue's list of cells.
 */
#ifndef SDK_VERIFY_CHECK_H
#define SDK_VERIFY_CHECK_H

#include "puzzle/rules.h"

enum { SDK_VIOLATION_SIZE = 104, SDK_NO_VALUE = -1 };

/* A *violation* is a way in which a grid breaks a clue. */
struct sdk_violation {
	char text[SDK_VIOLATION_SIZE]; /* "cage at r1c1 totals 11, not 10" */
	const sdk_cell *cells;         /* those to blame; some may be blank */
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

/* Each file of checks has a table by rule, and each rule is in one of them. */
typedef sdk_checker *const sdk_checkers[SDK_RULE_KINDS];
extern sdk_checkers sdk_content_checks, sdk_position_checks, sdk_line_checks,
    sdk_pair_checks, sdk_total_checks;

/* Reports a fault in these cells, and places it at the first. */
SDK_PRINTF(4, 5)
void sdk_report(const struct sdk_check *c, const sdk_cell *cells, int count,
    const char *format, ...);

#define SDK_REPORT_CLUE(c, ...) \
	sdk_report(c, (c)->clue->cells, (c)->clue->count, __VA_ARGS__)

/* Blames each repeated digit. A cell listed twice does not repeat itself. */
void sdk_expect_different(const struct sdk_check *c);

/* How many of some places hold a value, or are blank if it is SDK_NO_VALUE. */
int sdk_occurrences_in(
    const struct sdk_check *c, int first, int count, int value);

static inline int
sdk_occurrences(const struct sdk_check *c, int value)
{
	return sdk_occurrences_in(c, 0, c->clue->count, value);
}

/* SDK_NO_VALUE for a blank. */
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
