/*
 * Glushkov's construction. Each digit, dot or class in the pattern is a state,
 * which is entered by reading one of its digits; state 0 is the start. A
 * counted repeat is parsed again for each copy.
 */
#include "puzzle/syntax/parser.h"

#include <stdlib.h>

#include "base/encoding.h"

enum { WORDS = SDK_MOST_STATES / 64, UNBOUNDED = -1 };

struct states {
	uint64_t word[WORDS];
};

struct state {
	sdk_digits digits;
	struct states next;
};

/* A part of the pattern: the states that can begin it, and end it. */
struct fragment {
	bool may_be_empty;
	struct states first, last;
};

struct compiler {
	struct sdk_parser *parser;
	struct sdk_span pattern, rest;
	struct state *states;
	size_t count, capacity;
	int depth;
};

static bool parse_choice(struct compiler *c, struct fragment *choice);

static bool
refuse(struct compiler *c, const char *why)
{
	sdk_parser_refuse(c->parser, c->pattern, why);
	return false;
}

static bool
skip(struct compiler *c, char wanted)
{
	bool found = c->rest.len > 0 && c->rest.text[0] == wanted;

	c->rest = sdk_span_after(c->rest, found);
	return found;
}

static bool
has(const struct states *set, size_t state)
{
	return set->word[state / 64] >> state % 64 & 1;
}

static void
unite(struct states *set, const struct states *other)
{
	for (int i = 0; i < WORDS; i++)
		set->word[i] |= other->word[i];
}

/* Lets each state of one set be followed by any of another. */
static bool
connect(struct compiler *c, const struct states *from, const struct states *to)
{
	size_t steps = WORDS;

	for (size_t i = 0; i < WORDS; i++) {
		for (uint64_t bits = from->word[i]; bits != 0;
		     bits &= bits - 1) {
			unite(&c->states[64 * i + (size_t)__builtin_ctzll(bits)]
			           .next,
			    to);
			steps += WORDS;
		}
	}
	return sdk_parser_spend(c->parser, steps);
}

static bool
append(struct compiler *c, struct fragment *head, const struct fragment *tail)
{
	if (!connect(c, &head->last, &tail->first))
		return false;
	if (head->may_be_empty)
		unite(&head->first, &tail->first);
	if (tail->may_be_empty)
		unite(&head->last, &tail->last);
	else
		head->last = tail->last;
	head->may_be_empty &= tail->may_be_empty;
	return true;
}

static bool
add_state(struct compiler *c, struct fragment *atom, sdk_digits digits)
{
	struct state *states = sdk_array_grow(
	    c->states, &c->capacity, c->count + 1, sizeof *states);

	if (states == NULL)
		return false;
	c->states = states;
	if (c->count == SDK_MOST_STATES)
		return refuse(c, "has more than 8192 states");
	*atom = (struct fragment){ .may_be_empty = false };
	atom->first.word[c->count / 64] = UINT64_C(1) << c->count % 64;
	atom->last = atom->first;
	states[c->count++] = (struct state){ .digits = digits };
	return true;
}

static bool
parse_digit(struct compiler *c, int *digit)
{
	*digit = 0;
	if (c->rest.len == 0)
		return refuse(c, "ends too soon");
	if (sdk_base36(c->rest.text[0]) >= 0)
		*digit = sdk_digit_of_value(
		    &c->parser->grid, sdk_base36(c->rest.text[0]));
	if (*digit == 0) {
		sdk_parser_refuse(c->parser, sdk_span_head(c->rest, 1),
		    "is out of place, or no digit of this grid");
		return false;
	}
	c->rest = sdk_span_after(c->rest, 1);
	return true;
}

static bool
parse_class(struct compiler *c, struct fragment *atom)
{
	bool is_negated = skip(c, '^');
	sdk_digits digits = 0;

	do {
		int low, high;

		if (!parse_digit(c, &low))
			return false;
		high = low;
		if (skip(c, '-') && !parse_digit(c, &high))
			return false;
		if (high < low)
			return refuse(c, "has a range that falls");
		digits |= sdk_all_digits(high) & ~sdk_all_digits(low - 1);
	} while (!skip(c, ']'));
	return add_state(c, atom,
	    is_negated ? sdk_all_digits(c->parser->grid.size) & ~digits
	               : digits);
}

static bool
parse_atom(struct compiler *c, struct fragment *atom)
{
	int digit;

	if (skip(c, '.'))
		return add_state(c, atom, sdk_all_digits(c->parser->grid.size));
	if (skip(c, '['))
		return parse_class(c, atom);
	if (!skip(c, '('))
		return parse_digit(c, &digit) &&
		    add_state(c, atom, sdk_digit_set(digit));
	if (++c->depth > SDK_MOST_NESTING)
		return refuse(c, "nests more than 16 deep");
	if (!parse_choice(c, atom))
		return false;
	c->depth--;
	return skip(c, ')') || refuse(c, "lacks a ')'");
}

static int
parse_count(struct compiler *c)
{
	size_t len = sdk_span_while(c->rest, "0123456789");
	int count = sdk_span_number(sdk_span_head(c->rest, len));

	c->rest = sdk_span_after(c->rest, count >= 0 ? len : 0);
	return count;
}

/* Reads any *, +, ? or {m,n} after an atom. */
static bool
parse_bounds(struct compiler *c, int *least, int *most)
{
	*least = *most = 1;
	if (skip(c, '*')) {
		*least = 0;
		*most = UNBOUNDED;
	} else if (skip(c, '+')) {
		*most = UNBOUNDED;
	} else if (skip(c, '?')) {
		*least = 0;
	} else if (skip(c, '{')) {
		*least = parse_count(c);
		*most = skip(c, ',') ? parse_count(c) : *least;
		if (*least < 0 || (*most != UNBOUNDED && *most < *least) ||
		    !skip(c, '}'))
			return refuse(c, "has a damaged count in braces");
	}
	return true;
}

/* Appends an atom to a sequence, as often as its repeat says. */
static bool
parse_repeat(struct compiler *c, struct fragment *sequence)
{
	struct sdk_span start = c->rest;
	struct fragment copy = { .may_be_empty = true };
	int least, most;

	if (!parse_atom(c, &copy) || !parse_bounds(c, &least, &most))
		return false;

	struct sdk_span end = c->rest;
	int copies = most != UNBOUNDED ? most : least > 0 ? least : 1;

	for (int i = 1; i <= copies; i++) {
		c->rest = start;
		if (i > 1 &&
		    (!sdk_parser_spend(c->parser, start.len - end.len) ||
		        !parse_atom(c, &copy)))
			return false;
		copy.may_be_empty |= i > least;
		if ((most == UNBOUNDED && i == copies &&
		        !connect(c, &copy.last, &copy.first)) ||
		    !append(c, sequence, &copy))
			return false;
	}
	c->rest = end;
	return true;
}

static bool
parse_choice(struct compiler *c, struct fragment *choice)
{
	*choice = (struct fragment){ .may_be_empty = false };
	do {
		struct fragment sequence = { .may_be_empty = true };

		while (c->rest.len > 0 && !sdk_is_one_of(c->rest.text[0], "|)"))
			if (!parse_repeat(c, &sequence))
				return false;
		choice->may_be_empty |= sequence.may_be_empty;
		unite(&choice->first, &sequence.first);
		unite(&choice->last, &sequence.last);
	} while (sdk_parser_spend(c->parser, WORDS) && skip(c, '|'));
	return sdk_parser_spend(c->parser, 0);
}

static bool
compile(struct compiler *c, struct sdk_automaton_draft *draft)
{
	struct fragment whole, pattern;

	if (!add_state(c, &whole, 0) || !parse_choice(c, &pattern) ||
	    !append(c, &whole, &pattern))
		return false;
	if (c->rest.len > 0)
		return refuse(c, "lacks a '('");
	for (size_t from = 0; from < c->count; from++) {
		size_t before = draft->transitions.len;

		sdk_automaton_add_state(draft, has(&whole.last, from));
		for (size_t to = 0; to < c->count; to++)
			if (c->states[from].next.word[to / 64] == 0)
				to += 63;
			else if (has(&c->states[from].next, to))
				sdk_automaton_add_transition(
				    draft, c->states[to].digits, (int)to);
		if (!sdk_parser_spend(
		        c->parser, draft->transitions.len - before))
			return false;
	}
	return true;
}

static void
decode_base64(struct sdk_buffer *out, struct sdk_span code)
{
	uint32_t bits = 0;
	int count = 0;

	for (size_t i = 0; i < code.len; i++) {
		bits = bits << 6 | (uint32_t)sdk_base64(code.text[i]);
		if ((count += 6) >= 8)
			sdk_buffer_putc(out, (char)(bits >> (count -= 8)));
	}
}

bool
sdk_regex_read(struct sdk_parser *parser, struct sdk_span code,
    struct sdk_automaton *automaton)
{
	struct sdk_buffer text = { 0 };
	struct sdk_automaton_draft draft = { 0 };
	struct compiler c = { .parser = parser };

	if (sdk_span_has(code, '%'))
		sdk_percent_decode(&text, code);
	else
		decode_base64(&text, code);
	c.pattern = c.rest = sdk_buffer_span(&text);

	bool compiled = !text.failed && compile(&c, &draft);

	*automaton = sdk_automaton_finish(&draft, 1, &parser->arena);
	free(c.states);
	sdk_buffer_free(&text);
	return compiled && !parser->arena.failed;
}
