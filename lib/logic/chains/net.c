/* Measuring a net's nodes, and putting them into words. */
#include "logic/chains/net.h"

#include <stdlib.h>

#include "logic/techniques/patterns.h"

enum { MOST_PARENTS = 2 * SDK_NINE };

struct sdk_chain_memory *
sdk_chain_memory(struct sdk_ladder *ladder)
{
	if (ladder->chains == NULL)
		ladder->chains = malloc(sizeof *ladder->chains);
	if (ladder->chains == NULL)
		ladder->failed = true;
	return ladder->chains;
}

void
sdk_net_start(struct sdk_net *net, int fact, bool single_links)
{
	net->count = net->premise_count = 0;
	net->clash[0] = net->clash[1] = -1;
	net->single_links = single_links;
	memset(net->known, 0, sizeof net->known);
	sdk_net_add(net, fact, 0, SDK_ASSUMED);
}

/* A last digit or place depends on the fall of all its rivals on the board. */
static int
list_parents(const struct sdk_net *net, const struct sdk_board *board,
    int index, uint16_t parents[MOST_PARENTS])
{
	const struct sdk_net_node *node = &net->node[index];
	int cell = sdk_fact_cell(node->fact),
	    digit = sdk_fact_digit(node->fact), count = 0;

	if (node->link == SDK_ASSUMED)
		return 0;
	if (node->link == SDK_PATTERN) {
		count = net->premises[node->parent + 1];
		memcpy(parents, &net->premises[node->parent + 2],
		    (size_t)count * sizeof *parents);
	} else if (node->link == SDK_RIVAL || net->single_links) {
		parents[count++] = node->parent;
	} else if (node->link == SDK_LAST_DIGIT) {
		for (uint32_t others =
		         board->candidates[cell] & ~sdk_bit(digit);
		     others != 0;)
			parents[count++] = net->node_of[sdk_fact(
			    cell, sdk_bits_pop(&others), false)];
	} else {
		uint32_t own =
		    sdk_bit(sdk_home[cell].place[node->link / SDK_NINE]);

		for (uint32_t others = board->places[node->link][digit] & ~own;
		     others != 0;)
			parents[count++] = net->node_of[sdk_fact(
			    sdk_cell_at[node->link][sdk_bits_pop(&others)],
			    digit, false)];
	}
	return count;
}

/* A walk over what a node depends on: each fact once, parents first. */
struct walk {
	const struct sdk_net *net;
	const struct sdk_board *board;
	uint64_t seen[SDK_FACT_WORDS];
	int size;
	const struct sdk_step *step; /* NULL if only the size is wanted */
	int last_said;
};

void
sdk_say_fact(const struct sdk_step *step, int fact)
{
	sdk_say(step, sdk_fact_is_on(fact) ? "%c=%d" : "%c<>%d",
	    sdk_fact_cell(fact), sdk_fact_digit(fact));
}

static void
say_node(struct walk *walk, int index, const uint16_t *parents, int count)
{
	static const char *const patterns[] = { [SDK_LOCKED] =
		                                    " (locked candidates)",
		[SDK_NAKED_SET] = " (naked pair)",
		[SDK_HIDDEN_SET] = " (hidden pair)" };
	const struct sdk_net *net = walk->net;
	const struct sdk_net_node *node = &net->node[index];

	/* A link that does not go on from the last names all its causes. */
	if (count > 1 || (count == 1 && parents[0] != walk->last_said)) {
		for (int i = 0; i < count; i++) {
			sdk_say(walk->step, i == 0 ? ", " : " & ");
			sdk_say_fact(walk->step, net->node[parents[i]].fact);
		}
	}
	if (count > 0)
		sdk_say(walk->step, " -> ");
	sdk_say_fact(walk->step, node->fact);
	if (node->link < SDK_UNITS)
		sdk_say(walk->step, " (last place in %u)", node->link);
	else if (node->link == SDK_LAST_DIGIT)
		sdk_say(walk->step, " (last digit)");
	else if (node->link == SDK_PATTERN)
		sdk_say(walk->step, patterns[net->premises[node->parent]]);
	walk->last_said = index;
}

static void
visit(struct walk *walk, int index)
{
	uint16_t parents[MOST_PARENTS];
	int count = list_parents(walk->net, walk->board, index, parents);

	for (int i = 0; i < count; i++) {
		unsigned fact = walk->net->node[parents[i]].fact;
		uint64_t bit = UINT64_C(1) << fact % 64;

		if ((walk->seen[fact / 64] & bit) == 0) {
			walk->seen[fact / 64] |= bit;
			visit(walk, parents[i]);
		}
	}
	walk->size++;
	if (walk->step != NULL)
		say_node(walk, index, parents, count);
}

int
sdk_net_size(const struct sdk_net *net, const struct sdk_board *board, int node)
{
	if (net->single_links)
		return net->node[node].depth;

	struct walk walk = { .net = net, .board = board };

	visit(&walk, node);
	return walk.size;
}

void
sdk_net_say(const struct sdk_net *net, const struct sdk_board *board, int node,
    const struct sdk_step *step)
{
	struct walk walk = { .net = net, .board = board, .step = step };

	if (step->reason != NULL)
		visit(&walk, node);
}

void
sdk_step_assert(struct sdk_step *step, const struct sdk_board *board, int fact)
{
	if (sdk_fact_is_on(fact))
		sdk_step_fill(step, sdk_fact_cell(fact), sdk_fact_digit(fact));
	else
		sdk_step_remove(step, board, sdk_fact_cell(fact),
		    sdk_bit(sdk_fact_digit(fact)));
}

/* A tenth for each of 4, 6, 8, 12, 16, 24, ... that size - 2 exceeds. */
int
sdk_length_bonus(int size)
{
	int bonus = 0;

	for (int limit = 4; size - 2 > limit; bonus++)
		limit = bonus % 2 == 0 ? limit * 3 / 2 : limit * 4 / 3;
	return bonus;
}
