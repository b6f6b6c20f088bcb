/* Measuring a net's nodes, and tracing their proofs. */
#include "logic/chains/net.h"

#include <string.h>

/* Lists the candidates that had to be off for a trigger to follow. */
static inline int
list_premises(const struct sdk_net *net, const struct sdk_implications *graph,
    const struct sdk_trigger *trigger, uint16_t *premises)
{
	int count = 0;

	if (trigger->origin == SDK_INNER_STEP)
		return sdk_words_list(
		    net->inner_steps[trigger->subject].premises, graph->words,
		    premises);
	for (int i = 0; trigger->origin < SDK_CHOICES &&
	     i < graph->choices[trigger->origin].count;
	     i++) {
		premises[count] = graph->choices[trigger->origin].members[i];
		count += premises[count] != trigger->subject;
	}
	return count;
}

static bool
is_on_literal(const struct sdk_trigger *trigger)
{
	return trigger->origin <= SDK_ASSUMED_ON;
}

static void
measure_trigger(struct sdk_net *net, const struct sdk_implications *graph,
    int index, sdk_ancestors *ancestors)
{
	struct sdk_trigger *trigger = &net->triggers[index];
	uint16_t premises[SDK_CANDIDATES];
	int count = list_premises(net, graph, trigger, premises), size = 0,
	    least_inner = 0;
	uint64_t *own = memset(ancestors[index], 0, sizeof *ancestors);

	for (int i = 0; i < count; i++) {
		int parent = net->trigger_of[premises[i]];

		for (int word = 0; word < graph->words; word++)
			own[word] |= ancestors[parent][word];
		sdk_words_add(own, premises[i]);
		size = net->triggers[parent].size + 1;
		if (net->triggers[parent].least_inner > least_inner)
			least_inner = net->triggers[parent].least_inner;
	}
	if (count > 1) {
		size = 0;
		for (int word = 0; word < graph->words; word++)
			size += sdk_bits_count64(own[word]);
	}
	if (is_on_literal(trigger))
		sdk_words_add(own, trigger->subject);
	else if (trigger->origin == SDK_INNER_STEP)
		least_inner += net->inner_steps[trigger->subject].size;
	trigger->size = (uint16_t)(size + is_on_literal(trigger));
	trigger->least_inner =
	    (uint16_t)(least_inner < UINT16_MAX ? least_inner : UINT16_MAX);
}

void
sdk_net_measure(struct sdk_net *net, const struct sdk_implications *graph,
    sdk_ancestors ancestors[SDK_MOST_TRIGGERS])
{
	if (net->is_measured)
		return;
	for (int i = 0; i < net->trigger_count; i++)
		if (is_on_literal(&net->triggers[i]))
			net->trigger_of[net->triggers[i].subject] = (uint16_t)i;
	for (int i = 0; i < net->off_count; i++)
		net->trigger_of[net->offs[i].literal / 2] =
		    net->offs[i].trigger;
	for (int i = 0; i < net->trigger_count; i++)
		measure_trigger(net, graph, i, ancestors);
	if (net->has_conflict)
		net->conflict[0] =
		    sdk_net_node_of(net, net->conflict[0].literal);
	net->is_measured = true;
}

struct walk {
	const struct sdk_net *net;
	const struct sdk_implications *graph;
	uint64_t seen_offs[SDK_CANDIDATE_WORDS],
	    seen_triggers[SDK_CANDIDATE_WORDS];
	struct sdk_net_node *nodes;
	int count;
};

static void visit_trigger(struct walk *walk, int index);

static void
visit_premise(struct walk *walk, int candidate)
{
	struct sdk_net_node node = sdk_net_node_of(walk->net, 2 * candidate);

	if (sdk_words_have(walk->seen_offs, candidate))
		return;
	sdk_words_add(walk->seen_offs, candidate);
	visit_trigger(walk, node.trigger);
	walk->nodes[walk->count++] = node;
}

/* It avoids list_premises(), whose array is too large for deep recursion. */
static void
visit_trigger(struct walk *walk, int index)
{
	const struct sdk_trigger *trigger = &walk->net->triggers[index];

	if (sdk_words_have(walk->seen_triggers, index))
		return;
	sdk_words_add(walk->seen_triggers, index);
	if (trigger->origin < SDK_CHOICES) {
		const struct sdk_choice *choice =
		    &walk->graph->choices[trigger->origin];

		for (int i = 0; i < choice->count; i++)
			if (choice->members[i] != trigger->subject)
				visit_premise(walk, choice->members[i]);
	}
	for (int i = 0;
	     trigger->origin == SDK_INNER_STEP && i < walk->graph->words; i++)
		for (uint64_t rest =
		         walk->net->inner_steps[trigger->subject].premises[i];
		     rest != 0; rest &= rest - 1)
			visit_premise(walk, 64 * i + __builtin_ctzll(rest));
	if (is_on_literal(trigger))
		walk->nodes[walk->count++] =
		    (struct sdk_net_node){ (uint16_t)(2 * trigger->subject + 1),
			    (uint16_t)index };
}

int
sdk_net_ancestry(const struct sdk_net *net,
    const struct sdk_implications *graph, struct sdk_net_node node,
    struct sdk_net_node nodes[SDK_MOST_TRIGGERS])
{
	struct walk walk = { .net = net, .graph = graph, .nodes = nodes };

	visit_trigger(&walk, node.trigger);
	if (!sdk_literal_is_on(node.literal))
		nodes[walk.count++] = node;
	return walk.count;
}

static struct sdk_link
link_of(const struct sdk_net *net, const struct sdk_implications *graph,
    struct sdk_net_node node)
{
	const struct sdk_trigger *trigger = &net->triggers[node.trigger];
	struct sdk_link link = { .literal = (uint16_t)sdk_proof_literal(
		                     graph, node.literal),
		.reason = SDK_ASSUMED };
	uint16_t premises[SDK_CANDIDATES];

	if (is_on_literal(trigger) && !sdk_literal_is_on(node.literal)) {
		link.reason = SDK_RIVAL;
		link.cause[link.cause_count++] = (uint16_t)sdk_proof_literal(
		    graph, 2 * trigger->subject + 1);
		return link;
	}
	if (trigger->origin == SDK_INNER_STEP)
		link.reason =
		    (uint16_t)net->inner_steps[trigger->subject].reason;
	else if (trigger->origin < SDK_CHOICES)
		link.reason = (uint16_t)sdk_choice_reason(trigger->origin);

	int count = list_premises(net, graph, trigger, premises);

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
	struct sdk_net_node nodes[SDK_MOST_TRIGGERS];
	int count = sdk_net_ancestry(net, graph, node, nodes);

	for (int i = 0; i < count; i++) {
		struct sdk_link link = link_of(net, graph, nodes[i]);

		sdk_proof_add(proof, &link);
	}
}
