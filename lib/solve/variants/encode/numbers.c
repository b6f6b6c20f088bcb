/*
 * Arithmetic in clauses, by the order encoding of Tamura and others. A number
 * has a literal "at least v" for each of its values v but the lowest, so one
 * learnt clause can rule out a whole range of values.
 */
#include "solve/variants/encode/encoders.h"

/* bound_run() skips a run with more sets than this, to limit its clauses. */
enum { MOST_SETS_OF_RUN = 600 };

struct range {
	int low, high;
};

/*
 * The value is `low`, plus `step` for each of its `steps` literals that is
 * true. The literals start at `first`, and are `stride` apart.
 */
struct number {
	int low, step, steps;
	int first, stride;
};

/* The literal that a number is at least `count` steps above its lowest. */
static int
above_low(const struct number *n, int count)
{
	if (count <= 0)
		return SDK_ALWAYS;
	if (count > n->steps)
		return SDK_NEVER;
	return n->first + n->stride * (count - 1);
}

static int
at_least(const struct number *n, int value)
{
	return above_low(n, (value - n->low + n->step - 1) / n->step);
}

static struct number
fresh_number(struct sdk_formula *f, struct range range)
{
	struct number n = { range.low, 1, range.high - range.low, 0, 2 };

	if (n.steps < 0) {
		sdk_formula_end(f); /* the empty clause, which is false */
		n.steps = 0;
	}
	if (sdk_formula_is_huge(f))
		n.steps = 0;
	n.first = sdk_formula_fresh(f, n.steps);
	for (int i = 1; i < n.steps; i++)
		sdk_formula_imply(
		    f, above_low(&n, i + 1), SDK_ALWAYS, above_low(&n, i));
	return n;
}

/* A cell's digit. It is encoded on first use, unguarded, for all branches. */
static struct number
cell_number(struct sdk_formula *f, int cell)
{
	struct number n = { 1, 1, f->size - 1, f->order_literals[cell], 2 };
	int guard = f->guard;

	if (n.first != 0)
		return n;
	f->guard = SDK_ALWAYS;
	n = fresh_number(f, (struct range){ 1, f->size });
	f->order_literals[cell] = n.first;
	for (int digit = 0; digit < f->size; digit++) {
		int holds = sdk_holds(f, cell, digit);
		int reaches = above_low(&n, digit);
		int stops = sdk_not(above_low(&n, digit + 1));

		sdk_formula_imply(f, holds, SDK_ALWAYS, reaches);
		sdk_formula_imply(f, holds, SDK_ALWAYS, stops);
		sdk_formula_imply(f, reaches, stops, holds);
	}
	f->guard = guard;
	return n;
}

static struct number
times(struct number n, int weight)
{
	if (weight < 0) {
		n = (struct number){ -(n.low + n.step * n.steps), n.step,
			n.steps, sdk_not(above_low(&n, n.steps)), -n.stride };
		weight = -weight;
	}
	n.low *= weight;
	n.step *= weight;
	return n;
}

/* Returns the sum of two numbers, and confines it to a range. */
static struct number
add(struct sdk_formula *f, struct number a, struct number b, struct range range)
{
	struct number sum = fresh_number(f, range);

	for (int i = 0; i <= a.steps && !sdk_formula_is_huge(f); i++) {
		for (int j = 0; j <= b.steps; j++) {
			int value = a.low + i * a.step + b.low + j * b.step;

			/* Skip clauses that nearer ones subsume. */
			if (value <= range.high + b.step || j == 0)
				sdk_formula_imply(f, above_low(&a, i),
				    above_low(&b, j), at_least(&sum, value));
			if (value >= range.low - b.step || j == b.steps)
				sdk_formula_imply(f,
				    sdk_not(above_low(&a, i + 1)),
				    sdk_not(above_low(&b, j + 1)),
				    sdk_not(at_least(&sum, value + 1)));
		}
	}
	return sum;
}

void
sdk_encode_less(struct sdk_formula *f, int when, int first, int second)
{
	struct number a = cell_number(f, first), b = cell_number(f, second);

	for (int i = 0; i < f->size; i++)
		sdk_formula_imply(
		    f, when, above_low(&a, i), above_low(&b, i + 1));
}

static uint32_t
candidates_of(const struct sdk_formula *f, const sdk_cell *cells, int count)
{
	uint32_t digits = 0;

	for (int i = 0; i < count; i++)
		digits |= f->candidates[cells[i]];
	return digits;
}

/* The range of the total of some peers, given that their digits differ. */
static struct range
range_of_peers(const struct sdk_formula *f, const sdk_cell *cells, int count)
{
	struct range range = { 0, 0 };
	uint32_t digits = candidates_of(f, cells, count);

	for (int i = 0, spare = sdk_bits_count(digits) - count; digits != 0;
	     i++) {
		int digit = sdk_bits_pop(&digits) + 1;

		range.low += i < count ? digit : 0;
		range.high += i >= spare ? digit : 0;
	}
	return range;
}

/* The range of the total of the terms from `from` to before `to`. */
static struct range
range_of_terms(const struct sdk_formula *f, const struct sdk_constraint *sum,
    int from, int to)
{
	struct range range = { 0, 0 };

	for (int at = from; at < to; at = sum->run_ends[at]) {
		int end = sum->run_ends[at] < to ? sum->run_ends[at] : to;
		int weight = sum->weights[at];
		struct range part =
		    range_of_peers(f, &sum->cells[at], end - at);

		range.low += weight * (weight > 0 ? part.low : part.high);
		range.high += weight * (weight > 0 ? part.high : part.low);
	}
	return range;
}

/* The same, narrowed to the totals that the other terms can complete. */
static struct range
useful_range(const struct sdk_formula *f, const struct sdk_constraint *sum,
    int from, int to)
{
	struct range own = range_of_terms(f, sum, from, to);
	struct range before = range_of_terms(f, sum, 0, from);
	struct range after = range_of_terms(f, sum, to, sum->count);
	int low = sum->total - before.high - after.high;
	int high = sum->total - before.low - after.low;

	return (struct range){ low > own.low ? low : own.low,
		high < own.high ? high : own.high };
}

/* Splits near the middle, and between runs if it can, as they bound well. */
static int
place_to_split(const struct sdk_constraint *sum, int from, int to)
{
	int middle = (from + to) / 2, best = middle, least = to - from;

	for (int at = sum->run_ends[from]; at < to; at = sum->run_ends[at]) {
		int distance = at > middle ? at - middle : middle - at;

		if (distance < least) {
			least = distance;
			best = at;
		}
	}
	return best;
}

/* Writes that the conditions of all these digits together imply a literal. */
static void
imply_by_digits(
    struct sdk_formula *f, uint32_t digits, const int *conditions, int literal)
{
	while (digits != 0)
		sdk_formula_add(f, sdk_not(conditions[sdk_bits_pop(&digits)]));
	sdk_formula_add(f, literal);
	sdk_formula_end(f);
}

static int
ways_to_choose(int from, int count)
{
	int ways = 1;

	for (int i = 0; i < count; i++)
		ways = ways * (from - i) / (i + 1);
	return ways;
}

/*
 * Links the total of a run to which digits it holds, in whatever cells. If the
 * absent digits make a set the highest possible, its total is an upper bound;
 * and likewise for the lowest. Long arrows then take a tenth of the conflicts.
 */
static void
bound_run(struct sdk_formula *f, const sdk_cell *cells, int count,
    const struct number *sum, int weight)
{
	int absent[SDK_MAX_VARIANT_SIZE], present[SDK_MAX_VARIANT_SIZE];
	uint32_t all = candidates_of(f, cells, count);

	if (ways_to_choose(sdk_bits_count(all), count) > MOST_SETS_OF_RUN)
		return;
	for (int digit = 0; digit < f->size; digit++) {
		absent[digit] = sdk_formula_absence(f, cells, count, digit);
		present[digit] = sdk_not(absent[digit]);
	}
	for (uint32_t set = all; set != 0; set = (set - 1) & all) {
		int lowest = sdk_bits_first(set), highest = 0, total = 0;

		if (sdk_bits_count(set) != count)
			continue;
		for (uint32_t rest = set; rest != 0; total += highest + 1)
			highest = sdk_bits_pop(&rest);

		int reaches = at_least(sum, total * weight);
		int stops = sdk_not(at_least(sum, total * weight + 1));

		imply_by_digits(f, all & ~set & ~sdk_bits_below(lowest), absent,
		    weight > 0 ? stops : reaches);
		imply_by_digits(f, all & ~set & sdk_bits_below(highest), absent,
		    weight > 0 ? reaches : stops);
		imply_by_digits(f, set, present, reaches);
		imply_by_digits(f, set, present, stops);
	}
}

static bool
is_run(const struct sdk_constraint *sum, int from, int to)
{
	return sum->run_ends[from] == to &&
	    (from == 0 || sum->run_ends[from - 1] == from);
}

static struct number
add_terms(
    struct sdk_formula *f, const struct sdk_constraint *sum, int from, int to)
{
	if (to == from)
		return fresh_number(f, (struct range){ 0, 0 });
	if (to == from + 1)
		return times(
		    cell_number(f, sum->cells[from]), sum->weights[from]);

	int split = place_to_split(sum, from, to);
	struct number left = add_terms(f, sum, from, split);
	struct number right = add_terms(f, sum, split, to);
	struct number both =
	    add(f, left, right, useful_range(f, sum, from, to));

	if (is_run(sum, from, to))
		bound_run(
		    f, &sum->cells[from], to - from, &both, sum->weights[from]);
	return both;
}

static void
confine(struct sdk_formula *f, const struct number *n, struct range range)
{
	sdk_formula_imply(f, SDK_ALWAYS, SDK_ALWAYS, at_least(n, range.low));
	sdk_formula_imply(
	    f, SDK_ALWAYS, at_least(n, range.high + 1), SDK_NEVER);
}

void
sdk_encode_sum(struct sdk_formula *f, const struct sdk_constraint *sum)
{
	struct number total = add_terms(f, sum, 0, sum->count);

	confine(f, &total, (struct range){ sum->total, sum->total });
}

/* The number of these literals that are true. */
static struct number
count_true(struct sdk_formula *f, const int *literals, int count)
{
	if (count == 1)
		return (struct number){ 0, 1, 1, *literals, 2 };

	int half = count / 2;
	struct number left = count_true(f, literals, half);
	struct number right = count_true(f, literals + half, count - half);

	return add(f, left, right, (struct range){ 0, count });
}

/* The number of these cells that hold one of the digits. */
static struct number
frequency(
    struct sdk_formula *f, const sdk_cell *cells, int count, uint32_t digits)
{
	int literals[SDK_MAX_CELLS];

	for (int i = 0; i < count; i++)
		literals[i] = sdk_formula_among(f, cells[i], digits);
	return count_true(f, literals, count);
}

void
sdk_encode_same(struct sdk_formula *f, const struct sdk_constraint *same)
{
	int half = same->count / 2;

	for (int digit = 0; half > 0 && digit < f->size; digit++) {
		struct number a =
		    frequency(f, same->cells, half, sdk_bit(digit));
		struct number b =
		    frequency(f, same->cells + half, half, sdk_bit(digit));

		add(f, a, times(b, -1), (struct range){ 0, 0 });
	}
}

void
sdk_encode_count(struct sdk_formula *f, const struct sdk_constraint *count)
{
	for (int i = 0; i < count->length; i++) {
		const struct sdk_quota *quota = &count->quotas[i];
		struct number held =
		    frequency(f, count->cells, count->count, quota->digits);

		confine(f, &held, (struct range){ quota->least, quota->most });
	}
}

void
sdk_encode_distinct(
    struct sdk_formula *f, const struct sdk_constraint *distinct)
{
	int present[SDK_MAX_VARIANT_SIZE] = { 0 },
	    offset = f->model->grid->offset;

	for (int digit = 0; digit < f->size; digit++) {
		struct number held = frequency(f, distinct->cells + 1,
		    distinct->count - 1, sdk_bit(digit));

		present[digit] = at_least(&held, 1);
	}

	struct number found = count_true(f, present, f->size);

	add(f, found, times(cell_number(f, distinct->cells[0]), -1),
	    (struct range){ offset, offset });
}
