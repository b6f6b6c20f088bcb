/* Rules about which digit stands where along a line. */
#include <stdlib.h>

#include "verify/check.h"

static void
check_thermo(const struct sdk_check *c)
{
	int least = sdk_least_value(c); /* for the next cell */

	for (int i = 0; i < c->clue->count; i++) {
		int value = sdk_value_at(c, i);

		if (value != SDK_NO_VALUE && value < least) {
			SDK_REPORT_CLUE(c, "does not rise to its %c",
			    sdk_spell_value(value));
			return;
		}
		least = (value != SDK_NO_VALUE ? value : least) + 1;
	}
	if (least > sdk_greatest_value(c) + 1)
		SDK_REPORT_CLUE(c, "has no room to rise");
}

/* A between line keeps within its ends, and a lockout line outside them. */
static void
check_ends(const struct sdk_check *c)
{
	int last = c->clue->count - 1;
	int a = sdk_value_at(c, 0), b = sdk_value_at(c, last);
	bool is_between = c->clue->rule == SDK_BETWEEN;

	if (a == SDK_NO_VALUE || b == SDK_NO_VALUE)
		return;
	if (!is_between && abs(a - b) < c->clue->value)
		SDK_REPORT_CLUE(c, "has ends %c and %c, less than %d apart",
		    sdk_spell_value(a), sdk_spell_value(b), c->clue->value);
	for (int i = 1; i < last; i++) {
		int value = sdk_value_at(c, i);
		int inside = (value - a) * (b - value);

		if (value == SDK_NO_VALUE ||
		    (is_between ? inside > 0 : inside < 0))
			continue;
		SDK_REPORT_CLUE(c, "has %c, which is not %s %c and %c",
		    sdk_spell_value(value), is_between ? "between" : "outside",
		    sdk_spell_value(a), sdk_spell_value(b));
		return;
	}
}

/* The cell at place `first` + `index` - 1 must hold the wanted value. */
static void
expect_indexed(const struct sdk_check *c, int index, int first, int wanted)
{
	if (index == SDK_NO_VALUE)
		return;
	if (index == 0 || first + index > c->clue->count) {
		SDK_REPORT_CLUE(c, "has no cell number %d", index);
		return;
	}

	int found = sdk_value_at(c, first + index - 1);

	if (found != SDK_NO_VALUE && wanted != SDK_NO_VALUE && found != wanted)
		SDK_REPORT_CLUE(c, "points to %c, not %c",
		    sdk_spell_value(found), sdk_spell_value(wanted));
}

static void
check_numbered_room(const struct sdk_check *c)
{
	expect_indexed(c, sdk_value_at(c, 0), 0, c->clue->value);
}

static void
check_value_indexing(const struct sdk_check *c)
{
	expect_indexed(c, sdk_value_at(c, 1), 2, sdk_value_at(c, 0));
}

static void
check_skyscraper(const struct sdk_check *c)
{
	int tallest = 0, seen = 0; /* so a 0 is never seen */

	for (int i = 0; i < c->clue->count; i++) {
		if (sdk_value_at(c, i) > tallest) {
			tallest = sdk_value_at(c, i);
			seen++;
		}
	}
	if (sdk_occurrences(c, SDK_NO_VALUE) == 0 && seen != c->clue->value)
		SDK_REPORT_CLUE(c, "sees %d, not %d", seen, c->clue->value);
}

static void
check_hidden_skyscraper(const struct sdk_check *c)
{
	for (int i = 0, tallest = 0; i < c->clue->count; i++) {
		int value = sdk_value_at(c, i);

		if (value >= tallest) {
			tallest = value;
			continue;
		}
		if (value != SDK_NO_VALUE && value != c->clue->value)
			SDK_REPORT_CLUE(c, "hides %c first, not %c",
			    sdk_spell_value(value),
			    sdk_spell_value(c->clue->value));
		return;
	}
	SDK_REPORT_CLUE(c, "hides nothing");
}

/* Advances the reached states by any of these symbols. */
static void
feed(const struct sdk_automaton *automaton, bool *reached, uint32_t symbols)
{
	bool before[SDK_MOST_STATES];

	memcpy(before, reached, (size_t)automaton->states * sizeof *reached);
	memset(reached, 0, (size_t)automaton->states * sizeof *reached);
	for (int state = 0; state < automaton->states; state++)
		for (uint32_t i = automaton->first[state];
		     before[state] && i < automaton->first[state + 1]; i++)
			if (automaton->transitions[i].symbols & symbols)
				reached[automaton->transitions[i].target] =
				    true;
}

static void
check_automaton(const struct sdk_check *c)
{
	const struct sdk_clue *clue = c->clue;
	const struct sdk_automaton *automaton = &clue->custom->automaton;
	bool reached[SDK_MOST_STATES];
	int size = c->grid->size;

	for (int state = 0; state < automaton->states; state++)
		reached[state] = state < automaton->starts;
	for (int place = 0, breaks = 0;
	     place < clue->count || breaks < clue->number_count;) {
		if (breaks < clue->number_count &&
		    clue->numbers[breaks] == place) {
			feed(automaton, reached, sdk_digit_set(size + 1));
			breaks++;
			continue;
		}

		sdk_digits held =
		    sdk_symbol_set(c->cells[clue->cells[place++]]);

		feed(automaton, reached,
		    held != 0 ? held : sdk_all_digits(size));
	}
	for (int state = 0; state < automaton->states; state++)
		if (reached[state] && automaton->accepts[state])
			return;
	SDK_REPORT_CLUE(c, "does not accept its digits");
}

sdk_checkers sdk_line_checks = {
	[SDK_BETWEEN] = check_ends,
	[SDK_HIDDEN_SKYSCRAPER] = check_hidden_skyscraper,
	[SDK_LOCKOUT] = check_ends,
	[SDK_NFA] = check_automaton,
	[SDK_NUMBERED_ROOM] = check_numbered_room,
	[SDK_REGEX] = check_automaton,
	[SDK_SKYSCRAPER] = check_skyscraper,
	[SDK_THERMO] = check_thermo,
	[SDK_VALUE_INDEXING] = check_value_indexing,
};
