#include "logic/chains/static.h"

#include <string.h>

/*
 * A search for cycles may repeat an off literal, so nodes can outnumber
 * literals. At MOST_NODES it gives up on its start: that could miss a long
 * cycle, but never makes a wrong move.
 */
enum { MOST_NODES = 4096, SHORTEST = 4 };

struct node {
	uint16_t literal, parent, depth;
	uint16_t choice; /* that makes it on */
};

struct search {
	const struct sdk_implications *graph;
	struct sdk_reach *reach;
	struct sdk_ranking *ranking;
	struct sdk_step *step;

	/* A chain or cycle that is longer than this cannot win. */
	int longest_chain, longest_cycle;

	/* What follows from one start, breadth first. */
	int count;
	bool known[SDK_LITERALS];
	struct node nodes[MOST_NODES];
};

static struct sdk_step_kind
form_of(int kinds, bool cycle, int size)
{
	static const enum sdk_technique techniques[][2] = {
		[SDK_X_LINKS] = { SDK_X_CHAIN, SDK_X_CYCLE },
		[SDK_Y_LINKS] = { SDK_FORCING_CHAIN, SDK_Y_CYCLE },
		[SDK_ALL_LINKS] = { SDK_FORCING_CHAIN, SDK_CYCLE },
	};

	return (struct sdk_step_kind){ .technique = techniques[kinds][cycle],
		.length = size };
}

static uint64_t
rank_of(const struct search *s, int kinds, bool cycle, int size)
{
	struct sdk_step_kind kind = form_of(kinds, cycle, size);

	return sdk_rank_of(s->ranking, sdk_rating_of(&kind), size, SDK_PLAIN);
}

static int
longest_under(const struct search *s, int kinds, bool cycle, uint64_t to_beat)
{
	int size = SHORTEST;

	if (to_beat == SDK_UNRANKED || s->ranking->wants_all)
		return SDK_LITERALS;
	while (rank_of(s, kinds, cycle, size) < to_beat)
		size += 2;
	return size - 2;
}

static void
set_limits(struct search *s, int kinds, uint64_t to_beat)
{
	s->longest_chain =
	    kinds == SDK_Y_LINKS ? 0 : longest_under(s, kinds, false, to_beat);
	s->longest_cycle = longest_under(s, kinds, true, to_beat);
}

/* The node is written even if it is not wanted, which saves a branch. */
static inline void
add_node_if(
    struct search *s, bool is_wanted, int literal, int parent, int choice)
{
	s->nodes[s->count] = (struct node){ (uint16_t)literal, (uint16_t)parent,
		(uint16_t)(s->nodes[parent].depth + 1), (uint16_t)choice };
	s->count += is_wanted;
	s->known[literal] = true;
}

static void
start_at(struct search *s, int literal)
{
	memset(s->known, 0, 2 * (size_t)s->graph->count);
	s->count = s->nodes[0].depth = 0;
	add_node_if(s, true, literal, 0, 0);
}

/* Adds the new literals that follow from a node. */
static inline void
follow(struct search *s, int at)
{
	int literal = s->nodes[at].literal;
	const struct sdk_links *links = &s->reach->links[literal / 2];

	if (sdk_literal_is_on(literal)) {
		for (int i = 0; i < links->onward_count; i++) {
			int off = 2 * links->onward[i];

			add_node_if(s, !s->known[off], off, at, 0);
		}
		return;
	}
#pragma GCC unroll 4
	for (int i = 0; i < SDK_CHOICES_EACH; i++) {
		int on = 2 * links->conjugates[i] + 1;

		add_node_if(s, !s->known[on], on, at, links->choices[i]);
	}
}

static void
trace(const struct search *s, int at, struct sdk_proof *proof)
{
	const struct node *node = &s->nodes[at];
	struct sdk_link link = { .literal = (uint16_t)sdk_proof_literal(
		                     s->graph, node->literal),
		.reason = SDK_ASSUMED };

	if (at > 0) {
		trace(s, node->parent, proof);
		link.reason = (uint16_t)(sdk_literal_is_on(node->literal)
		        ? sdk_choice_reason(node->choice)
		        : SDK_RIVAL);
		link.cause[link.cause_count++] = (uint16_t)sdk_proof_literal(
		    s->graph, s->nodes[node->parent].literal);
	}
	sdk_proof_add(proof, &link);
}

/* `closing` is the choice that closes a cycle, or -1 for a chain. */
static struct sdk_chain_summary
summary_of(const struct search *s, int last, int closing)
{
	struct sdk_chain_summary summary = { .size = s->nodes[last].depth };

	if (closing >= 0)
		sdk_words_add(summary.choices, closing);
	for (int at = last; at > 0; at = s->nodes[at].parent) {
		const struct node *node = &s->nodes[at];

		sdk_summary_add(&summary, s->graph, 0, node->literal);
		if (sdk_literal_is_on(node->literal))
			sdk_words_add(summary.choices, node->choice);
	}
	return summary;
}

/* Records the chain that ends at a node. The caller adds the step's move. */
static void
take_chain(
    struct search *s, int last, int closing, uint16_t *victims, int count)
{
	int kinds = s->reach->kinds, size = s->nodes[last].depth;

	count = sdk_ranking_take(
	    s->ranking, rank_of(s, kinds, closing >= 0, size), victims, count);
	for (int i = 0; i < count; i++)
		s->ranking->summary[victims[i]] = i == 0
		    ? summary_of(s, last, closing)
		    : s->ranking->summary[victims[0]];
	if (s->step == NULL)
		return;
	sdk_step_clear(s->step);
	s->step->kind = form_of(kinds, closing >= 0, size);
	if (s->step->proof != NULL)
		trace(s, last, s->step->proof);
	set_limits(s, kinds, s->ranking->best);
}

/* Lists the candidates outside a cycle that see an on and an off node. */
static int
find_victims(const struct search *s, int last, uint16_t *victims)
{
	int count = 0;

	for (int limb = 0; limb < s->reach->limbs; limb++) {
		sdk_limb seen_by[2] = { { 0 }, { 0 } };

		for (int at = last, left = s->nodes[last].depth; left > 0;
		     at = s->nodes[at].parent, left--)
			seen_by[sdk_literal_is_on(s->nodes[at].literal)] |=
			    s->reach->rivals[limb][s->nodes[at].literal / 2];
		count += sdk_limb_list(
		    seen_by[0] & seen_by[1], limb, victims + count);
	}
	for (int at = last, left = s->nodes[last].depth; left > 0;
	     at = s->nodes[at].parent, left--) {
		int cell = s->graph->candidates[s->nodes[at].literal / 2].cell;

		for (int i = count - 1; i >= 0; i--)
			if (s->graph->candidates[victims[i]].cell == cell)
				victims[i] = victims[--count];
	}
	return count;
}

static void
try_cycle(struct search *s, int last, int closing)
{
	uint16_t victims[SDK_CANDIDATES];
	int count = find_victims(s, last, victims);

	if (count == 0)
		return;
	take_chain(s, last, closing, victims, count);
	for (int i = 0; s->step != NULL && i < count; i++)
		sdk_literal_move(s->graph, 2 * victims[i], &s->step->move);
}

/* The first choice by which an off literal switches the start on. */
static int
closing_choice(const struct search *s, int literal)
{
	const struct sdk_links *links =
	    &s->reach->links[s->nodes[0].literal / 2];
	int i = 0;

	while (2 * links->conjugates[i] != literal)
		i++;
	return links->choices[i];
}

static bool
is_ancestor(const struct search *s, int literal, int at)
{
	while (at != 0 && s->nodes[at].literal != literal)
		at = s->nodes[at].parent;
	return s->nodes[at].literal == literal;
}

/*
 * An off literal can close a cycle by more than one path, so the few that lead
 * straight back to the start may be reached more than once.
 */
static void
seek_cycles(struct search *s, int start)
{
	const uint16_t *closers = s->reach->links[start / 2].conjugates;
	bool closes[SDK_CANDIDATES];

	memset(closes, 0, (size_t)s->graph->count);
	for (int i = 0; i < SDK_CHOICES_EACH; i++)
		closes[closers[i]] = true;
	start_at(s, start);
	for (int at = 0;
	     at < s->count && s->nodes[at].depth <= s->longest_cycle &&
	     s->count + SDK_MOST_RIVALS < MOST_NODES;
	     at++) {
		int literal = s->nodes[at].literal;
		const struct sdk_links *links = &s->reach->links[literal / 2];

		if (!sdk_literal_is_on(literal)) {
			if (closes[literal / 2] &&
			    s->nodes[at].depth >= SHORTEST)
				try_cycle(s, at, closing_choice(s, literal));
			follow(s, at);
			continue;
		}
		for (int i = 0; i < links->onward_count; i++) {
			int off = 2 * links->onward[i];

			add_node_if(s,
			    closes[off / 2] ? !is_ancestor(s, off, at)
			                    : !s->known[off],
			    off, at, 0);
		}
	}
}

static void
seek_opposite(struct search *s, int start)
{
	const struct sdk_reach *reach = s->reach;
	int size = reach->chain[start], goal = start ^ 1;
	uint16_t victims[SDK_CLASSIC];

	if (size == 0 || size > s->longest_chain ||
	    rank_of(s, s->reach->kinds, false, size) >=
	        sdk_rank_to_beat(s->ranking, s->graph, goal))
		return;
	if (s->reach->links[start / 2].conjugate_count == 0)
		sdk_reach_list_onward(s->reach, start / 2);
	start_at(s, start);

	/* The last link may be to a candidate that is not linked. */
	for (int at = 0; !s->known[goal]; at++) {
		int literal = s->nodes[at].literal;

		if (at > 0 && sdk_literal_is_on(start & literal) &&
		    sdk_limbs_have(reach->rivals, literal / 2, start / 2))
			add_node_if(s, true, goal, at, 0);
		else
			follow(s, at);
	}

	int last = s->count - 1;

	while (s->nodes[last].literal != goal)
		last--;
	take_chain(
	    s, last, -1, victims, sdk_victims_of(s->graph, goal, victims));
	if (s->step != NULL)
		sdk_literal_move(s->graph, goal, &s->step->move);
}

/* A cycle with a victim is also a chain, at most two nodes longer. */
static void
find_reach(struct search *s, int kinds)
{
	bool may_tighten = kinds != SDK_Y_LINKS;

	sdk_reach_start(s->reach, s->graph, kinds);
	while ((s->reach->length < s->longest_chain ||
	           s->reach->length < s->longest_cycle + 2) &&
	    sdk_reach_extend(s->reach)) {
		if (!may_tighten || !s->reach->has_chain)
			continue;

		uint64_t tie = rank_of(s, kinds, false, s->reach->length) + 1;

		if (tie < s->ranking->best)
			set_limits(s, kinds, tie);
		may_tighten = false;
	}
}

static void
run_pass(struct search *s, int kinds)
{
	bool on_cycle[SDK_CANDIDATES];

	set_limits(s, kinds, s->ranking->best);
	if (s->longest_cycle < SHORTEST)
		return;
	find_reach(s, kinds);
	if (!s->reach->has_chain)
		return;
	sdk_reach_cycles(s->reach, on_cycle);
	for (int i = 0; i < s->graph->count; i++) {
		if (on_cycle[i])
			seek_cycles(s, 2 * i + 1);
		seek_opposite(s, 2 * i + 1);
		seek_opposite(s, 2 * i);
	}
}

void
sdk_find_static_chains(const struct sdk_implications *graph,
    struct sdk_reach *reach, struct sdk_ranking *ranking, struct sdk_step *step)
{
	struct search s;

	s.graph = graph;
	s.reach = reach;
	s.ranking = ranking;
	s.step = step;

	/* An inner search mostly finds nothing, which one pass can show. */
	if (ranking->wants_all) {
		sdk_reach_start(reach, graph, SDK_ALL_LINKS);
		while (!reach->has_chain)
			if (!sdk_reach_extend(reach))
				return;
	}
	run_pass(&s, SDK_X_LINKS);
	run_pass(&s, SDK_Y_LINKS);
	run_pass(&s, SDK_ALL_LINKS);
}
