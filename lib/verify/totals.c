/* Rules about what cells add up to. */
#include <limits.h>
#include <stdlib.h>

#include "puzzle/peers.h"
#include "verify/check.h"

/* The totals that some cells could have, however their blanks are filled. */
struct range {
	int least, most;
};

static const struct range any_total = { INT_MIN, INT_MAX };

static struct range
exactly(int number)
{
	return (struct range){ number, number };
}

/* a + weight * b */
static struct range
add(struct range a, int weight, struct range b)
{
	a.least += weight * (weight < 0 ? b.most : b.least);
	a.most += weight * (weight < 0 ? b.least : b.most);
	return a;
}

static struct range
overlap(struct range a, struct range b)
{
	return (struct range){ a.least > b.least ? a.least : b.least,
		a.most < b.most ? a.most : b.most };
}

static struct range
range_at(const struct sdk_check *c, int place)
{
	int value = sdk_value_at(c, place);

	if (value != SDK_NO_VALUE)
		return exactly(value);
	return (struct range){ sdk_least_value(c), sdk_greatest_value(c) };
}

static struct range
total(const struct sdk_check *c, int first, int count)
{
	struct range sum = exactly(0);

	for (int i = first; i < first + count; i++)
		sum = add(sum, 1, range_at(c, i));
	return sum;
}

static void
expect_total(const struct sdk_check *c, struct range sum, struct range wanted)
{
	bool over = sum.least > wanted.most;
	const char *bound = over ? "at least " : "at most ";

	if (over || sum.most < wanted.least)
		SDK_REPORT_CLUE(c, "totals %s%d, not %d",
		    sum.least == sum.most ? "" : bound,
		    over ? sum.least : sum.most,
		    over ? wanted.most : wanted.least);
}

/* `shared` is the overlap of the ranges of totals that must be equal. */
static void
expect_equal(const struct sdk_check *c, struct range shared)
{
	if (shared.least > shared.most)
		SDK_REPORT_CLUE(c, "has unequal totals, %d and %d", shared.most,
		    shared.least);
}

static void
check_sum(const struct sdk_check *c)
{
	const struct sdk_clue *clue = c->clue;
	struct range sum = exactly(0);

	for (int i = 0; i < clue->count; i++)
		sum = add(sum, clue->number_count > 0 ? clue->numbers[i] : 1,
		    range_at(c, i));
	expect_total(c, sum, exactly(clue->value));
}

static void
check_cage(const struct sdk_check *c)
{
	sdk_expect_different(c);
	if (c->clue->value != 0)
		check_sum(c);
}

static void
check_arrow(const struct sdk_check *c)
{
	expect_total(c, total(c, 1, c->clue->count - 1), range_at(c, 0));
}

static void
check_double_arrow(const struct sdk_check *c)
{
	int last = c->clue->count - 1;

	expect_total(c, total(c, 1, last - 1),
	    add(range_at(c, 0), 1, range_at(c, last)));
}

static void
check_pill_arrow(const struct sdk_check *c)
{
	struct range number = exactly(0);
	int length = c->clue->value;

	for (int i = 0; i < length; i++) {
		if (i > 0 && sdk_value_at(c, i) > 9) {
			SDK_REPORT_CLUE(c, "has %c, which is no decimal digit",
			    sdk_spell_value(sdk_value_at(c, i)));
			return;
		}
		number = add(range_at(c, i), 10, number);
	}
	expect_total(c, total(c, length, c->clue->count - length), number);
}

/* The place of a value, or -1. */
static int
last_place_of(const struct sdk_check *c, int value)
{
	int place = c->clue->count - 1;

	while (place >= 0 && sdk_value_at(c, place) != value)
		place--;
	return place;
}

/* The sum is between the least and greatest values. A blank may be either. */
static void
check_sandwich(const struct sdk_check *c)
{
	int least = sdk_least_value(c), greatest = sdk_greatest_value(c);
	bool is_house =
	    c->clue->rule == SDK_SANDWICH && c->clue->count == c->grid->size;

	if (!is_house && sdk_occurrences(c, SDK_NO_VALUE) == 0) {
		while (sdk_occurrences(c, least) == 0)
			least++;
		while (sdk_occurrences(c, greatest) == 0)
			greatest--;
	}

	int low = last_place_of(c, least), high = last_place_of(c, greatest);

	if (low >= 0 && high >= 0)
		expect_total(c,
		    total(
		        c, (low < high ? low : high) + 1, abs(high - low) - 1),
		    exactly(c->clue->value));
}

static void
check_lunchbox(const struct sdk_check *c)
{
	sdk_expect_different(c);
	check_sandwich(c);
}

static void
check_x_sum(const struct sdk_check *c)
{
	int length = sdk_value_at(c, 0);

	if (length > c->clue->count)
		SDK_REPORT_CLUE(c, "has no room for %d cells", length);
	else if (length != SDK_NO_VALUE)
		expect_total(c, total(c, 0, length), exactly(c->clue->value));
}

static void
check_region_sum_line(const struct sdk_check *c)
{
	const sdk_cell *cells = c->clue->cells;
	struct range shared = any_total;

	for (int first = 0, end = 0; first < c->clue->count; first = end) {
		int region = sdk_region_of(c->rules, cells[first]);

		while (end < c->clue->count &&
		    sdk_region_of(c->rules, cells[end]) == region)
			end++;
		shared = overlap(shared, total(c, first, end - first));
	}
	expect_equal(c, shared);
}

static void
check_equal_sum(const struct sdk_check *c)
{
	const struct sdk_clue *clue = c->clue;
	struct range shared = any_total;

	for (int i = 0, first = 0; i <= clue->number_count; i++) {
		int end =
		    i < clue->number_count ? clue->numbers[i] : clue->count;

		shared = overlap(shared, total(c, first, end - first));
		first = end;
	}
	expect_equal(c, shared);
}

static void
check_zipper(const struct sdk_check *c)
{
	struct range shared = any_total;

	for (int i = 0, j = c->clue->count - 1; i <= j; i++, j--)
		shared =
		    overlap(shared, add(range_at(c, i), i < j, range_at(c, j)));
	expect_equal(c, shared);
}

/* Goes once round the line. Zeros may trail, but are no run on their own. */
static bool
cuts_into_runs(const struct sdk_check *c, int start)
{
	int count = c->clue->count, wanted = c->clue->value, run = 0;

	for (int i = 0; i < count && run <= wanted; i++) {
		int value = sdk_value_at(c, (start + i) % count);

		run = run == wanted && value > 0 ? value : run + value;
	}
	return run == wanted;
}

static void
check_sum_line(const struct sdk_check *c)
{
	int starts = c->clue->is_loop ? c->clue->count : 1;

	if (sdk_occurrences(c, SDK_NO_VALUE) > 0)
		return;
	for (int start = 0; start < starts; start++)
		if (cuts_into_runs(c, start))
			return;
	SDK_REPORT_CLUE(
	    c, "does not cut into runs that total %d", c->clue->value);
}

static void
check_rellik_cage(const struct sdk_check *c)
{
	enum { MOST = SDK_MAX_VARIANT_SIZE * SDK_MAX_SIZE };
	bool is_total[MOST + 1] = { false }; /* of subsets so far */

	sdk_expect_different(c);
	for (int value = sdk_least_value(c); value <= sdk_greatest_value(c);
	     value++) {
		if (sdk_occurrences(c, value) == 0)
			continue;
		for (int sum = MOST; sum > value; sum--)
			is_total[sum] |= is_total[sum - value];
		is_total[value] = true;
	}
	if (c->clue->value <= MOST && is_total[c->clue->value])
		SDK_REPORT_CLUE(c, "has digits that total %d", c->clue->value);
}

sdk_checkers sdk_total_checks = {
	[SDK_ARROW] = check_arrow,
	[SDK_CAGE] = check_cage,
	[SDK_DOUBLE_ARROW] = check_double_arrow,
	[SDK_EQUAL_SUM] = check_equal_sum,
	[SDK_LITTLE_KILLER] = check_sum,
	[SDK_LUNCHBOX] = check_lunchbox,
	[SDK_PILL_ARROW] = check_pill_arrow,
	[SDK_REGION_SUM_LINE] = check_region_sum_line,
	[SDK_RELLIK_CAGE] = check_rellik_cage,
	[SDK_SANDWICH] = check_sandwich,
	[SDK_SUM] = check_sum,
	[SDK_SUM_LINE] = check_sum_line,
	[SDK_X_SUM] = check_x_sum,
	[SDK_ZIPPER] = check_zipper,
};
