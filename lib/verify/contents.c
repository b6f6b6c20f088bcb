/* Rules about which digits some cells hold, and how often, in any order. */
#include "verify/trial.h"

/* Here a cell that is listed twice is a repeated digit. */
static void
check_renban(const struct sdk_trial *t)
{
	int low = SDK_NO_VALUE, high = SDK_NO_VALUE;

	for (int value = sdk_least_value(t); value <= sdk_greatest_value(t);
	     value++) {
		int held = sdk_times(t, value);

		if (held > 1)
			SDK_BLAME_ALL(t, "repeats %c", sdk_spell_value(value));
		if (held > 0 && low == SDK_NO_VALUE)
			low = value;
		if (held > 0)
			high = value;
	}
	if (high - low >= t->clue->count)
		SDK_BLAME_ALL(t, "has a gap between %c and %c",
		    sdk_spell_value(low), sdk_spell_value(high));
}

/* Spends blanks on what is missing, so that no two values count on one. */
static void
expect_at_least(const struct sdk_trial *t, int value, int wanted, int *blanks)
{
	int missing = wanted - sdk_times(t, value);

	if (missing > *blanks)
		SDK_BLAME_ALL(t, "is short of a %c", sdk_spell_value(value));
	else if (missing > 0)
		*blanks -= missing;
}

static void
expect_exactly(const struct sdk_trial *t, int value, int wanted, int *blanks)
{
	if (sdk_times(t, value) > wanted)
		SDK_BLAME_ALL(t, "has a %c too many", sdk_spell_value(value));
	expect_at_least(t, value, wanted, blanks);
}

static void
check_contents(const struct sdk_trial *t)
{
	const struct sdk_clue *clue = t->clue;
	int blanks = sdk_times(t, SDK_NO_VALUE);

	for (int first = 0, end = 0; first < clue->number_count; first = end) {
		int value = clue->numbers[first];

		while (end < clue->number_count && clue->numbers[end] == value)
			end++;
		if (clue->rule == SDK_CONTAIN_EXACT)
			expect_exactly(t, value, end - first, &blanks);
		else
			expect_at_least(t, value, end - first, &blanks);
	}
}

static void
check_look_and_say(const struct sdk_trial *t)
{
	const int *numbers = t->clue->numbers;
	int blanks = sdk_times(t, SDK_NO_VALUE);

	for (int i = 0; i < t->clue->number_count; i += 2)
		expect_exactly(t, numbers[i + 1], numbers[i], &blanks);
}

static void
check_counting_circles(const struct sdk_trial *t)
{
	int blanks = sdk_times(t, SDK_NO_VALUE);

	for (int value = sdk_least_value(t); value <= sdk_greatest_value(t);
	     value++)
		if (sdk_times(t, value) > 0)
			expect_exactly(t, value, value, &blanks);
}

static void
check_count_distinct(const struct sdk_trial *t)
{
	int others = t->clue->count - 1, found = 0;

	for (int value = sdk_least_value(t); value <= sdk_greatest_value(t);
	     value++)
		found += sdk_times_in(t, 1, others, value) > 0;
	if (sdk_times(t, SDK_NO_VALUE) == 0 && found != sdk_value_at(t, 0))
		SDK_BLAME_ALL(t, "is %d, not %d", found, sdk_value_at(t, 0));
}

static void
check_equality_cage(const struct sdk_trial *t)
{
	int half = t->clue->count / 2, blanks = sdk_times(t, SDK_NO_VALUE);
	int odd = 0, even = 0, low = 0, high = 0;

	sdk_expect_different(t);
	for (int value = sdk_least_value(t); value <= sdk_greatest_value(t);
	     value++) {
		int held = sdk_times(t, value);

		*(value % 2 != 0 ? &odd : &even) += held;
		if (value < sdk_least_value(t) + t->grid->size / 2)
			low += held;
		if (value > sdk_greatest_value(t) - t->grid->size / 2)
			high += held;
	}
	if (odd > half || even > half)
		SDK_BLAME_ALL(t, "is not half odd and half even");
	if (low + blanks < half || high + blanks < half)
		SDK_BLAME_ALL(t, "is not half low and half high");
}

/* The slices can be made alike only if one has room for the digits of all. */
static void
check_same_values(const struct sdk_trial *t)
{
	int length = t->clue->count / t->clue->value, needed = 0;

	for (int value = sdk_least_value(t); value <= sdk_greatest_value(t);
	     value++) {
		int most = 0;

		for (int first = 0; first < t->clue->count; first += length)
			if (sdk_times_in(t, first, length, value) > most)
				most = sdk_times_in(t, first, length, value);
		needed += most;
	}
	if (needed > length)
		SDK_BLAME_ALL(t, "has parts with different digits");
}

static void
check_one_of(const struct sdk_trial *t)
{
	sdk_digits held = sdk_symbol_set(t->cells[t->clue->cells[0]]);

	if ((held & ~(sdk_digits)t->clue->value) != 0)
		SDK_BLAME_ALL(t, "does not allow %c",
		    sdk_spell_value(sdk_value_at(t, 0)));
}

sdk_checks sdk_content_checks = {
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
