/*
 * A *net* is what follows from one assumption, in the order in which it was
 * found. Each fact keeps the first reason found for it, so the nodes that it
 * depends on can be counted, or traced link by link.
 *
 * A *source* is what switches candidates off: an on fact, the assumption, or a
 * *lemma*, which is a pattern or an inner chain that the assumption has brought
 * about.
 */
#ifndef SDK_LOGIC_CHAINS_NET_H
#define SDK_LOGIC_CHAINS_NET_H

#include "logic/chains/implications.h"
#include "logic/proof.h"

/* A source's origin is the choice that forces it, or one of these. */
enum { SDK_ASSUMED_ON = SDK_CHOICES, SDK_ASSUMED_OFF, SDK_LEMMA };

/* An on fact for each candidate or a lemma for it, and two at the ends. */
enum { SDK_MOST_SOURCES = SDK_CANDIDATES + 2 };

struct sdk_source {
	uint16_t subject; /* a candidate, or a lemma */
	uint16_t origin;

	uint16_t size; /* how many nodes it depends on */

	/*
	 * The nodes of the inner chains on its heaviest path back to the
	 * assumption: a lower bound on what inner chains add to its size.
	 */
	uint16_t load;
};

struct sdk_lemma {
	uint64_t premises[SDK_CANDIDATE_WORDS]; /* candidates that are off */
	enum sdk_ground ground;                 /* of a pattern */
	int size;                               /* of an inner chain */
	uint64_t identity;
};

/* An on node is its own source. */
struct sdk_net_node {
	uint16_t fact, source;
};

struct sdk_net {
	uint64_t known[2][SDK_CANDIDATE_WORDS]; /* the off and on candidates */
	int source_count, off_count, lemma_count;
	struct sdk_source *sources;
	struct sdk_net_node *offs;
	struct sdk_lemma *lemmas;

	/* Two opposite facts. The second is not among what is known. */
	bool clashes;
	struct sdk_net_node clash[2];

	bool is_measured; /* so that it has this, and the sources' sizes */
	uint16_t *source_of;
};

/* The candidates of the nodes that a source depends on. */
typedef uint64_t sdk_lineage[SDK_CANDIDATE_WORDS];

/* The lineages are scratch space. */
void sdk_net_measure(struct sdk_net *net, const struct sdk_implications *graph,
    sdk_lineage lineages[SDK_MOST_SOURCES]);

/* The rest need a measured net. */

/* Lists a node and those that it depends on, parents first, and counts them. */
int sdk_net_ancestry(const struct sdk_net *net,
    const struct sdk_implications *graph, struct sdk_net_node node,
    struct sdk_net_node nodes[SDK_MOST_SOURCES]);

/* Adds those nodes to the proof as a chain. */
void sdk_net_trace(const struct sdk_net *net,
    const struct sdk_implications *graph, struct sdk_net_node node,
    struct sdk_proof *proof);

static inline struct sdk_net_node
sdk_net_node_of(const struct sdk_net *net, int fact)
{
	return (
	    struct sdk_net_node){ (uint16_t)fact, net->source_of[fact / 2] };
}

static inline int
sdk_net_size(const struct sdk_net *net, struct sdk_net_node node)
{
	return net->sources[node.source].size + !sdk_fact_is_on(node.fact);
}

#endif
