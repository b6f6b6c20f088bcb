#include "verify/check.h"

#include <stdarg.h>
#include <stdio.h>

#include "puzzle/rule_table.h"

void
sdk_report(const struct sdk_check *c, const sdk_cell *cells, int count,
    const char *format, ...)
{
	const char *noun = sdk_rule_table[c->clue->rule].noun;
	struct sdk_violation violation = {
		.cells = cells, .count = count, .is_of_clue = true
	};
	int len = count == 0
	    ? snprintf(violation.text, sizeof violation.text, "%s ", noun)
	    : snprintf(violation.text, sizeof violation.text, "%s at %s ", noun,
	          sdk_cell_name(c->grid, cells[0]).text);
	va_list args;

	va_start(args, format);
	vsnprintf(violation.text + len, sizeof violation.text - (size_t)len,
	    format, args);
	va_end(args);
	c->visit(&violation, c->context);
}

int
sdk_occurrences_in(const struct sdk_check *c, int first, int count, int value)
{
	int found = 0;

	for (int i = first; i < first + count; i++)
		found += sdk_value_at(c, i) == value;
	return found;
}

static void
expect_once(const struct sdk_check *c, int first, int count, int value)
{
	sdk_cell holders[SDK_MAX_CELLS];
	int held = 0;
	bool repeats = false;

	for (int i = first; i < first + count; i++) {
		if (sdk_value_at(c, i) != value)
			continue;
		holders[held++] = c->clue->cells[i];
		repeats |= c->clue->cells[i] != holders[0];
	}
	if (repeats)
		sdk_report(
		    c, holders, held, "repeats %c", sdk_spell_value(value));
}

/* In a clue that has regions, each region is checked on its own. */
void
sdk_expect_different(const struct sdk_check *c)
{
	const struct sdk_clue *clue = c->clue;
	int length = clue->region_size > 0 ? clue->region_size : clue->count;

	for (int first = 0; first < clue->count; first += length)
		for (int value = sdk_least_value(c);
		     value <= sdk_greatest_value(c); value++)
			expect_once(c, first, length, value);
}
