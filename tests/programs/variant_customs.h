/*
 * A setter's own rules: tables of pairs, automata and regular expressions. Each
 * puzzle has a few, which its rules share. Each is drawn, applied and encoded.
 */
#ifndef TESTS_PROGRAMS_VARIANT_CUSTOMS_H
#define TESTS_PROGRAMS_VARIANT_CUSTOMS_H

#include <regex.h>

#include "programs/variant_board.h"

#define VALUES "0123456789ABCDEFGHIJ"
#define BASE64 \
	"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

enum { CUSTOMS = 2, MOST_STATES = 6, MOST_BITS = 16384, PATTERN_SIZE = 1024 };

/* Symbol 0 is the least digit, and the one after the last digit is a break. */
struct automaton {
	bool as_masks; /* a layout that allows one target for each symbol */
	int states, symbols, starts, accepting;
	unsigned accepting_starts, targets[MOST_STATES][MOST_SIZE];
};

static struct custom {
	bool allows[MOST_SIZE][MOST_SIZE]; /* by symbol */
	struct automaton automaton;
	char pattern[PATTERN_SIZE];
	bool is_compiled;
	regex_t regex;
} customs[CUSTOMS];

/* A table that is the same both ways takes the lower triangle. */
static bool
table_allows(const struct custom *c, bool both_ways, int x, int y)
{
	return both_ways
	    ? c->allows[greater(x, y) - b.low][lesser(x, y) - b.low]
	    : c->allows[x - b.low][y - b.low];
}

static unsigned
automaton_step(const struct automaton *a, unsigned states, int symbol)
{
	unsigned next = 0;

	for (int state = 0; state < a->states && symbol < a->symbols; state++)
		if (states >> state & 1)
			next |= a->targets[state][symbol];
	return next;
}

/* Bit i of `breaks` is a break before place i. */
static bool
automaton_accepts(
    const struct automaton *a, const int *digit, int count, unsigned breaks)
{
	unsigned states = (1U << a->starts) - 1;

	for (int i = 0; i <= count; i++) {
		if (breaks >> i & 1)
			states = automaton_step(a, states, b.digits);
		if (i < count)
			states = automaton_step(a, states, digit[i] - b.low);
	}
	return (states & a->accepting_starts) != 0 ||
	    (states >> a->starts & ((1U << a->accepting) - 1)) != 0;
}

/* The C library is the judge here. */
static bool
pattern_matches(struct custom *c, const int *digit, int count)
{
	char text[PATTERN_SIZE + 4];

	if (!c->is_compiled) {
		snprintf(text, sizeof text, "^(%s)$", c->pattern);
		if (regcomp(&c->regex, text, REG_EXTENDED | REG_NOSUB) != 0)
			abort();
		c->is_compiled = true;
	}
	for (int i = 0; i < count; i++)
		text[i] = VALUES[digit[i]];
	text[count] = '\0';
	return regexec(&c->regex, text, 0, NULL, 0) == 0;
}

static void
draw_automaton(struct automaton *a)
{
	a->as_masks = one_in(2);
	a->states = from_to(1, MOST_STATES);
	a->symbols = lesser(b.digits + (one_in(2) ? 1 : -one_in(4)), MOST_SIZE);
	a->starts = from_to(1, lesser(2, a->states));
	a->accepting = below((a->states - a->starts + 1) / 2 + 1);
	a->accepting_starts =
	    (unsigned)from_to(a->accepting == 0, (1 << a->starts) - 1);
	for (int state = 0; state < a->states; state++)
		for (int symbol = 0; symbol < a->symbols; symbol++)
			for (int moves =
			         !one_in(6) + (!a->as_masks && one_in(3));
			     moves > 0; moves--)
				a->targets[state][symbol] |= 1U
				    << below(a->states);
}

static char *
draw_class(char *at)
{
	at = stpcpy(at, one_in(3) ? "[^" : "[");
	for (int left = from_to(1, 2); left > 0; left--) {
		int first = from_to(b.low, b.high);
		int last =
		    from_to(first, first < 10 ? lesser(9, b.high) : b.high);

		*at++ = VALUES[first];
		if (last > first)
			at += snprintf(at, 3, "-%c", VALUES[last]);
	}
	return stpcpy(at, "]");
}

/* Returns the end of what it wrote. */
static char *
draw_pattern(char *at, bool may_nest)
{
	static const char *const repeats[] = { "", "", "", "*", "*", "+", "?",
		"{2}", "{0,2}", "{1,3}", "{2,}" };

	for (int atoms = from_to(1, may_nest ? 4 : 3); atoms > 0; atoms--) {
		if (may_nest && one_in(3))
			at = stpcpy(draw_pattern(stpcpy(at, "("), false), ")");
		else if (one_in(2))
			at = draw_class(at);
		else
			*at++ =
			    one_in(2) ? '.' : VALUES[from_to(b.low, b.high)];
		at = stpcpy(
		    at, repeats[below(sizeof repeats / sizeof *repeats)]);
		if (atoms > 1 && one_in(4))
			at = stpcpy(at, "|");
	}
	return at;
}

static void
draw_customs(void)
{
	for (struct custom *c = customs; c < customs + CUSTOMS; c++) {
		int rarity = from_to(2, 6);

		if (c->is_compiled)
			regfree(&c->regex);
		memset(c, 0, sizeof *c);
		for (int i = 0; i < b.digits * b.digits; i++)
			c->allows[i / b.digits][i % b.digits] = !one_in(rarity);
		draw_automaton(&c->automaton);
		draw_pattern(c->pattern, true);
	}
}

struct bits {
	int count;
	bool bit[MOST_BITS];
};

/* From its high end. */
static void
put_field(struct bits *bits, unsigned field, int width)
{
	while (width-- > 0)
		bits->bit[bits->count++] = field >> width & 1;
}

/* Bytes fill each character from its high end, and a set from its low end. */
enum packing { BYTES, SET, OLD_SET };

static void
print_bits(const struct bits *bits, enum packing packing)
{
	int end = packing == BYTES ? (bits->count + 7) / 8 * 8 : bits->count;

	for (int first = 0; first < end; first += 6) {
		int worth = 0;

		for (int i = 0; i < 6; i++)
			worth |= bits->bit[first + i]
			    << (packing == BYTES ? 5 - i : i);
		putchar(BASE64[worth ^ (packing == OLD_SET && worth >= 62)]);
	}
}

static void
print_table(const struct custom *c, bool both_ways, enum packing packing)
{
	struct bits bits = { 0 };

	for (int x = b.low; x <= b.high; x++)
		for (int y = b.low; y <= b.high; y++)
			put_field(&bits, table_allows(c, both_ways, x, y), 1);
	print_bits(&bits, packing);
}

static int
width_of(int number)
{
	return number == 0 ? 0 : 1 + width_of(number / 2);
}

enum { COUNT_WIDTH = 6 };

static void
put_state(struct bits *bits, const struct automaton *a, const unsigned *targets)
{
	unsigned mask = 0, moves = 0;

	for (int symbol = 0; symbol < a->symbols; symbol++) {
		mask |= (unsigned)(targets[symbol] != 0) << symbol;
		moves += (unsigned)__builtin_popcount(targets[symbol]);
	}
	if (a->as_masks)
		put_field(bits, mask, a->symbols);
	else
		put_field(bits, moves, COUNT_WIDTH);
	for (int symbol = 0; symbol < a->symbols; symbol++) {
		for (int target = 0; target < a->states; target++) {
			if (!(targets[symbol] >> target & 1))
				continue;
			put_field(bits, (unsigned)symbol,
			    a->as_masks ? 0 : width_of(a->symbols - 1));
			put_field(bits, (unsigned)target, width_of(a->states));
		}
	}
}

static void
print_automaton(const struct automaton *a)
{
	struct bits bits = { 0 };
	int width = width_of(a->states);

	put_field(&bits, a->as_masks, 2);
	put_field(&bits, (unsigned)width - 1, 4);
	put_field(&bits, (unsigned)a->symbols - 1, 4);
	put_field(&bits, (unsigned)a->starts, width);
	put_field(&bits, (unsigned)a->accepting, width);
	put_field(&bits, a->accepting_starts, a->starts);
	put_field(&bits, COUNT_WIDTH, a->as_masks ? 0 : 4);
	for (int state = 0; state < a->states; state++)
		put_state(&bits, a, a->targets[state]);
	print_bits(&bits, BYTES);
}

static void
print_pattern(const char *pattern, bool in_base_64)
{
	struct bits bits = { 0 };

	for (const char *c = pattern; *c != '\0'; c++) {
		if (in_base_64)
			put_field(&bits, (unsigned)*c, 8);
		else
			printf("%%%02X", (unsigned)*c);
	}
	print_bits(&bits, BYTES);
}

#endif
