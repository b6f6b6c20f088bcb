/* Measuring a net's nodes, and tracing their proofs. */
#include "logic/chains/net.h"

#include <string.h>

/* The candidates whose being off a source depends on. */
static inline int
list_premises(const struct sdk_net *net, const struct sdk_implications *graph,
    const struct sdk_source *source, uint16_t *premises)
{
	int count = 0;

	if (source->origin == SDK_LEMMA)
		return sdk_words_list(net->lemmas[source->subject].premises,
		    graph->words, premises);
	for (int i = 0; source->origin < SDK_CHOICES &&
	     i < graph->choices[source->origin].count;
	     i++) {
		premises[count] = graph->choices[source->origin].members[i];
		count += premises[count] != source->subject;
	}
	return count;
}

static bool
is_on_fact(const struct sdk_source *source)
{
	return source->origin <= SDK_ASSUMED_ON;
}

static void
measure_source(struct sdk_net *net, const struct sdk_implications *graph,
    int index, sdk_lineage *lineages)
{
	struct sdk_source *source = &net->sources[index];
	uint16_t premises[SDK_CANDIDATES];
	int count = list_premises(net, graph, source, premises), size = 0,
	    load = 0;
	uint64_t *own = memset(lineages[index], 0, sizeof *lineages);

	for (int i = 0; i < count; i++) {
		int parent = net->source_of[premises[i]];

		for (int word = 0; word < graph->words; word++)
			own[word] |= lineages[parent][word];
		sdk_words_add(own, premises[i]);
		size = net->sources[parent].size + 1;
		if (net->sources[parent].load > load)
			load = net->sources[parent].load;
	}
	if (count > 1) {
		size = 0;
		for (int word = 0; word < graph->words; word++)
			size += sdk_bits_count64(own[word]);
	}
	if (is_on_fact(source))
		sdk_words_add(own, source->subject);
	else if (source->origin == SDK_LEMMA)
		load += net->lemmas[source->subject].size;
	source->size = (uint16_t)(size + is_on_fact(source));
	source->load = (uint16_t)(load < UINT16_MAX ? load : UINT16_MAX);
}

void
sdk_net_measure(struct sdk_net *net, const struct sdk_implications *graph,
    sdk_lineage lineages[SDK_MOST_SOURCES])
{
	if (net->is_measured)
		return;
	for (int i = 0; i < net->source_count; i++)
		if (is_on_fact(&net->sources[i]))
			net->source_of[net->sources[i].subject] = (uint16_t)i;
	for (int i = 0; i < net->off_count; i++)
		net->source_of[net->offs[i].fact / 2] = net->offs[i].source;
	for (int i = 0; i < net->source_count; i++)
		measure_source(net, graph, i, lineages);
	if (net->clashes)
		net->clash[0] = sdk_net_node_of(net, net->clash[0].fact);
	net->is_measured = true;
}

struct walk {
	const struct sdk_net *net;
	const struct sdk_implications *graph;
	uint64_t seen_offs[SDK_CANDIDATE_WORDS],
	    seen_sources[SDK_CANDIDATE_WORDS];
	struct sdk_net_node *nodes;
	int count;
};

static void visit_source(struct walk *walk, int index);

static void
visit_premise(struct walk *walk, int candidate)
{
	struct sdk_net_node node = sdk_net_node_of(walk->net, 2 * candidate);

	if (sdk_words_have(walk->seen_offs, candidate))
		return;
	sdk_words_add(walk->seen_offs, candidate);
	visit_source(walk, node.source);
	walk->nodes[walk->count++] = node;
}

/* It does without a list of premises, since the recursion can go deep. */
static void
visit_source(struct walk *walk, int index)
{
	const struct sdk_source *source = &walk->net->sources[index];

	if (sdk_words_have(walk->seen_sources, index))
		return;
	sdk_words_add(walk->seen_sources, index);
	if (source->origin < SDK_CHOICES) {
		const struct sdk_choice *choice =
		    &walk->graph->choices[source->origin];

		for (int i = 0; i < choice->count; i++)
			if (choice->members[i] != source->subject)
				visit_premise(walk, choice->members[i]);
	}
	for (int i = 0; source->origin == SDK_LEMMA && i < walk->graph->words;
	     i++)
		for (uint64_t rest =
		         walk->net->lemmas[source->subject].premises[i];
		     rest != 0; rest &= rest - 1)
			visit_premise(walk, 64 * i + __builtin_ctzll(rest));
	if (is_on_fact(source))
		walk->nodes[walk->count++] =
		    (struct sdk_net_node){ (uint16_t)(2 * source->subject + 1),
			    (uint16_t)index };
}

int
sdk_net_ancestry(const struct sdk_net *net,
    const struct sdk_implications *graph, struct sdk_net_node node,
    struct sdk_net_node nodes[SDK_MOST_SOURCES])
{
	struct walk walk = { .net = net, .graph = graph, .nodes = nodes };

	visit_source(&walk, node.source);
	if (!sdk_fact_is_on(node.fact))
		nodes[walk.count++] = node;
	return walk.count;
}

static struct sdk_link
link_of(const struct sdk_net *net, const struct sdk_implications *graph,
    struct sdk_net_node node)
{
	const struct sdk_source *source = &net->sources[node.source];
	struct sdk_link link = { .fact = (uint16_t)sdk_proof_literal(
		                     graph, node.fact),
		.ground = SDK_ASSUMED };
	uint16_t premises[SDK_CANDIDATES];

	if (is_on_fact(source) && !sdk_fact_is_on(node.fact)) {
		link.ground = SDK_RIVAL;
		link.cause[link.cause_count++] =
		    (uint16_t)sdk_proof_literal(graph, 2 * source->subject + 1);
		return link;
	}
	if (source->origin == SDK_LEMMA)
		link.ground = (uint16_t)net->lemmas[source->subject].ground;
	else if (source->origin < SDK_CHOICES)
		link.ground = (uint16_t)sdk_choice_ground(source->origin);

	int count = list_premises(net, graph, source, premises);

	/*
	 * A choice has at most 8 premises, and a pattern 14. Only an inner
	 * chain can have more than a link holds, and no reason is given for
	 * those.
	 */
	for (int i = 0; i < count && i < SDK_MOST_CAUSES; i++)
		link.cause[link.cause_count++] =
		    (uint16_t)sdk_proof_literal(graph, 2 * premises[i]);
	return link;
}

void
sdk_net_trace(const struct sdk_net *net, const struct sdk_implications *graph,
    struct sdk_net_node node, struct sdk_proof *proof)
{
	struct sdk_net_node nodes[SDK_MOST_SOURCES];
	int count = sdk_net_ancestry(net, graph, node, nodes);

	for (int i = 0; i < count; i++) {
		struct sdk_link link = link_of(net, graph, nodes[i]);

		sdk_proof_add(proof, &link);
	}
}
