/*
 * A forcing net is all that follows from one assumption, in the order in which
 * it was found. Each literal keeps the first reason found for it, so the nodes
 * that it depends on can be counted, or traced link by link.
 *
 * A net is stored as its off literals and their *triggers*, which are what
 * turns candidates off: an on literal, the assumption, or an *inner step*. That
 * is a locked set or a whole chain which the assumption has brought about.
 */
#ifndef SDK_LOGIC_CHAINS_NET_H
#define SDK_LOGIC_CHAINS_NET_H

#include "logic/chains/implications.h"
#include "logic/proof.h"

/* A trigger's origin is the choice that forces it, or one of these. */
enum { SDK_ASSUMED_ON = SDK_CHOICES, SDK_ASSUMED_OFF, SDK_INNER_STEP };

/* A candidate has at most one trigger. The start and a conflict add two. */
enum { SDK_MOST_TRIGGERS = SDK_CANDIDATES + 2 };

struct sdk_trigger {
	uint16_t subject; /* a candidate, or the index of an inner step */
	uint16_t origin;

	uint16_t size; /* how many nodes it depends on */

	/*
	 * A lower bound on what inner chains add to its size: the most nodes of
	 * theirs on any one path back to the assumption.
	 */
	uint16_t least_inner;
};

struct sdk_inner_step {
	uint64_t premises[SDK_CANDIDATE_WORDS]; /* candidates that are off */
	enum sdk_link_reason reason;            /* if a locked set */
	int size;                               /* if a chain */
	uint64_t hash;
};

/* A literal and its trigger's index. An on literal is its own trigger. */
struct sdk_net_node {
	uint16_t literal, trigger;
};

struct sdk_net {
	uint64_t known[2][SDK_CANDIDATE_WORDS]; /* the off and on candidates */
	int trigger_count, off_count, inner_count;
	struct sdk_trigger *triggers;
	struct sdk_net_node *offs;
	struct sdk_inner_step *inner_steps;

	/* Two opposite literals. The second is left out of `known`. */
	bool has_conflict;
	struct sdk_net_node conflict[2];

	bool is_measured; /* whether trigger_of and the sizes are set */
	uint16_t *trigger_of;
};

/* The candidates of the nodes that a trigger depends on. */
typedef uint64_t sdk_ancestors[SDK_CANDIDATE_WORDS];

/* Finds the size of each trigger. `ancestors` is scratch space. */
void sdk_net_measure(struct sdk_net *net, const struct sdk_implications *graph,
    sdk_ancestors ancestors[SDK_MOST_TRIGGERS]);

/* The rest need a measured net. */

/* Lists a node and those that it depends on, parents first, and counts them. */
int sdk_net_ancestry(const struct sdk_net *net,
    const struct sdk_implications *graph, struct sdk_net_node node,
    struct sdk_net_node nodes[SDK_MOST_TRIGGERS]);

/* Adds those nodes to the proof as a chain. */
void sdk_net_trace(const struct sdk_net *net,
    const struct sdk_implications *graph, struct sdk_net_node node,
    struct sdk_proof *proof);

static inline struct sdk_net_node
sdk_net_node_of(const struct sdk_net *net, int literal)
{
	return (struct sdk_net_node){ (uint16_t)literal,
		net->trigger_of[literal / 2] };
}

static inline int
sdk_net_size(const struct sdk_net *net, struct sdk_net_node node)
{
	return net->triggers[node.trigger].size +
	    !sdk_literal_is_on(node.literal);
}

#endif
