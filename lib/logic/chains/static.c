/*
 * Chains of single links on the board as it stands. One that leads from a fact
 * to its opposite proves the opposite. One that leads back to the same fact is
 * a cycle, in which either all the on nodes are true or all the off ones.
 */
#include <limits.h>

#include "logic/chains/links.h"

struct search {
	const struct sdk_board *board;
	struct sdk_net *net;
	struct sdk_links
	    *links; /* of each fact, less those that lead nowhere */
	int kinds;  /* of link, in this pass */

	struct sdk_step *best;
	int best_rating, best_size;
};

static int
base_rating(int kinds, bool cycle)
{
	return kinds == SDK_ALL_LINKS ? 70 : cycle ? 65 : 66;
}

/* A tie goes to the earlier pass, and then to the chain found first. */
static bool
would_win(const struct search *s, bool cycle, int size)
{
	int rating = base_rating(s->kinds, cycle) + sdk_length_bonus(size);

	return rating < s->best_rating ||
	    (rating == s->best_rating && size < s->best_size);
}

/* Makes the best move an empty one, for the caller to fill. */
static void
claim(struct search *s, bool cycle, int size)
{
	static const char *const names[2][4] = {
		{ [SDK_X_LINKS] = "x-chain",
		    [SDK_ALL_LINKS] = "forcing-chain" },
		{ [SDK_X_LINKS] = "x-cycle",
		    [SDK_Y_LINKS] = "y-cycle",
		    [SDK_ALL_LINKS] = "cycle" },
	};

	s->best_rating = base_rating(s->kinds, cycle) + sdk_length_bonus(size);
	s->best_size = size;
	sdk_step_clear(s->best);
	sdk_step_name(s->best, names[cycle][s->kinds], s->best_rating);
}

/* Finds the candidates, off the cycle's cells, that see an on and an off node.
 */
static void
find_victims(const struct search *s, int last, struct sdk_step *victims)
{
	uint16_t seen_by[2][SDK_CELLS] = { { 0 } };
	bool in_cycle[SDK_CELLS] = { false };

	for (const struct sdk_net_node *node = &s->net->node[last];;
	     node = &s->net->node[node->parent]) {
		struct sdk_links peers = { 0 };
		int cell = sdk_fact_cell(node->fact),
		    digit = sdk_fact_digit(node->fact);

		in_cycle[cell] = true;
		sdk_links_from_on(&peers, s->board, cell, digit, SDK_X_LINKS);
		for (int i = 0; i < peers.count; i++)
			seen_by[sdk_fact_is_on(node->fact)][sdk_fact_cell(
			    peers.to[i].fact)] |= (uint16_t)sdk_bit(digit);
		if (node->link == SDK_ASSUMED)
			break;
	}
	for (int cell = 0; cell < SDK_CELLS; cell++)
		if (!in_cycle[cell])
			sdk_step_remove(victims, s->board, cell,
			    seen_by[0][cell] & seen_by[1][cell]);
}

static void
try_cycle(struct search *s, int last)
{
	struct sdk_step victims = { 0 };
	int size = s->net->node[last].depth;

	find_victims(s, last, &victims);
	if (!victims.removes)
		return;
	claim(s, true, size);
	memcpy(s->best->removed, victims.removed, sizeof victims.removed);
	s->best->removes = true;
	sdk_net_say(s->net, s->board, last, s->best);
	sdk_say(s->best, " -> ");
	sdk_say_fact(s->best, s->net->node[0].fact);
	sdk_say(s->best,
	    " is a ring, so it holds as written or wholly reversed; either way "
	    "these see their digit");
}

static bool
is_ancestor(const struct sdk_net *net, int fact, int index)
{
	while (index != 0 && net->node[index].fact != fact)
		index = net->node[index].parent;
	return net->node[index].fact == fact;
}

/*
 * An off fact can close a cycle by more than one path, so the few that lead
 * straight back to the start may be reached more than once.
 */
static void
seek_cycles(struct search *s, int start)
{
	struct sdk_net *net = s->net;
	const struct sdk_links *closing = &s->links[start ^ 1];

	sdk_net_start(net, start, true);
	for (int at = 0; closing->count > 0 && at < net->count &&
	     net->count + SDK_MOST_LINKS < SDK_MOST_NODES;
	     at++) {
		int depth = net->node[at].depth;

		if (!would_win(s, true, depth))
			return;
		const struct sdk_links *links = &s->links[net->node[at].fact];

		for (int i = 0; i < links->count; i++) {
			int fact = links->to[i].fact;
			bool closes = false;

			for (int j = 0; j < closing->count; j++)
				closes |= fact == (closing->to[j].fact ^ 1);
			if (fact == start && depth >= 4 &&
			    would_win(s, true, depth))
				try_cycle(s, at);
			if (!sdk_net_knows(net, fact) ||
			    (closes && !is_ancestor(net, fact, at)))
				sdk_net_add(net, fact, at, links->to[i].link);
		}
	}
}

/* Whether two on facts are linked, in that each switches the other off. */
static bool
are_rivals(const struct search *s, int a, int b)
{
	if (sdk_fact_cell(a) == sdk_fact_cell(b))
		return a != b && (s->kinds & SDK_Y_LINKS);
	return sdk_fact_digit(a) == sdk_fact_digit(b) &&
	    sdk_sees(sdk_fact_cell(a), sdk_fact_cell(b));
}

static void
seek_opposite(struct search *s, int start)
{
	struct sdk_net *net = s->net;

	sdk_net_start(net, start, true);
	for (int at = 0;
	     at < net->count && would_win(s, false, net->node[at].depth + 1);
	     at++) {
		int fact = net->node[at].fact;
		const struct sdk_links *links = &s->links[fact];

		/* The last link may be one of those that lead nowhere. */
		if (sdk_fact_is_on(start & fact) && are_rivals(s, start, fact))
			sdk_net_add(net, start ^ 1, at, SDK_RIVAL);
		for (int i = 0; i < links->count; i++)
			if (!sdk_net_knows(net, links->to[i].fact))
				sdk_net_add(net, links->to[i].fact, at,
				    links->to[i].link);
		if (!sdk_net_knows(net, start ^ 1))
			continue;

		claim(s, false, net->node[at].depth + 1);
		sdk_step_assert(s->best, s->board, start ^ 1);
		sdk_say(s->best, "the opposite refutes itself: ");
		sdk_net_say(net, s->board, net->node_of[start ^ 1], s->best);
		return;
	}
}

/* Most off facts switch nothing on, and leaving them out halves the search. */
static void
list_links(struct search *s)
{
	for (int on = 0; on <= 1; on++) {
		for (int fact = on; fact < SDK_FACTS; fact += 2) {
			struct sdk_links all, *kept = &s->links[fact];

			if ((s->board->candidates[sdk_fact_cell(fact)] &
			        sdk_bit(sdk_fact_digit(fact))) == 0)
				continue;
			sdk_links_from(&all, s->board, fact, s->kinds);
			kept->count = 0;
			for (int i = 0; i < all.count; i++)
				if (!on || s->links[all.to[i].fact].count > 0)
					kept->to[kept->count++] = all.to[i];
		}
	}
}

static void
try_cell(struct search *s, int cell)
{
	uint32_t digits = s->board->candidates[cell];

	if (s->kinds == SDK_Y_LINKS && !sdk_is_pair(digits))
		return;
	while (digits != 0) {
		int on = sdk_fact(cell, sdk_bits_pop(&digits), true);

		seek_cycles(s, on);
		if (s->kinds != SDK_Y_LINKS) {
			seek_opposite(s, on);
			seek_opposite(s, on ^ 1);
		}
	}
}

bool
sdk_static_chain(const struct sdk_question *q, struct sdk_step *step)
{
	static const int passes[] = { SDK_X_LINKS, SDK_Y_LINKS, SDK_ALL_LINKS };
	struct sdk_chain_memory *memory = sdk_chain_memory(q->ladder);

	if (memory == NULL)
		return false;

	struct search s = { q->board, &memory->scratch, memory->links, 0, step,
		INT_MAX, INT_MAX };

	for (size_t i = 0; i < SDK_LENGTH(passes); i++) {
		s.kinds = passes[i];
		if (!would_win(&s, true, 4))
			continue;
		list_links(&s);
		for (int cell = 0; cell < SDK_CELLS; cell++)
			try_cell(&s, cell);
	}
	return s.best_rating != INT_MAX;
}
