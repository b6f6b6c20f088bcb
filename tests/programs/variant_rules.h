/*
 * What the rules of variants mean, as plainly as it can be put. Each judges
 * only cells that are all filled. `d` is the digits of a rule's cells.
 */
#ifndef TESTS_PROGRAMS_VARIANT_RULES_H
#define TESTS_PROGRAMS_VARIANT_RULES_H

#include "programs/variant_customs.h"
#include "programs/variant_kinds.h"

static int
sum_of(const int *d, int count)
{
	int sum = 0;

	for (int i = 0; i < count; i++)
		sum += d[i];
	return sum;
}

static int
times_in(const int *d, int count, int wanted)
{
	int times = 0;

	for (int i = 0; i < count; i++)
		times += d[i] == wanted;
	return times;
}

static unsigned
set_of(const int *d, int count)
{
	unsigned set = 0;

	for (int i = 0; i < count; i++)
		set |= 1U << d[i];
	return set;
}

/* What a rule asks of the digits at two places of its list, where i < j. */
static bool
places_obey(const struct rule *r, const int *d, int i, int j)
{
	int last = r->count - 1, n = r->value;
	int low = lesser(d[0], d[last]), high = greater(d[0], d[last]);

	switch (r->kind) {
	case ALL_DIFFERENT:
	case CAGE:
	case EQUALITY_CAGE:
	case LUNCHBOX:
	case RELLIK_CAGE:
		return d[i] != d[j] || r->cell[i] == r->cell[j];
	case RENBAN:
		return d[i] != d[j] && abs(d[i] - d[j]) <= last;
	case THERMO:
	case GREATER_THAN:
		return r->kind == THERMO ? d[i] < d[j] : d[i] > d[j];
	case PALINDROME:
		return i + j != last || d[i] == d[j];
	case ZIPPER:
		return i + j != last ||
		    d[i] + d[j] ==
		    (last % 2 == 0 ? d[last / 2] : d[0] + d[last]);
	case WHISPER:
		return j != i + 1 || abs(d[i] - d[j]) >= n;
	case BETWEEN:
		return j == last || (low < d[j] && d[j] < high);
	case LOCKOUT:
		return j == last ? high - low >= n : d[j] < low || d[j] > high;
	case MODULAR:
		return ((d[i] - d[j]) % n == 0) == ((j - i) % n == 0);
	case ENTROPIC:
		return ((d[i] + 2) / 3 == (d[j] + 2) / 3) == ((j - i) % 3 == 0);
	case WHITE_DOT:
	case DIFFERENCE:
		return high - low == n;
	case BLACK_DOT:
	case RATIO:
		return low * n == high;
	default:
		return true;
	}
}

static bool
pill_obeys(const struct rule *r, const int *d)
{
	int number = 0;

	for (int i = 0; i < r->value; i++) {
		if (i > 0 && d[i] > 9)
			return false;
		number = number * 10 + d[i];
	}
	return number == sum_of(d + r->value, r->count - r->value);
}

static bool
weights_obey(const struct rule *r, const int *d)
{
	int sum = 0;

	for (int i = 0; i < r->count; i++)
		sum += r->list[i] * d[i];
	return sum == r->value;
}

static bool
slices_obey(const struct rule *r, const int *d)
{
	int length = r->count / r->value;

	for (int first = length; first < r->count; first += length)
		for (int i = 0; i < length; i++)
			if (times_in(d, length, d[i]) !=
			    times_in(d + first, length, d[i]))
				return false;
	return true;
}

static bool
starts_piece(const struct rule *r, int place)
{
	if (r->kind == EQUAL_SUM)
		return r->breaks >> place & 1;
	return region_of(r->cell[place]) != region_of(r->cell[place - 1]);
}

static bool
pieces_obey(const struct rule *r, const int *d)
{
	int wanted = NONE, sum = 0;

	for (int i = 0; i < r->count; i++) {
		sum += d[i];
		if (i + 1 < r->count && !starts_piece(r, i + 1))
			continue;
		if (wanted != NONE && sum != wanted)
			return false;
		wanted = sum;
		sum = 0;
	}
	return true;
}

/* The running total must meet every multiple of the number on its way. */
static bool
runs_obey(const struct rule *r, const int *d)
{
	int total = sum_of(d, r->count);

	for (int start = 0; start < (r->other_way ? r->count : 1); start++) {
		int sum = 0, met = 0;

		for (int i = 0; i < r->count; i++) {
			sum += d[(start + i) % r->count];
			met += sum == (met + 1) * r->value;
		}
		if (total > 0 && met * r->value == total)
			return true;
	}
	return false;
}

static bool
has_subset(unsigned set, int total)
{
	if (set == 0 || total < 0)
		return false;

	int digit = __builtin_ctz(set);
	unsigned rest = set & (set - 1);

	return digit == total || has_subset(rest, total - digit) ||
	    has_subset(rest, total);
}

static bool
sandwich_obeys(const struct rule *r, const int *d)
{
	int low = 0, high = 0;

	for (int i = 0; i < r->count; i++) {
		low = d[i] < d[low] ? i : low;
		high = d[i] > d[high] ? i : high;
	}
	return sum_of(d + lesser(low, high) + 1, abs(low - high) - 1) ==
	    r->value;
}

static bool
counts_obey(const struct rule *r, const int *d)
{
	for (int i = 0; i < r->listed; i++) {
		int held = times_in(d, r->count, r->list[i]);
		int listed = times_in(r->list, r->listed, r->list[i]);

		if (r->kind == CONTAIN_EXACT ? held != listed : held < listed)
			return false;
	}
	return true;
}

static bool
sayings_obey(const struct rule *r, const int *d)
{
	for (int i = 0; i < r->listed; i += 2)
		if (times_in(d, r->count, r->list[i + 1]) != r->list[i])
			return false;
	return true;
}

static bool
circles_obey(const struct rule *r, const int *d)
{
	for (int i = 0; i < r->count; i++)
		if (times_in(d, r->count, d[i]) != d[i])
			return false;
	return true;
}

static bool
halves_obey(const struct rule *r, const int *d)
{
	int odd = 0, low = 0, high = 0;

	for (int i = 0; i < r->count; i++) {
		odd += d[i] % 2;
		low += 2 * d[i] < b.low + b.high;
		high += 2 * d[i] > b.low + b.high;
	}
	return 2 * odd == r->count && 2 * low == r->count &&
	    2 * high == r->count;
}

/* What an outside clue must say, or NONE if no number would do. */
static int
outside_clue(const struct rule *r, const int *d)
{
	int seen = 0;

	if (r->kind == X_SUM || r->kind == NUMBERED_ROOM) {
		if (d[0] < 1 || d[0] > r->count)
			return NONE;
		return r->kind == X_SUM ? sum_of(d, d[0]) : d[d[0] - 1];
	}
	for (int i = 0; i < r->count; i++) {
		bool is_hidden = set_of(d, i) >> d[i] > 1;

		if (is_hidden && r->kind == HIDDEN_SKYSCRAPER)
			return d[i];
		seen += !is_hidden && d[i] > 0;
	}
	return r->kind == SKYSCRAPER ? seen : NONE;
}

static bool
custom_line_obeys(const struct rule *r, const int *d, int count)
{
	struct custom *custom = &customs[r->value];

	if (r->kind == NFA)
		return automaton_accepts(
		    &custom->automaton, d, count, r->breaks);
	if (r->kind == REGEX)
		return pattern_matches(custom, d, count);
	for (int j = 1; j < count; j++)
		for (int i = r->kind == PAIR ? j - 1 : 0; i < j; i++)
			if (!table_allows(
			        custom, r->kind == PAIR_X, d[i], d[j]))
				return false;
	return true;
}

static bool
custom_obeys(const struct rule *r, const int *d)
{
	int cut = r->second_line;

	return (cut == 0 || custom_line_obeys(r, d, cut)) &&
	    custom_line_obeys(r, d + cut, r->count - cut);
}

static bool
meets_each(unsigned set, unsigned first, int step)
{
	return (set & first) && (set & first << step) &&
	    (set & first << 2 * step);
}

static bool
line_obeys(const struct rule *r, const int *d)
{
	int count = r->count;

	switch (r->kind) {
	case CAGE:
		return r->value == 0 || sum_of(d, count) == r->value;
	case SUM:
	case LITTLE_KILLER:
	case X:
	case V:
		return sum_of(d, count) == r->value;
	case WEIGHTED_SUM:
		return weights_obey(r, d);
	case ARROW:
		return sum_of(d, count) == 2 * d[0];
	case DOUBLE_ARROW:
		return sum_of(d, count) == 2 * (d[0] + d[count - 1]);
	case PILL_ARROW:
		return pill_obeys(r, d);
	case SAME_VALUES:
		return slices_obey(r, d);
	case REGION_SUM_LINE:
	case EQUAL_SUM:
		return pieces_obey(r, d);
	case SUM_LINE:
		return runs_obey(r, d);
	case RELLIK_CAGE:
		return !has_subset(set_of(d, count), r->value);
	case SANDWICH:
	case LUNCHBOX:
		return sandwich_obeys(r, d);
	case QUAD:
	case CONTAIN_AT_LEAST:
	case CONTAIN_EXACT:
		return counts_obey(r, d);
	case LOOK_AND_SAY:
		return sayings_obey(r, d);
	case COUNTING_CIRCLES:
		return circles_obey(r, d);
	case COUNT_DISTINCT:
		return __builtin_popcount(set_of(d + 1, count - 1)) == d[0];
	case EQUALITY_CAGE:
		return halves_obey(r, d);
	case VALUE_INDEXING:
		return d[1] >= 1 && d[1] <= count - 2 && d[1 + d[1]] == d[0];
	case HIDDEN_SKYSCRAPER:
	case NUMBERED_ROOM:
	case SKYSCRAPER:
	case X_SUM:
		return outside_clue(r, d) == r->value;
	case PAIR:
	case PAIR_X:
	case NFA:
	case REGEX:
		return custom_obeys(r, d);
	case ONE_OF:
		return times_in(r->list, r->listed, d[0]) > 0;
	case ENTROPY_BLOCK:
		return meets_each(set_of(d, count), 016, 3);
	case MOD_BLOCK:
		return meets_each(set_of(d, count), 01111111, 1);
	case FLATMATE: /* the cell, and those above and below it */
		return d[0] != 5 || d[1] == 1 || d[2] == 9;
	default:
		return true;
	}
}

static bool
line_is_broken(const struct rule *r)
{
	int d[MOST_SIZE] = { 0 };

	for (int i = 0; i < r->count; i++) {
		d[i] = b.digit[r->cell[i]];
		if (d[i] == BLANK)
			return false;
	}
	for (int j = 0; j < r->count; j++)
		for (int i = 0; i < j; i++)
			if (!places_obey(r, d, i, j))
				return !r->negated;
	return line_obeys(r, d) == r->negated;
}

static bool
index_is_broken(const struct rule *r)
{
	for (int i = 0; i < r->count; i++) {
		int cell = r->cell[i], digit = b.digit[cell];
		int row = b.row[cell], column = b.column[cell];
		int target = r->other_way ? cell_at(digit - 1, column)
		                          : cell_at(row, digit - 1);

		if (digit != BLANK &&
		    (target == NONE ||
		        (b.digit[target] != BLANK &&
		            b.digit[target] - 1 !=
		                (r->other_way ? row : column))))
			return true;
	}
	return false;
}

static bool
is_member(const struct rule *r, int cell)
{
	return cell != NONE && band_of(cell) == r->band &&
	    times_in(r->list, r->listed, b.digit[cell]) > 0;
}

static int
spread(const struct rule *r, int cell, bool *seen)
{
	if (!is_member(r, cell) || seen[cell])
		return 0;
	seen[cell] = true;
	return 1 + spread(r, beside(cell, -1, 0), seen) +
	    spread(r, beside(cell, 1, 0), seen) +
	    spread(r, beside(cell, 0, -1), seen) +
	    spread(r, beside(cell, 0, 1), seen);
}

static bool
is_connected(const struct rule *r)
{
	bool seen[MOST_CELLS] = { false };
	int pieces = 0, size = 0;

	for (int cell = 0; cell < b.cells; cell++) {
		int found = spread(r, cell, seen);

		pieces += found > 0;
		size += found;
	}
	return pieces == 1 && (r->value == 0 || size == r->value);
}

/* The digits of a cell's row, column, box and piece, as one grid has them. */
static void
find_house_sets(int grid, int cell, unsigned sets[4])
{
	for (int other = 0; other < b.own_cells; other++) {
		unsigned digit = 1U << b.digit[other];

		if (!is_in_grid(grid, b.row[other], b.column[other]))
			continue;
		if (b.row[other] == b.row[cell])
			sets[0] |= digit;
		if (b.column[other] == b.column[cell])
			sets[1] |= digit;
		if (b.boxes && box_in(grid, other) == box_in(grid, cell))
			sets[2] |= digit;
		if (b.jigsaw && b.piece[cell] != NONE &&
		    b.piece[other] == b.piece[cell])
			sets[3] |= digit;
	}
}

static bool
regions_are_alike(void)
{
	int size = greater(greater(b.rows, b.columns),
	    b.boxes || b.jigsaw ? b.region_size : 0);
	unsigned shared = 0;

	for (int i = 0; i < b.grids * b.own_cells; i++) {
		int grid = i / b.own_cells, cell = i % b.own_cells;
		unsigned sets[4] = { 0 };

		if (is_in_grid(grid, b.row[cell], b.column[cell]))
			find_house_sets(grid, cell, sets);
		for (int house = 0; house < 4; house++)
			if (__builtin_popcount(sets[house]) == size)
				shared |= sets[house];
	}
	return __builtin_popcount(shared) <= size;
}

/* How far the Replicates around a rule have moved it. */
struct shift {
	int down, across;
};

static struct shift
shift_of_copy(const struct rule *r, int copy, struct shift shift)
{
	shift.down += b.row[r->cell[copy]] - b.row[r->value];
	shift.across += b.column[r->cell[copy]] - b.column[r->value];
	return shift;
}

/* A question about a rule that has no parts. */
typedef bool rule_test(const struct rule *r, int argument);

/* Whether it is true of any part, as moved; but for an Or perhaps of all. */
static bool
ask(const struct rule *r, struct shift shift, rule_test *test, int argument,
    bool or_needs_all)
{
	bool needs_all = r->kind == OR && or_needs_all;

	if (r->kind != OR && r->kind != AND && r->kind != REPLICATE) {
		if (shift.down == 0 && shift.across == 0)
			return test(r, argument);

		struct rule moved = *r;

		for (int i = 0; i < r->count; i++)
			moved.cell[i] =
			    beside(r->cell[i], shift.down, shift.across);
		return test(&moved, argument);
	}
	for (int copy = 0; copy < (r->kind == REPLICATE ? r->count : 1); copy++)
		for (int i = 0; i < r->parts; i++)
			if (ask(&r->part[i],
			        r->kind == REPLICATE
			            ? shift_of_copy(r, copy, shift)
			            : shift,
			        test, argument, or_needs_all) != needs_all)
				return !needs_all;
	return needs_all;
}

static bool
simple_is_broken(const struct rule *r, int unused)
{
	(void)unused;
	if (r->kind == INDEXING)
		return index_is_broken(r);
	if (r->kind != CONNECTED_VALUES && r->kind != REGION_SAME_VALUES)
		return line_is_broken(r);
	if (times_in(b.digit, b.cells, BLANK) > 0)
		return false;
	return r->kind == CONNECTED_VALUES ? !is_connected(r)
	                                   : !regions_are_alike();
}

static bool
is_broken(const struct rule *r)
{
	return ask(r, (struct shift){ 0, 0 }, simple_is_broken, 0, true);
}

/* Whether it is true of the rule, or of any part of it. */
static bool
any_part(const struct rule *r, rule_test *test, int argument)
{
	return ask(r, (struct shift){ 0, 0 }, test, argument, false);
}

#endif
