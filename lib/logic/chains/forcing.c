/*
 * Nishio, and multiple and dynamic forcing chains. An assumption that clashes
 * is false; and what follows from each of a full set of alternatives is true.
 * The move that depends on the fewest nodes is played.
 */
#include <limits.h>

#include "logic/chains/net.h"

/* Of two moves of one size, the earlier kind wins. */
enum kind { DOUBLE, CELL, REGION, CONTRADICTION };

struct move {
	enum kind kind;
	int size;
	int fact; /* that it proves */
	int unit; /* of a REGION */
	int assumed[SDK_NINE], count;
};

struct search {
	const struct sdk_board *board;
	enum sdk_forcing rules;
	struct sdk_chain_memory *memory;
	bool grown[SDK_CANDIDATES];
	struct move best;
};

/* The net of an on fact is kept. That of an off fact lasts until the next. */
static const struct sdk_net *
net_of(struct search *s, int fact)
{
	struct sdk_net *net = sdk_fact_is_on(fact) ? &s->memory->if_on[fact / 2]
	                                           : &s->memory->scratch;

	if (sdk_fact_is_on(fact) ? !s->grown[fact / 2]
	                         : net->count == 0 || net->node[0].fact != fact)
		sdk_net_grow(net, s->board, fact, s->rules);
	s->grown[fact / 2] |= sdk_fact_is_on(fact);
	return net;
}

static bool
would_win(const struct search *s, enum kind kind, int size)
{
	return size < s->best.size ||
	    (size == s->best.size && kind < s->best.kind);
}

static void
try_contradiction(struct search *s, int fact)
{
	const struct sdk_net *net = net_of(s, fact);

	if (net->clash[0] < 0 ||
	    !would_win(s, CONTRADICTION,
	        net->node[net->clash[0]].depth +
	            net->node[net->clash[1]].depth))
		return;

	int size = sdk_net_size(net, s->board, net->clash[0]) +
	    sdk_net_size(net, s->board, net->clash[1]);

	if (would_win(s, CONTRADICTION, size))
		s->best = (struct move){ CONTRADICTION, size, fact ^ 1, 0,
			{ fact }, 1 };
}

static void
try_conclusion(struct search *s, struct move *move,
    const struct sdk_net *const nets[], int fact)
{
	int least = 0;

	for (int i = 0; i < move->count; i++)
		least += nets[i]->node[nets[i]->node_of[fact]].depth;
	if (!would_win(s, move->kind, least))
		return;

	move->size = 0;
	move->fact = fact;
	for (int i = 0; i < move->count; i++)
		move->size +=
		    sdk_net_size(nets[i], s->board, nets[i]->node_of[fact]);
	if (would_win(s, move->kind, move->size))
		s->best = *move;
}

/* Tries what all the alternatives agree on: on facts first, as they were found.
 */
static void
try_alternatives(struct search *s, struct move *move)
{
	const struct sdk_net *nets[SDK_NINE];
	uint64_t common[SDK_FACT_WORDS], any = 0;

	memset(common, 0xff, sizeof common);
	for (int i = 0; i < move->count; i++) {
		nets[i] = net_of(s, move->assumed[i]);
		any = 0;
		for (int word = 0; word < SDK_FACT_WORDS; word++)
			any |= common[word] &= nets[i]->known[word];
	}
	for (int on = 1; on >= 0 && any != 0; on--) {
		for (int i = 0; i < nets[0]->count; i++) {
			int fact = nets[0]->node[i].fact;

			if (sdk_fact_is_on(fact) == on &&
			    (common[fact / 64] >> fact % 64 & 1))
				try_conclusion(s, move, nets, fact);
		}
	}
}

/* A digit's places in a unit are tried from the first of them only. */
static void
try_regions(struct search *s, int cell, int digit)
{
	for (int i = 0; i < 3; i++) {
		struct move move = {
			.kind = REGION,
			.unit = sdk_home[cell].unit[i],
		};
		uint32_t places = s->board->places[move.unit][digit];

		if (sdk_bits_first(places) != sdk_home[cell].place[i])
			continue;
		while (places != 0)
			move.assumed[move.count++] = sdk_fact(
			    sdk_cell_at[move.unit][sdk_bits_pop(&places)],
			    digit, true);
		try_alternatives(s, &move);
	}
}

static void
try_cell(struct search *s, int cell)
{
	uint32_t digits = s->board->candidates[cell];
	bool crowded = sdk_bits_count(digits) > 2;
	struct move each_digit = { .kind = CELL };

	if (!crowded && s->rules == SDK_MULTIPLE_CHAINS)
		return;
	while (digits != 0) {
		int digit = sdk_bits_pop(&digits),
		    on = sdk_fact(cell, digit, true);
		struct move either_way = {
			.kind = DOUBLE, .assumed = { on, on ^ 1 }, .count = 2
		};

		if (s->rules != SDK_MULTIPLE_CHAINS) {
			try_contradiction(s, on);
			try_contradiction(s, on ^ 1);
		}
		if (s->rules >= SDK_DYNAMIC && crowded)
			try_alternatives(s, &either_way);
		if (s->rules != SDK_NISHIO)
			try_regions(s, cell, digit);
		each_digit.assumed[each_digit.count++] = on;
	}
	if (s->rules != SDK_NISHIO)
		try_alternatives(s, &each_digit);
}

static void
explain(struct search *s, const struct sdk_step *step)
{
	const struct move *move = &s->best;
	int cell = sdk_fact_cell(move->assumed[0]),
	    digit = sdk_fact_digit(move->assumed[0]);

	if (move->kind == CONTRADICTION) {
		const struct sdk_net *net = net_of(s, move->assumed[0]);

		sdk_say(step, "the opposite contradicts itself: ");
		sdk_net_say(net, s->board, net->clash[0], step);
		sdk_say(step, "; but also ");
		sdk_net_say(net, s->board, net->clash[1], step);
		return;
	}
	if (move->kind == DOUBLE)
		sdk_say(
		    step, "it follows whether or not %c is %d", cell, digit);
	else if (move->kind == CELL)
		sdk_say(step, "it follows whichever digit %c holds", cell);
	else
		sdk_say(step, "it follows wherever %d goes in %u", digit,
		    move->unit);
	for (int i = 0; i < move->count; i++) {
		const struct sdk_net *net = net_of(s, move->assumed[i]);

		sdk_say(step, i == 0 ? ": " : "; or ");
		sdk_net_say(net, s->board, net->node_of[move->fact], step);
	}
}

bool
sdk_forcing_chains(const struct sdk_question *q, struct sdk_step *step)
{
	static const char *const names[] = { "nishio", "multiple-chains",
		"dynamic-chains", "dynamic-chains-plus" };
	struct search s = {
		.board = q->board,
		.rules = (enum sdk_forcing)q->size,
		.memory = sdk_chain_memory(q->ladder),
		.best.size = INT_MAX,
	};

	if (s.memory == NULL)
		return false;
	s.memory->scratch.count = 0;
	for (int cell = 0; cell < SDK_CELLS; cell++)
		if (q->board->candidates[cell] != 0)
			try_cell(&s, cell);
	if (s.best.size == INT_MAX)
		return false;

	sdk_step_assert(step, q->board, s.best.fact);
	if (step->reason != NULL)
		explain(&s, step);
	return sdk_step_name(step, names[s.rules],
	    75 + 5 * q->size + sdk_length_bonus(s.best.size));
}
