/*
 * A *clue* is one instance of a rule beyond rows, columns and boxes, such as
 * one cage. Rules have their names in the notation of Interactive Sudoku Solver
 * (ISS), except those that are marked "ours".
 */
#ifndef SDK_PUZZLE_CLUE_H
#define SDK_PUZZLE_CLUE_H

#include "puzzle/automaton.h"
#include "puzzle/grid.h"

/*
 * The rules, in the order in which a string lists them. Each comment says what
 * the fields of such a clue hold, in these words:
 *
 *      outside   `cells` is a row or column, starting at the clue's side
 *      regions   `cells` is several lists, each `region_size` long
 *      breaks    the indices in `cells` at which a new piece starts
 */
enum sdk_rule {
	SDK_ALL_DIFFERENT,
	SDK_AND,              /* parts; only ever within an SDK_OR */
	SDK_ANTI_CONSECUTIVE, /* no cells; nor have the next three */
	SDK_ANTI_KING,
	SDK_ANTI_KNIGHT,
	SDK_ANTI_TAXICAB,
	SDK_ARROW,     /* the circle, then the shaft */
	SDK_BETWEEN,   /* the ends are the first and the last */
	SDK_BLACK_DOT, /* every kind of dot and sign has two adjacent cells */
	SDK_CAGE,      /* value: the sum, or 0 */

	/* The main grid or a block; numbers: values; value: a size or 0. */
	SDK_CONNECTED_VALUES,
	SDK_CONTAIN_AT_LEAST, /* numbers: values, ascending */
	SDK_CONTAIN_EXACT,    /* likewise */
	SDK_COUNT_DISTINCT,   /* the first cell counts the values of the rest */
	SDK_COUNTING_CIRCLES,
	SDK_DIAGONAL,        /* value: 1 rises, -1 falls; regions */
	SDK_DIFFERENCE,      /* ours: a white dot with a value other than 1 */
	SDK_DISJOINT_SETS,   /* regions */
	SDK_DOUBLE_ARROW,    /* the circles are the first and the last */
	SDK_DUTCH_FLATMATES, /* no cells */
	SDK_ENTROPIC,
	SDK_EQUAL_SUM, /* numbers: breaks */
	SDK_EQUALITY_CAGE,
	SDK_GLOBAL_ENTROPY,    /* no cells */
	SDK_GLOBAL_MOD,        /* no cells */
	SDK_GREATER_THAN,      /* the first is the greater */
	SDK_HIDDEN_SKYSCRAPER, /* outside; value */
	SDK_INDEXING,          /* value: 'R' or 'C' */
	SDK_JIGSAW,            /* regions */
	SDK_LITTLE_KILLER,     /* value: the sum; the diagonal, from the clue */
	SDK_LOCKOUT,           /* value: the least difference of the ends */
	SDK_LOOK_AND_SAY,      /* numbers: a count, a value, a count, ... */
	SDK_LUNCHBOX,          /* value: the sum */
	SDK_MODULAR,           /* value: the modulus */
	SDK_NFA,               /* custom: an automaton; numbers: breaks */
	SDK_NUMBERED_ROOM,     /* outside; value */
	SDK_OR,                /* parts */
	SDK_PAIR,              /* custom: a table for each cell and the next */
	SDK_PAIR_X,            /* custom: a table for every two cells */
	SDK_PALINDROME,
	SDK_PILL_ARROW, /* value: how many of the first cells are the pill */
	SDK_QUAD,       /* its four cells; numbers: values, ascending */
	SDK_RATIO,      /* ours: a black dot with a value other than 2 */
	SDK_REGEX,      /* custom: an automaton */
	SDK_REGION_SAME_VALUES, /* no cells */
	SDK_REGION_SUM_LINE,
	SDK_RELLIK_CAGE, /* value: the banned sum */
	SDK_RENBAN,
	SDK_SAME_VALUES, /* value: how many slices */
	SDK_SANDWICH,    /* outside, from the left or top; value: the sum */
	SDK_SKYSCRAPER,  /* outside; value */

	/* Negative rules have no cells: see sdk_rule_exempts(). */
	SDK_STRICT_KROPKI,
	SDK_STRICT_RATIO,     /* ours: no other pair has the ratio `value` */
	SDK_STRICT_WHITE_DOT, /* ours: no other pair differs by 1 */
	SDK_STRICT_XV,

	SDK_SUM,      /* value: the sum; numbers: a weight a cell, or none */
	SDK_SUM_LINE, /* value: the sum of each run; it may be a loop */
	SDK_THERMO,   /* from the bulb */
	SDK_V,
	SDK_VALUE_INDEXING, /* the cell to match, the index, then the list */
	SDK_WHISPER,        /* value: the least difference */
	SDK_WHITE_DOT,
	SDK_WINDOKU, /* regions */
	SDK_X,
	SDK_X_SUM, /* outside; value */
	SDK_ZIPPER,
	SDK_ONE_OF, /* a cell; value: its set of digits, such as the odd ones */
	SDK_RULE_KINDS
};

enum { SDK_MOST_RUN_TOTAL = 30 }; /* a sum line's greatest total, as in ISS */

/* A rule that a setter has defined. Clues with the same code share one. */
struct sdk_custom {
	struct sdk_span code;                   /* as the notation writes it */
	sdk_digits table[SDK_MAX_VARIANT_SIZE]; /* [d - 1]: what may follow d */
	struct sdk_automaton automaton;
};

struct sdk_clue {
	enum sdk_rule rule;
	int value;
	bool is_loop;
	bool only_exempts; /* see sdk_rules_without() */
	int count, region_size, number_count, part_count;
	const sdk_cell *cells; /* a cell may be listed more than once */
	const int *numbers;
	const struct sdk_clue *parts;
	const struct sdk_custom *custom;
	struct sdk_span label; /* of a custom rule: percent-encoded, or empty */
};

/*
 * A negative rule, such as "all dots are given", restricts each adjacent pair
 * that has no sign. This tells whether a kind of sign exempts its pair.
 */
static inline bool
sdk_rule_exempts(enum sdk_rule sign, enum sdk_rule negative)
{
	if (sign == SDK_X || sign == SDK_V)
		return negative == SDK_STRICT_XV;
	return (sign == SDK_WHITE_DOT || sign == SDK_BLACK_DOT ||
	           sign == SDK_DIFFERENCE || sign == SDK_RATIO) &&
	    (negative == SDK_STRICT_KROPKI || negative == SDK_STRICT_RATIO ||
	        negative == SDK_STRICT_WHITE_DOT);
}

#endif
