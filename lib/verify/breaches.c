/* Each rule of a variant as it is stated: a row of a table, and a function. */
#include "verify/breaches.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "puzzle/digits.h"

/* The constraint in hand, and the grid that it judges. */
struct trial {
	const struct sdk_rules *rules;
	const char *grid;
	const struct sdk_clue *c;
	const char *name;
	sdk_breach_visitor *visit;
	void *context;
};

/* The sums that some cells could have, if any of them are blank. */
struct range {
	int least, most;
};

/* Reports a fault in these cells, and places it at the first. */
SDK_PRINTF(4, 5)
static void
blame(const struct trial *t, const uint8_t *cells, int count,
    const char *format, ...)
{
	struct sdk_breach breach = { .cells = cells, .count = count };
	int size = t->rules->grid.size;
	int len = snprintf(breach.text, sizeof breach.text, "%s at r%dc%d ",
	    t->name, cells[0] / size + 1, cells[0] % size + 1);
	va_list args;

	va_start(args, format);
	vsnprintf(
	    breach.text + len, sizeof breach.text - (size_t)len, format, args);
	va_end(args);
	t->visit(&breach, t->context);
}

#define BLAME_ALL(t, ...) blame(t, (t)->c->cells, (t)->c->count, __VA_ARGS__)

/* The digit at a place in the constraint's list, or 0. */
static int
digit_at(const struct trial *t, int place)
{
	return sdk_digit(t->grid[t->c->cells[place]]);
}

/* How many of some places of the list hold a digit, or are blank if it is 0. */
static int
times(const struct trial *t, int first, int count, int digit)
{
	int found = 0;

	for (int i = first; i < first + count; i++)
		found += digit_at(t, i) == digit;
	return found;
}

static struct range
total(const struct trial *t, int first, int count)
{
	int sum = 0, blanks = times(t, first, count, 0);

	for (int i = first; i < first + count; i++)
		sum += digit_at(t, i);
	return (struct range){ sum + blanks, sum + blanks * t->rules->grid.size };
}

static void
expect_total(const struct trial *t, struct range sum, struct range wanted)
{
	bool over = sum.least > wanted.most;
	const char *bound = over ? "at least " : "at most ";

	if (over || sum.most < wanted.least)
		BLAME_ALL(t, "totals %s%d, not %d",
		    sum.least == sum.most ? "" : bound,
		    over ? sum.least : sum.most,
		    over ? wanted.most : wanted.least);
}

/* A cell that is listed twice is not compared with itself. */
static void
expect_different(const struct trial *t, const uint8_t *cells, int count)
{
	for (int digit = 1; digit <= t->rules->grid.size; digit++) {
		uint8_t holders[SDK_MAX_CELLS];
		int held = 0;
		bool repeats = false;

		for (int i = 0; i < count; i++) {
			if (t->grid[cells[i]] != sdk_symbol(digit))
				continue;
			holders[held++] = cells[i];
			repeats |= cells[i] != holders[0];
		}
		if (repeats)
			blame(
			    t, holders, held, "repeats %c", sdk_symbol(digit));
	}
}

static void
check_different(const struct trial *t)
{
	expect_different(t, t->c->cells, t->c->count);
}

static void
check_regions(const struct trial *t)
{
	for (int first = 0; first < t->c->count; first += t->rules->grid.size)
		expect_different(t, t->c->cells + first, t->rules->grid.size);
}

static void
check_disjoint_sets(const struct trial *t)
{
	int size = t->rules->grid.size;
	int height = t->rules->grid.box_height, width = t->rules->grid.box_width;

	for (int place = 0; place < size; place++) {
		uint8_t cells[SDK_MAX_VARIANT_SIZE];
		int count = 0;

		for (int row = place / width; row < size; row += height)
			for (int column = place % width; column < size;
			     column += width)
				cells[count++] = (uint8_t)(row * size + column);
		expect_different(t, cells, count);
	}
}

static void
check_sum(const struct trial *t)
{
	expect_total(t, total(t, 0, t->c->count),
	    (struct range){ t->c->value, t->c->value });
}

static void
check_cage(const struct trial *t)
{
	check_different(t);
	if (t->c->value != 0)
		check_sum(t);
}

static void
check_arrow(const struct trial *t)
{
	expect_total(t, total(t, 1, t->c->count - 1), total(t, 0, 1));
}

static void
check_pill_arrow(const struct trial *t)
{
	struct range number = { 0, 0 };
	int length = t->c->value;

	for (int i = 0; i < length; i++) {
		struct range digit = total(t, i, 1);

		if (i > 0 && digit.least > 9) {
			BLAME_ALL(t, "has %c, which is no decimal digit",
			    sdk_symbol(digit.least));
			return;
		}
		number.least = 10 * number.least + digit.least;
		number.most = 10 * number.most + digit.most;
	}
	expect_total(t, total(t, length, t->c->count - length), number);
}

static void
check_sandwich(const struct trial *t)
{
	int size = t->rules->grid.size, low = -1, high = -1;

	for (int i = 0; i < size; i++) {
		if (digit_at(t, i) == 1)
			low = i;
		if (digit_at(t, i) == size)
			high = i;
	}
	if (low >= 0 && high >= 0)
		expect_total(t,
		    total(
		        t, (low < high ? low : high) + 1, abs(high - low) - 1),
		    (struct range){ t->c->value, t->c->value });
}

static void
check_region_sum_line(const struct trial *t)
{
	const uint8_t *cells = t->c->cells;
	struct range shared = { 0, SDK_MAX_CELLS * t->rules->grid.size };

	for (int first = 0, end = 0; first < t->c->count; first = end) {
		while (end < t->c->count &&
		    sdk_region_of(t->rules, cells[end]) ==
		        sdk_region_of(t->rules, cells[first]))
			end++;

		struct range piece = total(t, first, end - first);

		if (piece.least > shared.least)
			shared.least = piece.least;
		if (piece.most < shared.most)
			shared.most = piece.most;
	}
	if (shared.least > shared.most)
		BLAME_ALL(t, "has unequal totals, %d and %d", shared.most,
		    shared.least);
}

static void
check_thermo(const struct trial *t)
{
	int least = 0; /* that the cell before can hold */

	for (int i = 0; i < t->c->count; i++) {
		int digit = digit_at(t, i);

		if (digit != 0 && digit <= least) {
			BLAME_ALL(
			    t, "does not rise to its %c", sdk_symbol(digit));
			return;
		}
		least = digit != 0 ? digit : least + 1;
	}
	if (least > t->rules->grid.size)
		BLAME_ALL(t, "has no room to rise");
}

static void
check_between(const struct trial *t)
{
	int a = digit_at(t, 0), b = digit_at(t, t->c->count - 1);

	for (int i = 1; i < t->c->count - 1 && a != 0 && b != 0; i++) {
		int digit = digit_at(t, i);

		if (digit != 0 && (digit - a) * (b - digit) <= 0) {
			BLAME_ALL(t, "has %c, which is not between %c and %c",
			    sdk_symbol(digit), sdk_symbol(a), sdk_symbol(b));
			return;
		}
	}
}

/* Here a cell that is listed twice is a repeated digit. */
static void
check_renban(const struct trial *t)
{
	int low = 0, high = 0;

	for (int digit = 1; digit <= t->rules->grid.size; digit++) {
		int held = times(t, 0, t->c->count, digit);

		if (held > 1)
			BLAME_ALL(t, "repeats %c", sdk_symbol(digit));
		if (held > 0 && low == 0)
			low = digit;
		if (held > 0)
			high = digit;
	}
	if (high - low >= t->c->count)
		BLAME_ALL(t, "has a gap between %c and %c", sdk_symbol(low),
		    sdk_symbol(high));
}

static void
check_quad(const struct trial *t)
{
	int blanks = times(t, 0, 4, 0);

	for (int digit = 1; digit <= t->rules->grid.size; digit++) {
		int missing = -times(t, 0, 4, digit);

		for (int i = 0; i < 4; i++)
			missing += t->c->digits[i] == digit;
		if (missing > blanks)
			BLAME_ALL(t, "is short of a %c", sdk_symbol(digit));
		else if (missing > 0)
			blanks -= missing;
	}
}

/* The slices can be made alike only if one has room for the digits of all. */
static void
check_same_values(const struct trial *t)
{
	int length = t->c->count / t->c->value, needed = 0;

	for (int digit = 1; digit <= t->rules->grid.size; digit++) {
		int most = 0;

		for (int first = 0; first < t->c->count; first += length)
			if (times(t, first, length, digit) > most)
				most = times(t, first, length, digit);
		needed += most;
	}
	if (needed > length)
		BLAME_ALL(t, "has parts with different digits");
}

static void
check_one_of(const struct trial *t)
{
	int digit = digit_at(t, 0);

	if ((sdk_digit_set(digit) & ~(sdk_digits)t->c->value) != 0)
		BLAME_ALL(t, "does not allow %c", sdk_symbol(digit));
}

static bool
has_ratio(int a, int b, int ratio)
{
	return a == ratio * b || b == ratio * a;
}

/* Every rule about two digits. Chess moves ask only that they differ. */
static bool
pair_obeys(const struct sdk_clue *c, int a, int b)
{
	switch (c->rule) {
	case SDK_WHITE_DOT:
		return abs(a - b) == 1;
	case SDK_DIFFERENCE:
		return abs(a - b) == c->value;
	case SDK_WHISPER:
		return abs(a - b) >= c->value;
	case SDK_BLACK_DOT:
		return has_ratio(a, b, 2);
	case SDK_RATIO:
		return has_ratio(a, b, c->value);
	case SDK_GREATER_THAN:
		return a > b;
	case SDK_V:
		return a + b == 5;
	case SDK_X:
		return a + b == 10;
	case SDK_PALINDROME:
		return a == b;
	case SDK_ANTI_CONSECUTIVE:
	case SDK_STRICT_WHITE_DOT:
		return abs(a - b) != 1;
	case SDK_STRICT_KROPKI:
		return abs(a - b) != 1 && !has_ratio(a, b, 2);
	case SDK_STRICT_RATIO:
		return !has_ratio(a, b, c->value);
	case SDK_STRICT_XV:
		return a + b != 5 && a + b != 10;
	default:
		return a != b;
	}
}

/* Whether a mark of one kind lifts a rule of another from its pair. */
static bool
lifts(enum sdk_rule mark, enum sdk_rule rule)
{
	if (mark == SDK_X || mark == SDK_V)
		return rule == SDK_STRICT_XV;
	return (mark == SDK_WHITE_DOT || mark == SDK_BLACK_DOT ||
	           mark == SDK_DIFFERENCE || mark == SDK_RATIO) &&
	    (rule == SDK_STRICT_KROPKI || rule == SDK_STRICT_RATIO ||
	        rule == SDK_STRICT_WHITE_DOT);
}

static void
expect_pair(const struct trial *t, int first, int second)
{
	const uint8_t pair[] = { (uint8_t)first, (uint8_t)second };
	int a = sdk_digit(t->grid[first]), b = sdk_digit(t->grid[second]);
	int size = t->rules->grid.size;

	if (a == 0 || b == 0 || pair_obeys(t->c, a, b))
		return;
	for (int i = 0; i < t->rules->count; i++) {
		const struct sdk_clue *mark = &t->rules->clues[i];

		if (lifts(mark->rule, t->c->rule) && mark->cells[0] == first &&
		    mark->cells[1] == second)
			return;
	}
	blame(t, pair, 2, "and r%dc%d has %c and %c", second / size + 1,
	    second % size + 1, sdk_symbol(a), sdk_symbol(b));
}

static void
check_steps(const struct trial *t)
{
	for (int i = 1; i < t->c->count; i++)
		expect_pair(t, t->c->cells[i - 1], t->c->cells[i]);
}

static void
check_palindrome(const struct trial *t)
{
	for (int i = 0, j = t->c->count - 1; i < j; i++, j--)
		expect_pair(t, t->c->cells[i], t->c->cells[j]);
}

/* Every pair of cells that are this move apart, the earlier cell first. */
static void
expect_moves(const struct trial *t, int down, int across)
{
	int size = t->rules->grid.size;

	for (int cell = 0; cell < (size - down) * size; cell++)
		if (cell % size + across >= 0 && cell % size + across < size)
			expect_pair(t, cell, cell + down * size + across);
}

static void
check_adjacent(const struct trial *t)
{
	expect_moves(t, 0, 1);
	expect_moves(t, 1, 0);
}

static void
check_kings(const struct trial *t)
{
	expect_moves(t, 1, -1);
	expect_moves(t, 1, 1);
}

static void
check_knights(const struct trial *t)
{
	expect_moves(t, 1, -2);
	expect_moves(t, 1, 2);
	expect_moves(t, 2, -1);
	expect_moves(t, 2, 1);
}

static const struct {
	const char *name;
	void (*check)(const struct trial *t);
} checks[SDK_RULE_KINDS] = {
	[SDK_ALL_DIFFERENT] = { "extra region", check_different },
	[SDK_ANTI_CONSECUTIVE] = { "non-consecutive pair", check_adjacent },
	[SDK_ANTI_KING] = { "king's move", check_kings },
	[SDK_ANTI_KNIGHT] = { "knight's move", check_knights },
	[SDK_ARROW] = { "arrow", check_arrow },
	[SDK_BETWEEN] = { "between line", check_between },
	[SDK_BLACK_DOT] = { "black dot", check_steps },
	[SDK_CAGE] = { "cage", check_cage },
	[SDK_DIAGONAL] = { "diagonal", check_different },
	[SDK_DIFFERENCE] = { "difference dot", check_steps },
	[SDK_DISJOINT_SETS] = { "disjoint group", check_disjoint_sets },
	[SDK_GREATER_THAN] = { "greater-than sign", check_steps },
	[SDK_JIGSAW] = { "region", check_regions },
	[SDK_LITTLE_KILLER] = { "little killer", check_sum },
	[SDK_PALINDROME] = { "palindrome", check_palindrome },
	[SDK_PILL_ARROW] = { "pill arrow", check_pill_arrow },
	[SDK_QUAD] = { "quadruple", check_quad },
	[SDK_RATIO] = { "ratio dot", check_steps },
	[SDK_REGION_SUM_LINE] = { "region sum line", check_region_sum_line },
	[SDK_RENBAN] = { "renban", check_renban },
	[SDK_SAME_VALUES] = { "clone", check_same_values },
	[SDK_SANDWICH] = { "sandwich", check_sandwich },
	[SDK_STRICT_KROPKI] = { "pair with no dot", check_adjacent },
	[SDK_STRICT_RATIO] = { "pair with no ratio dot", check_adjacent },
	[SDK_STRICT_WHITE_DOT] = { "pair with no white dot", check_adjacent },
	[SDK_STRICT_XV] = { "pair with no X or V", check_adjacent },
	[SDK_SUM] = { "sum", check_sum },
	[SDK_THERMO] = { "thermo", check_thermo },
	[SDK_V] = { "V", check_steps },
	[SDK_WHISPER] = { "whisper", check_steps },
	[SDK_WHITE_DOT] = { "white dot", check_steps },
	[SDK_WINDOKU] = { "window", check_regions },
	[SDK_X] = { "X", check_steps },
	[SDK_ONE_OF] = { "list of digits", check_one_of },
};

void
sdk_each_breach(const struct sdk_rules *rules, const char *grid,
    sdk_breach_visitor *visit, void *context)
{
	for (int i = 0; i < rules->count; i++) {
		const struct sdk_clue *c = &rules->clues[i];

		checks[c->rule].check(&(struct trial){
		    rules, grid, c, checks[c->rule].name, visit, context });
	}
}
