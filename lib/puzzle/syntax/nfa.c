/*
 * ISS packs an automaton as bit fields, most significant bit first:
 *
 *      format:2  W-1:4  symbols-1:4  starts:W  accepting:W  a bit a start
 *      format 0: T:4, and for each state  count:T  { symbol  target:W }
 *      format 1: for each state  a bit a symbol  { target:W }
 *
 * W is the width of a state's number. The starts come first, each with a bit
 * for whether it accepts, and then the other accepting states.
 */
#include "puzzle/syntax/parser.h"

#include "base/encoding.h"

enum format { LISTS, MASKS };

struct unpacking {
	struct sdk_span code;
	size_t at, end; /* in bits; a short code leaves `at` past `end` */
	enum format format;
	int state_width, symbols, count_width;
	int starts, accepting;
	size_t start_flags; /* the end of the starts' bits */
	int highest_target;
	bool has_stray_symbol;
	struct sdk_automaton_draft draft;
};

static int
bit_at(const struct unpacking *u, size_t at)
{
	return at < u->end
	    ? sdk_base64(u->code.text[at / 6]) >> (5 - at % 6) & 1
	    : 0;
}

static int
take(struct unpacking *u, int width)
{
	int field = 0;

	while (width-- > 0)
		field = 2 * field + bit_at(u, u->at++);
	return field;
}

static void
take_header(struct unpacking *u)
{
	u->format = (enum format)take(u, 2);
	u->state_width = take(u, 4) + 1;
	u->symbols = take(u, 4) + 1;
	u->starts = take(u, u->state_width);
	u->accepting = take(u, u->state_width);
	u->at += (size_t)u->starts;
	u->start_flags = u->at;
	u->count_width = u->format == LISTS ? take(u, 4) : u->symbols;
}

static void
add_state(struct unpacking *u)
{
	int state = u->draft.states;

	sdk_automaton_add_state(&u->draft,
	    state < u->starts ? bit_at(u, u->start_flags - 1 - (size_t)state)
	                      : state < u->starts + u->accepting);
}

static void
take_transition(struct unpacking *u, int symbol)
{
	int target = take(u, u->state_width);

	u->has_stray_symbol |= symbol >= u->symbols;
	if (target > u->highest_target)
		u->highest_target = target;
	sdk_automaton_add_transition(&u->draft, sdk_bit(symbol), target);
}

static void
take_state(struct unpacking *u)
{
	uint32_t field = (uint32_t)take(u, u->count_width);
	int symbol_width = 0;

	add_state(u);
	while (1 << symbol_width < u->symbols)
		symbol_width++;
	if (u->format == MASKS)
		while (field != 0)
			take_transition(u, sdk_bits_pop(&field));
	else
		for (; field > 0 && u->at <= u->end; field--)
			take_transition(u, take(u, symbol_width));
}

/* Returns NULL, or what is wrong with the code. */
static const char *
unpack(struct unpacking *u)
{
	take_header(u);
	if (u->format != LISTS && u->format != MASKS)
		return "is a damaged automaton: its layout is unknown";
	while (
	    u->count_width == 0 && u->draft.states < u->starts + u->accepting)
		add_state(u);
	while (u->count_width > 0 && u->at + (size_t)u->count_width <= u->end &&
	    u->draft.states <= SDK_MOST_STATES)
		take_state(u);
	if (u->draft.states > SDK_MOST_STATES)
		return "has more than 8192 states";
	if (u->at > u->end || u->highest_target >= u->draft.states ||
	    u->starts + u->accepting > u->draft.states)
		return "is a damaged automaton: a state is missing";
	while (u->at < u->end && !u->has_stray_symbol)
		u->has_stray_symbol = take(u, 1) != 0;
	return u->has_stray_symbol ? "is a damaged automaton: it has stray bits"
	                           : NULL;
}

bool
sdk_nfa_read(struct sdk_parser *parser, struct sdk_span code,
    struct sdk_automaton *automaton)
{
	struct unpacking u = {
		.code = code, .end = code.len * 6 / 8 * 8, .highest_target = -1
	};
	const char *fault = code.len > 0 ? unpack(&u) : NULL;

	*automaton = sdk_automaton_finish(&u.draft, u.starts, &parser->arena);
	return fault != NULL ? sdk_parser_refuse(parser, code, fault)
	                     : !parser->arena.failed;
}
