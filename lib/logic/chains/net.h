/*
 * A net is what follows from one assumption, in the order in which it was
 * found.
 *
 * A fact says that a candidate is on (true) or off (false):
 *
 *      fact = (cell * 9 + digit) * 2 + on
 *
 * Each node keeps the first reason found for its fact, so the nodes that it
 * depends on can be counted, or written out link by link.
 */
#ifndef SDK_LOGIC_CHAINS_NET_H
#define SDK_LOGIC_CHAINS_NET_H

#include "logic/techniques/techniques.h"

enum {
	SDK_CANDIDATES = SDK_CELLS * SDK_NINE,
	SDK_FACTS = 2 * SDK_CANDIDATES,
	SDK_FACT_WORDS = (SDK_FACTS + 63) / 64,
	SDK_MOST_NODES = 4096, /* a search for cycles may repeat an off fact */
	SDK_MOST_PREMISES = 4096,
	SDK_MOST_LINKS = SDK_NINE + SDK_PEERS
};

enum sdk_link {
	/* Below these, a unit: the fact is on, as its digit's last place there.
	 */
	SDK_LAST_DIGIT = SDK_UNITS, /* on, as its cell's last digit */
	SDK_RIVAL,                  /* off, because its parent is on */
	SDK_PATTERN,                /* off; parent indexes its premises */
	SDK_ASSUMED
};

struct sdk_net_node {
	uint16_t fact, parent;
	uint16_t depth; /* at most the number of nodes that it depends on */
	uint8_t link;
};

struct sdk_net {
	int count, premise_count;
	int clash[2];      /* nodes with opposite facts; -1 if there are none */
	bool single_links; /* each node depends on its parent alone */
	uint64_t known[SDK_FACT_WORDS];
	uint16_t node_of[SDK_FACTS]; /* where known */
	struct sdk_net_node node[SDK_MOST_NODES];

	/* For each pattern: its kind, a count, and so many nodes. */
	uint16_t premises[SDK_MOST_PREMISES];
};

/* What follows at once from one fact. */
struct sdk_links {
	int count;
	struct {
		uint16_t fact, link;
	} to[SDK_MOST_LINKS];
};

/* Too large for a stack. Only the pages that are used are ever touched. */
struct sdk_chain_memory {
	struct sdk_net scratch;
	struct sdk_links links[SDK_FACTS];
	struct sdk_net if_on[SDK_CANDIDATES];
};

/* Returns NULL, and marks the ladder, if memory fails. */
struct sdk_chain_memory *sdk_chain_memory(struct sdk_ladder *ladder);

void sdk_net_start(struct sdk_net *net, int fact, bool single_links);

/* How many nodes a node depends on, itself included. */
int sdk_net_size(
    const struct sdk_net *net, const struct sdk_board *board, int node);

/* Adds those nodes to the step's reason, link by link. */
void sdk_net_say(const struct sdk_net *net, const struct sdk_board *board,
    int node, const struct sdk_step *step);
void sdk_say_fact(const struct sdk_step *step, int fact);

/* Makes the step assert a fact. */
void sdk_step_assert(
    struct sdk_step *step, const struct sdk_board *board, int fact);

/* The tenths that a move adds to its rating for depending on so many nodes. */
int sdk_length_bonus(int size);

/* In grow.c: the net of an assumption, under the rules of a rung. */
void sdk_net_grow(struct sdk_net *net, const struct sdk_board *board, int fact,
    enum sdk_forcing rules);

static inline int
sdk_fact(int cell, int digit, bool on)
{
	return (cell * SDK_NINE + digit) * 2 + on;
}

static inline int
sdk_fact_cell(int fact)
{
	return fact / (2 * SDK_NINE);
}

static inline int
sdk_fact_digit(int fact)
{
	return fact / 2 % SDK_NINE;
}

static inline bool
sdk_fact_is_on(int fact)
{
	return fact & 1;
}

static inline bool
sdk_net_knows(const struct sdk_net *net, int fact)
{
	return net->known[(unsigned)fact / 64] >> (unsigned)fact % 64 & 1;
}

/* Appends a node and returns it. Its fact stays with an earlier node, if any.
 */
static inline int
sdk_net_add(struct sdk_net *net, int fact, int parent, int link)
{
	int depth = link < SDK_PATTERN ? net->node[parent].depth + 1 : 1;

	net->node[net->count] = (struct sdk_net_node){ (uint16_t)fact,
		(uint16_t)parent, (uint16_t)depth, (uint8_t)link };
	if (!sdk_net_knows(net, fact)) {
		net->known[(unsigned)fact / 64] |= UINT64_C(1)
		    << (unsigned)fact % 64;
		net->node_of[fact] = (uint16_t)net->count;
	}
	return net->count++;
}

#endif
