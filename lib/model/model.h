/*
 * A *model* is a puzzle's rules as a constraint problem, which the search and
 * the human techniques share. It has each cell's peers, the houses, and
 * constraints of a few kinds. Its digits run from 1 to the grid's size N,
 * whatever their values.
 *
 *      lower/       rules into constraints
 *      derive.c     further constraints that those imply
 *      propagate/   removing the candidates that constraints rule out
 */
#ifndef SDK_MODEL_MODEL_H
#define SDK_MODEL_MODEL_H

#include "puzzle/puzzle.h"

/* A set of digits, at a size up to 16. Bit 0 is digit 1. */
typedef uint16_t sdk_mask;

/* The kinds are in order of their cost to propagate. */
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
	SDK_KIND_SANDWICH, /* one of the sets lies between the extremes */
	SDK_KIND_REGULAR,  /* an automaton accepts the word */
	SDK_KIND_CONNECTED, /* any cells with the digits are one piece */
	SDK_KIND_OR,        /* all of some branch holds */
	SDK_CONSTRAINT_KINDS
};

enum {
	SDK_SETS_AT_ONCE = 8,  /* a vector's worth; lists of sets are padded */
	SDK_BREAK = UINT16_MAX /* in a word, in place of a cell */
};

/* A relation between two cells: by each digit - 1, what the other may hold. */
struct sdk_relation {
	sdk_mask for_second[SDK_MAX_VARIANT_SIZE];
	sdk_mask for_first[SDK_MAX_VARIANT_SIZE];

	/* The same for a whole mask, by its low byte and its high byte. */
	sdk_mask to_second[2][256], to_first[2][256];
	const struct sdk_relation *next; /* listed, so as to be shared */
};

/* How many cells may hold one of some digits. No two quotas share a digit. */
struct sdk_quota {
	sdk_mask digits;
	int least, most;
};

/* Constraints that all hold, sorted by kind. */
struct sdk_branch {
	const struct sdk_constraint *constraints;
	size_t count;
};

/* A cell's orthogonal neighbours, as indices into the constraint's cells. */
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

	int total;       /* SUM; SETS, if they come from a sum */
	sdk_mask digits; /* DIGITS, CONNECTED */
	bool is_derived; /* the others imply it */
	bool is_loose;   /* SUM: its bounds seldom rule anything out */

	/*
	 * If set, the propagator's own changes do not schedule it again. So any
	 * cells that it fills must already satisfy it.
	 */
	bool is_idempotent;

	/* The number of sets, quotas or branches, or the word's length. */
	int length;
	union {
		const struct sdk_relation *relation;
		const sdk_mask *sets;
		const struct sdk_quota *quotas;
		const struct sdk_branch *branches;
		const struct sdk_neighbours *neighbours;
		struct {
			const int *weights; /* never 0 */

			/* The index after each cell's run: see terms.h. */
			const uint16_t *run_ends;
		};
		struct {
			const struct sdk_automaton *automaton;
			const sdk_cell *word;
			int first_memo; /* or -1: see regular.c */
		};
	};

	/* It comes from a clue, from adjacent houses, or from neither. */
	const struct sdk_clue *clue;
	int first_house, house_count;

	/* If it is a derived sum, the equation from which it was made. */
	const struct sdk_equation *equation;
};

/* A weighted sum of different cells, and its total. */
struct sdk_equation {
	int count, total;
	const sdk_cell *cells;
	const int *weights;
	struct sdk_cell_set set; /* of those cells */
	struct sdk_equation *next;
};

/* Facts about a mask, which are quicker to look up than to compute. */
struct sdk_mask_facts {
	uint8_t count, sum;
	sdk_mask reversed; /* digit d becomes N + 1 - d */
};

/* Houses beyond this many are still constrained, but are not listed. */
enum { SDK_MODEL_HOUSES = 256 };

struct sdk_model {
	const struct sdk_rules *rules;
	const struct sdk_grid *grid;
	int size, cells;
	sdk_mask allowed[SDK_MAX_CELLS]; /* what DIGITS constraints leave */
	const struct sdk_cell_set *peers;
	const struct sdk_mask_facts *facts; /* by mask; NULL at size 25 */

	/* The first `line_count` are rows and columns, the rest regions. */
	struct sdk_house *houses;
	int house_count, line_count;

	struct sdk_constraint *constraints;
	size_t count;
	int memo_count;       /* for the steps of automata */
	size_t scratch_words; /* the most memory that a propagator needs */

	/* Building ran out of time or space, so constraints are missing. */
	bool is_cut_short;

	/* The remaining fields serve to build it. */
	double deadline;
	size_t capacity, house_capacity;
	const struct sdk_clue *clue; /* the one being lowered */
	int open_disjunctions;
	const struct sdk_relation *relations;
	const struct sdk_tabulated *machines;
	struct sdk_equation *equations; /* the stated sums */
	struct sdk_arena arena;         /* holds all that it points to */
};

#endif
