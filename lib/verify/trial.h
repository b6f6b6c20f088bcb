/*
 * A *trial* is one clue being checked against a grid. Checks speak of values,
 * as the rules do, and of *places*, which count along the clue's list of cells.
 */
#ifndef SDK_VERIFY_TRIAL_H
#define SDK_VERIFY_TRIAL_H

#include "puzzle/rules.h"

enum { SDK_BREACH_SIZE = 104, SDK_NO_VALUE = -1 };

/* A *breach* is a way in which a grid breaks a clue. */
struct sdk_breach {
	char text[SDK_BREACH_SIZE]; /* "cage at r1c1 totals 11, not 10" */
	const sdk_cell *cells;      /* those to blame; some may be blank */
	int count;
};

typedef void sdk_breach_visitor(const struct sdk_breach *breach, void *context);

struct sdk_trial {
	const struct sdk_rules *rules;
	const struct sdk_grid *grid;
	const char *cells;
	const struct sdk_clue *clue;
	sdk_breach_visitor *visit;
	void *context;
};

typedef void sdk_check(const struct sdk_trial *t);

/* Each file of checks has a table by rule, and each rule is in one of them. */
typedef sdk_check *const sdk_checks[SDK_RULE_KINDS];
extern sdk_checks sdk_content_checks, sdk_layout_checks, sdk_order_checks,
    sdk_pair_checks, sdk_total_checks;

/* Reports a fault in these cells, and places it at the first. */
SDK_PRINTF(4, 5)
void sdk_blame(const struct sdk_trial *t, const sdk_cell *cells, int count,
    const char *format, ...);

#define SDK_BLAME_ALL(t, ...) \
	sdk_blame(t, (t)->clue->cells, (t)->clue->count, __VA_ARGS__)

/* Blames each repeated digit. A cell listed twice does not repeat itself. */
void sdk_expect_different(const struct sdk_trial *t);

/* How many of some places hold a value, or are blank if it is SDK_NO_VALUE. */
int sdk_times_in(const struct sdk_trial *t, int first, int count, int value);

static inline int
sdk_times(const struct sdk_trial *t, int value)
{
	return sdk_times_in(t, 0, t->clue->count, value);
}

/* SDK_NO_VALUE for a blank. */
static inline int
sdk_value_in(const struct sdk_trial *t, int cell)
{
	int digit = sdk_digit(t->cells[cell]);

	return digit != 0 ? sdk_value(t->grid, digit) : SDK_NO_VALUE;
}

static inline int
sdk_value_at(const struct sdk_trial *t, int place)
{
	return sdk_value_in(t, t->clue->cells[place]);
}

static inline char
sdk_spell_value(int value)
{
	if (value < 0)
		return '.';
	return SDK_VALUES[value];
}

static inline int
sdk_least_value(const struct sdk_trial *t)
{
	return sdk_value(t->grid, 1);
}

static inline int
sdk_greatest_value(const struct sdk_trial *t)
{
	return sdk_value(t->grid, t->grid->size);
}

#endif
