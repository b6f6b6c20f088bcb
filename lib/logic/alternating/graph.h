/*
 * The graph in which alternating chains are sought. Its nodes are as in step.h.
 * Two are rivals, or weakly linked, if they cannot both be true. A *strong set*
 * is a set of nodes of which at most one is false, so that any two make a
 * strong link. It is either the two parts of a digit's places in a house, or
 * the digits of an almost locked set: N cells of a house with N + 1 candidates.
 */
#ifndef SDK_LOGIC_ALTERNATING_GRAPH_H
#define SDK_LOGIC_ALTERNATING_GRAPH_H

#include "logic/clues/narrow.h"

/* Which strong sets, and which rivals, a graph is to have. */
enum {
	SDK_TWO_PLACES = 1,    /* a digit with two places in a house */
	SDK_TWO_GROUPS = 2,    /* or with two groups, each in a crossing */
	SDK_TWO_DIGITS = 4,    /* a cell with two candidates */
	SDK_ALMOST_LOCKED = 8, /* larger almost locked sets */
	SDK_CELL_RIVALS = 16,  /* the digits of a cell are rivals */
	SDK_LIKE_RIVALS = 32,  /* only cells with equal candidates are */
	SDK_CLUE_RIVALS = 64   /* so is any pair that a condition forbids */
};

/* What does not fit is left out, the largest almost locked sets first. */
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
	struct sdk_cell_set victims; /* see all those, and have the digit */
	int digit, cell; /* the cell is SDK_NONE if there are several */
	int first_strong, first_clue_link; /* lists, ended by SDK_NONE */
	uint32_t rivals[SDK_NODE_WORDS];   /* among its digit's nodes */
};

struct sdk_strong_set {
	struct sdk_cell_group set; /* just a house, for a digit's places */
	int count;
	int16_t node[SDK_LARGEST_SET + 1];
	int16_t next[SDK_LARGEST_SET + 1]; /* each node's next strong set */
};

/* A weak link by a condition: if its node is true, the cell loses digits. */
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

/* `memory` is used only for SDK_CLUE_RIVALS. */
void sdk_graph_build(struct sdk_link_graph *graph,
    const struct sdk_board *board, unsigned parts,
    struct sdk_clue_memory *memory);

/* A node's next strong set after this one; or SDK_NONE. */
static inline int
sdk_next_strong_set(const struct sdk_strong_set *strong, int node)
{
	int i = 0;

	while (strong->node[i] != node)
		i++;
	return strong->next[i];
}

#endif
