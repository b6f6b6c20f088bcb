#include "verify/trial.h"

#include <stdarg.h>
#include <stdio.h>

#include "puzzle/rule_table.h"

void
sdk_blame(const struct sdk_trial *t, const sdk_cell *cells, int count,
    const char *format, ...)
{
	const char *noun = sdk_rule_table[t->clue->rule].noun;
	struct sdk_breach breach = { .cells = cells, .count = count };
	int len = count == 0
	    ? snprintf(breach.text, sizeof breach.text, "%s ", noun)
	    : snprintf(breach.text, sizeof breach.text, "%s at %s ", noun,
	          sdk_cell_name(t->grid, cells[0]).text);
	va_list args;

	va_start(args, format);
	vsnprintf(
	    breach.text + len, sizeof breach.text - (size_t)len, format, args);
	va_end(args);
	t->visit(&breach, t->context);
}

int
sdk_times_in(const struct sdk_trial *t, int first, int count, int value)
{
	int found = 0;

	for (int i = first; i < first + count; i++)
		found += sdk_value_at(t, i) == value;
	return found;
}

static void
expect_once(const struct sdk_trial *t, int first, int count, int value)
{
	sdk_cell holders[SDK_MAX_CELLS];
	int held = 0;
	bool repeats = false;

	for (int i = first; i < first + count; i++) {
		if (sdk_value_at(t, i) != value)
			continue;
		holders[held++] = t->clue->cells[i];
		repeats |= t->clue->cells[i] != holders[0];
	}
	if (repeats)
		sdk_blame(
		    t, holders, held, "repeats %c", sdk_spell_value(value));
}

/* A clue that has regions asks it of each on its own. */
void
sdk_expect_different(const struct sdk_trial *t)
{
	const struct sdk_clue *clue = t->clue;
	int length = clue->region_size > 0 ? clue->region_size : clue->count;

	for (int first = 0; first < clue->count; first += length)
		for (int value = sdk_least_value(t);
		     value <= sdk_greatest_value(t); value++)
			expect_once(t, first, length, value);
}
