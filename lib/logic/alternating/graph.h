/*
 * What alternating chains are made of. A *node* is a digit in one or more cells
 * of a house, and is true if one of them holds it. Nodes are *rivals* if they
 * cannot both be true. A *strong* is a set of nodes of which at most one is
 * false, so that any two make a strong link. It is either the two parts of a
 * digit's places in a house, or the digits of an *almost locked set*: N cells
 * of a house with N + 1 candidates.
 */
#ifndef SDK_LOGIC_ALTERNATING_GRAPH_H
#define SDK_LOGIC_ALTERNATING_GRAPH_H

#include "logic/clues/narrow.h"

/* What a graph is to have. */
enum {
	SDK_TWO_PLACES =
	    1, /* strong_sets of a digit with two places in a house */
	SDK_TWO_GROUPS = 2, /* or with two groups, each in a box and a line */
	SDK_TWO_DIGITS = 4, /* strong_sets of a cell with two candidates */
	SDK_ALMOST_LOCKED = 8, /* and of larger almost locked sets */
	SDK_CELL_RIVALS = 16,  /* the digits of a cell are rivals */
	SDK_LIKE_RIVALS = 32,  /* only cells with the same candidates are */
	SDK_CLUE_RIVALS =
	    64 /* so are candidates that a condition keeps apart */
};

/* What does not fit is left out. Of strong_sets, those are the largest sets. */
enum {
	SDK_NODES_A_DIGIT = 192,
	SDK_NODE_WORDS = SDK_NODES_A_DIGIT / 32,
	SDK_NODES = SDK_MAX_SIZE * SDK_NODES_A_DIGIT,
	SDK_STRONG_SETS = 1536,
	SDK_CLUE_LINKS = 16384,
	SDK_LARGEST_SET = 8, /* in cells */
	SDK_NONE = -1
};

/* A digit's nodes are numbered from digit * SDK_NODES_A_DIGIT. */
struct sdk_chain_node {
	struct sdk_cell_set cells;
	struct sdk_cell_set
	    victims;     /* with the digit, and seeing all of those */
	int digit, cell; /* SDK_NONE, for several cells */
	int first_strong, first_clue_link; /* of lists that end in SDK_NONE */
	uint32_t rivals[SDK_NODE_WORDS];   /* among its digit's nodes */
};

struct sdk_strong_set {
	struct sdk_cell_group
	    set; /* its digits are none, if it is of one digit */
	int count;
	int16_t node[SDK_LARGEST_SET + 1];
	int16_t next[SDK_LARGEST_SET + 1]; /* the next strong of each node */
};

/* If its node is true, a condition takes these digits from another cell. */
struct sdk_clue_link {
	const struct sdk_condition *condition;
	int cell, next;
	sdk_digits digits;
};

struct sdk_link_graph {
	const struct sdk_board *board;
	int node_count[SDK_MAX_SIZE], strong_count, clue_link_count;
	int16_t single[SDK_MAX_CELLS][SDK_MAX_SIZE]; /* nodes of one cell */
	struct sdk_chain_node node[SDK_NODES];
	struct sdk_strong_set strong[SDK_STRONG_SETS];
	struct sdk_clue_link clue_link[SDK_CLUE_LINKS];
};

/* The memory is for SDK_CLUE_RIVALS. */
void sdk_graph_build(struct sdk_link_graph *graph,
    const struct sdk_board *board, unsigned parts,
    struct sdk_clue_memory *memory);

/* A node's next strong after this one; or SDK_NONE. */
static inline int
sdk_next_strong_set(const struct sdk_strong_set *strong, int node)
{
	int i = 0;

	while (strong->node[i] != node)
		i++;
	return strong->next[i];
}

#endif
