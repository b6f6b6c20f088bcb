/*
 * A *model* is a puzzle's rules lowered to what a search and a person's logic
 * both need: each cell's peers, the houses, and *constraints* of a few general
 * kinds. It deals in digits, from 1 to the grid's size N, never in values.
 */
#ifndef SDK_MODEL_MODEL_H
#define SDK_MODEL_MODEL_H

#include "puzzle/puzzle.h"

/* A cell's candidates, at a size up to 16. Bit 0 is digit 1. */
typedef uint16_t sdk_mask;

/* The cheapest to propagate come first. */
enum sdk_constraint_kind {
	SDK_KIND_DIGITS,   /* one cell holds one of the digits */
	SDK_KIND_PAIR,     /* two cells stand in a relation */
	SDK_KIND_HOUSE,    /* N peers hold every digit */
	SDK_KIND_SETS,     /* peers hold one of the sets */
	SDK_KIND_SUM,      /* cells times their weights make the total */
	SDK_KIND_BETWEEN,  /* the third cell lies between the other two */
	SDK_KIND_COUNT,    /* the cells meet each quota */
	SDK_KIND_SAME,     /* the two halves hold the same digits */
	SDK_KIND_DISTINCT, /* the first cell's value counts the rest's digits */
	SDK_KIND_SANDWICH, /* a house has one of the sets between its 1 and N */
	SDK_KIND_REGULAR,  /* an automaton accepts the word */
	SDK_KIND_CONNECTED, /* any cells with the digits are one piece */
	SDK_KIND_OR,        /* all of some branch holds */
	SDK_CONSTRAINT_KINDS
};

enum {
	SDK_SETS_AT_ONCE = 8, /* a list of sets is padded to a multiple of it */
	SDK_BREAK = UINT16_MAX /* in a word, in place of a cell */
};

/* What each digit of one cell, counted from 0, leaves for the other. */
struct sdk_relation {
	sdk_mask for_second[SDK_MAX_VARIANT_SIZE];
	sdk_mask for_first[SDK_MAX_VARIANT_SIZE];

	/* Their unions, by the low and by the high byte of a mask. */
	sdk_mask to_second[2][256], to_first[2][256];
	const struct sdk_relation *next; /* in the model, which shares them */
};

/* How many cells hold one of some digits, which no other quota has. */
struct sdk_quota {
	sdk_mask digits;
	int least, most;
};

/* The cheapest of its constraints come first. */
struct sdk_branch {
	const struct sdk_constraint *constraints;
	size_t count;
};

/* The places in a list of the cells that share an edge with one of them. */
struct sdk_neighbours {
	uint16_t count, place[4];
};

struct sdk_house {
	struct sdk_group group;
	struct sdk_cell_set cells;
};

struct sdk_constraint {
	enum sdk_constraint_kind kind;
	int count;
	const sdk_cell *cells; /* one may repeat, but not in SETS or SUM */

	int total;       /* SUM; SETS, if they share one */
	sdk_mask digits; /* DIGITS, CONNECTED */
	bool is_derived; /* the others imply it */
	bool is_loose;   /* SUM: its bounds seldom repay their cost */

	/* Its own changes do not wake it, so what it fills must satisfy it. */
	bool is_idempotent;

	/* How many sets, quotas or branches it has; or the word's length. */
	int length;
	union {
		const struct sdk_relation *relation;
		const sdk_mask *sets;
		const struct sdk_quota *quotas;
		const struct sdk_branch *branches;
		const struct sdk_neighbours *neighbours;
		struct {
			const int *weights; /* never 0 */

			/* Its cells come in runs of peers of one weight. */
			const uint8_t *runs;
		};
		struct {
			const struct sdk_automaton *automaton;
			const sdk_cell *word;
		};
	};

	/* Its source: a clue, some houses side by side, or neither. */
	const struct sdk_clue *clue;
	int first_house, house_count;

	/* Of a derived sum, as it was found. */
	const struct sdk_equation *equation;
};

/* Cells times their weights make a total. No cell stands twice. */
struct sdk_equation {
	int count, total;
	const sdk_cell *cells;
	const int *weights;
	struct sdk_cell_set set; /* of those cells */
	struct sdk_equation *next;
};

/* What is known of a mask, for one look-up. */
struct sdk_mask_facts {
	uint8_t count, sum;
	sdk_mask reversed; /* N for 1, and so on */
};

struct sdk_peer_list {
	const sdk_cell *cells;
	int count;
};

/* A model lists no more houses than this, though it constrains them all. */
enum { SDK_MODEL_HOUSES = 256 };

struct sdk_model {
	const struct sdk_rules *rules;
	const struct sdk_grid *grid;
	int size, cells;
	sdk_mask allowed[SDK_MAX_CELLS]; /* by its DIGITS constraints */
	const struct sdk_cell_set *peers;
	const struct sdk_peer_list *peer_lists;
	const struct sdk_mask_facts *facts; /* by mask; NULL at size 25 */

	/* The rows and columns that are houses, and then the regions. */
	struct sdk_house *houses;
	int house_count, line_count;

	struct sdk_constraint *constraints;
	size_t count;
	size_t scratch_words; /* that propagating any of them may need */

	/* It lacks constraints, as they took too much time or memory. */
	bool is_cut_short;

	/* The rest serves only to build it. */
	double deadline;
	size_t capacity, house_capacity;
	const struct sdk_clue *clue; /* that is being lowered */
	int open_disjunctions;
	const struct sdk_relation *relations;
	const struct sdk_tabulated *machines;
	struct sdk_equation *equations; /* the rules' own, to derive from */
	struct sdk_arena arena;         /* all that it points to */
};

#endif
