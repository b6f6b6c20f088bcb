/* Rules about which digits some cells hold, and how often, in any order. */
#include "verify/check.h"

/* Here a cell that is listed twice is a repeated digit. */
static void
check_renban(const struct sdk_check *c)
{
	int low = SDK_NO_VALUE, high = SDK_NO_VALUE;

	for (int value = sdk_least_value(c); value <= sdk_greatest_value(c);
	     value++) {
		int held = sdk_occurrences(c, value);

		if (held > 1)
			SDK_REPORT_CLUE(
			    c, "repeats %c", sdk_spell_value(value));
		if (held > 0 && low == SDK_NO_VALUE)
			low = value;
		if (held > 0)
			high = value;
	}
	if (high - low >= c->clue->count)
		SDK_REPORT_CLUE(c, "has a gap between %c and %c",
		    sdk_spell_value(low), sdk_spell_value(high));
}

/* Uses up a blank for each missing value, so that no two rely on one blank. */
static void
expect_at_least(const struct sdk_check *c, int value, int wanted, int *blanks)
{
	int missing = wanted - sdk_occurrences(c, value);

	if (missing > *blanks)
		SDK_REPORT_CLUE(c, "is short of a %c", sdk_spell_value(value));
	else if (missing > 0)
		*blanks -= missing;
}

static void
expect_exactly(const struct sdk_check *c, int value, int wanted, int *blanks)
{
	if (sdk_occurrences(c, value) > wanted)
		SDK_REPORT_CLUE(c, "has a %c too many", sdk_spell_value(value));
	expect_at_least(c, value, wanted, blanks);
}

static void
check_contents(const struct sdk_check *c)
{
	const struct sdk_clue *clue = c->clue;
	int blanks = sdk_occurrences(c, SDK_NO_VALUE);

	for (int first = 0, end = 0; first < clue->number_count; first = end) {
		int value = clue->numbers[first];

		while (end < clue->number_count && clue->numbers[end] == value)
			end++;
		if (clue->rule == SDK_CONTAIN_EXACT)
			expect_exactly(c, value, end - first, &blanks);
		else
			expect_at_least(c, value, end - first, &blanks);
	}
}

static void
check_look_and_say(const struct sdk_check *c)
{
	const int *numbers = c->clue->numbers;
	int blanks = sdk_occurrences(c, SDK_NO_VALUE);

	for (int i = 0; i < c->clue->number_count; i += 2)
		expect_exactly(c, numbers[i + 1], numbers[i], &blanks);
}

static void
check_counting_circles(const struct sdk_check *c)
{
	int blanks = sdk_occurrences(c, SDK_NO_VALUE);

	for (int value = sdk_least_value(c); value <= sdk_greatest_value(c);
	     value++)
		if (sdk_occurrences(c, value) > 0)
			expect_exactly(c, value, value, &blanks);
}

static void
check_count_distinct(const struct sdk_check *c)
{
	int others = c->clue->count - 1, found = 0;

	for (int value = sdk_least_value(c); value <= sdk_greatest_value(c);
	     value++)
		found += sdk_occurrences_in(c, 1, others, value) > 0;
	if (sdk_occurrences(c, SDK_NO_VALUE) == 0 &&
	    found != sdk_value_at(c, 0))
		SDK_REPORT_CLUE(c, "is %d, not %d", found, sdk_value_at(c, 0));
}

static void
check_equality_cage(const struct sdk_check *c)
{
	int half = c->clue->count / 2,
	    blanks = sdk_occurrences(c, SDK_NO_VALUE);
	int odd = 0, even = 0, low = 0, high = 0;

	sdk_expect_different(c);
	for (int value = sdk_least_value(c); value <= sdk_greatest_value(c);
	     value++) {
		int held = sdk_occurrences(c, value);

		*(value % 2 != 0 ? &odd : &even) += held;
		if (value < sdk_least_value(c) + c->grid->size / 2)
			low += held;
		if (value > sdk_greatest_value(c) - c->grid->size / 2)
			high += held;
	}
	if (odd > half || even > half)
		SDK_REPORT_CLUE(c, "is not half odd and half even");
	if (low + blanks < half || high + blanks < half)
		SDK_REPORT_CLUE(c, "is not half low and half high");
}

/* The slices can be made alike only if one has room for the digits of all. */
static void
check_same_values(const struct sdk_check *c)
{
	int length = c->clue->count / c->clue->value, needed = 0;

	for (int value = sdk_least_value(c); value <= sdk_greatest_value(c);
	     value++) {
		int most = 0;

		for (int first = 0; first < c->clue->count; first += length)
			if (sdk_occurrences_in(c, first, length, value) > most)
				most =
				    sdk_occurrences_in(c, first, length, value);
		needed += most;
	}
	if (needed > length)
		SDK_REPORT_CLUE(c, "has parts with different digits");
}

static void
check_one_of(const struct sdk_check *c)
{
	sdk_digits held = sdk_symbol_set(c->cells[c->clue->cells[0]]);

	if ((held & ~(sdk_digits)c->clue->value) != 0)
		SDK_REPORT_CLUE(c, "does not allow %c",
		    sdk_spell_value(sdk_value_at(c, 0)));
}

sdk_checkers sdk_content_checks = {
	[SDK_ALL_DIFFERENT] = sdk_expect_different,
	[SDK_CONTAIN_AT_LEAST] = check_contents,
	[SDK_CONTAIN_EXACT] = check_contents,
	[SDK_COUNT_DISTINCT] = check_count_distinct,
	[SDK_COUNTING_CIRCLES] = check_counting_circles,
	[SDK_DIAGONAL] = sdk_expect_different,
	[SDK_DISJOINT_SETS] = sdk_expect_different,
	[SDK_EQUALITY_CAGE] = check_equality_cage,
	[SDK_JIGSAW] = sdk_expect_different,
	[SDK_LOOK_AND_SAY] = check_look_and_say,
	[SDK_QUAD] = check_contents,
	[SDK_RENBAN] = check_renban,
	[SDK_SAME_VALUES] = check_same_values,
	[SDK_WINDOKU] = sdk_expect_different,
	[SDK_ONE_OF] = check_one_of,
};
