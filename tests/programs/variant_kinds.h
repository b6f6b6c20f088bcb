/* The kinds of rule, and the rules of the puzzle in hand. */
#ifndef TESTS_PROGRAMS_VARIANT_KINDS_H
#define TESTS_PROGRAMS_VARIANT_KINDS_H

#include "programs/variant_board.h"

/* clang-format off */
enum kind {
	WHITE_DOT, BLACK_DOT, DIFFERENCE, RATIO, X, V, GREATER_THAN,
	ALL_DIFFERENT, ARROW, BETWEEN, CAGE, CONTAIN_AT_LEAST, CONTAIN_EXACT,
	COUNT_DISTINCT, COUNTING_CIRCLES, DOUBLE_ARROW, ENTROPIC, EQUAL_SUM,
	EQUALITY_CAGE, INDEXING, LOCKOUT, LOOK_AND_SAY, LUNCHBOX, MODULAR,
	PALINDROME, PILL_ARROW, REGION_SUM_LINE, RELLIK_CAGE, RENBAN,
	SAME_VALUES, SUM, SUM_LINE, THERMO, VALUE_INDEXING, WEIGHTED_SUM,
	WHISPER, ZIPPER, ONE_OF, QUAD, LITTLE_KILLER, SANDWICH,
	HIDDEN_SKYSCRAPER, NUMBERED_ROOM, SKYSCRAPER, X_SUM,
	PAIR, PAIR_X, NFA, REGEX, OR, AND, REPLICATE,
	CONNECTED_VALUES, REGION_SAME_VALUES,
	KINDS,

	/* What a rule for the whole board asks at one place. */
	ENTROPY_BLOCK, MOD_BLOCK, FLATMATE
};
/* clang-format on */

/* Where the cells lie. From DIAGONAL on they are tied to the board. */
enum placing {
	WALK,
	DOMINO,
	ONE_CELL,
	BLOCK,
	PARTS,
	DIAGONAL,
	FROM_START, /* of a row or a column */
	FROM_EITHER_END,
	EVERYWHERE
};

static const struct form {
	const char *name;
	enum placing placing;
	int least_cells;
	bool leads_with_number;
} forms[KINDS] = {
	[WHITE_DOT] = { "WhiteDot", DOMINO, 2, false },
	[BLACK_DOT] = { "BlackDot", DOMINO, 2, false },
	[DIFFERENCE] = { "Difference", DOMINO, 2, true },
	[RATIO] = { "Ratio", DOMINO, 2, true },
	[X] = { "X", DOMINO, 2, false },
	[V] = { "V", DOMINO, 2, false },
	[GREATER_THAN] = { "GreaterThan", DOMINO, 2, false },
	[ALL_DIFFERENT] = { "AllDifferent", WALK, 1, false },
	[ARROW] = { "Arrow", WALK, 2, false },
	[BETWEEN] = { "Between", WALK, 2, false },
	[CAGE] = { "Cage", WALK, 1, true },
	[CONTAIN_AT_LEAST] = { "ContainAtLeast", WALK, 1, false },
	[CONTAIN_EXACT] = { "ContainExact", WALK, 1, false },
	[COUNT_DISTINCT] = { "CountDistinct", WALK, 2, false },
	[COUNTING_CIRCLES] = { "CountingCircles", WALK, 1, false },
	[DOUBLE_ARROW] = { "DoubleArrow", WALK, 3, false },
	[ENTROPIC] = { "Entropic", WALK, 1, false },
	[EQUAL_SUM] = { "EqualSum", WALK, 1, false },
	[EQUALITY_CAGE] = { "EqualityCage", WALK, 2, false },
	[INDEXING] = { "Indexing", WALK, 1, false },
	[LOCKOUT] = { "Lockout", WALK, 2, true },
	[LOOK_AND_SAY] = { "LookAndSay", WALK, 1, false },
	[LUNCHBOX] = { "Lunchbox", WALK, 2, true },
	[MODULAR] = { "Modular", WALK, 1, true },
	[PALINDROME] = { "Palindrome", WALK, 1, false },
	[PILL_ARROW] = { "PillArrow", WALK, 3, true },
	[REGION_SUM_LINE] = { "RegionSumLine", WALK, 1, false },
	[RELLIK_CAGE] = { "RellikCage", WALK, 1, true },
	[RENBAN] = { "Renban", WALK, 1, false },
	[SAME_VALUES] = { "SameValues", WALK, 2, true },
	[SUM] = { "Sum", WALK, 1, true },
	[SUM_LINE] = { "SumLine", WALK, 1, true },
	[THERMO] = { "Thermo", WALK, 1, false },
	[VALUE_INDEXING] = { "ValueIndexing", WALK, 3, false },
	[WEIGHTED_SUM] = { "Sum", WALK, 1, true },
	[WHISPER] = { "Whisper", WALK, 1, true },
	[ZIPPER] = { "Zipper", WALK, 1, false },
	[ONE_OF] = { "", ONE_CELL, 1, false },
	[QUAD] = { "Quad", BLOCK, 4, false },
	[LITTLE_KILLER] = { "LittleKiller", DIAGONAL, 2, true },
	[SANDWICH] = { "Sandwich", FROM_START, 2, true },
	[HIDDEN_SKYSCRAPER] = { "HiddenSkyscraper", FROM_EITHER_END, 2, false },
	[NUMBERED_ROOM] = { "NumberedRoom", FROM_EITHER_END, 2, false },
	[SKYSCRAPER] = { "Skyscraper", FROM_EITHER_END, 2, false },
	[X_SUM] = { "XSum", FROM_EITHER_END, 2, false },
	[PAIR] = { "Pair", WALK, 1, false },
	[PAIR_X] = { "PairX", WALK, 1, false },
	[NFA] = { "NFA", WALK, 1, false },
	[REGEX] = { "Regex", WALK, 1, false },
	[OR] = { "Or", PARTS, 0, false },
	[AND] = { "And", PARTS, 0, false },
	[REPLICATE] = { "Replicate", PARTS, 0, false },
	[CONNECTED_VALUES] = { "ConnectedValues", EVERYWHERE, 0, false },
	[REGION_SAME_VALUES] = { "RegionSameValues", EVERYWHERE, 0, false },
};

/* A Replicate's value is its origin, and its cells are where that moves to. */
struct rule {
	enum kind kind;
	bool negated;   /* its digits must not obey */
	bool other_way; /* a loop, indexing by rows, or a second spelling */
	int value, count, cell[MOST_SIZE];
	int listed, list[MOST_SIZE]; /* digits, weights or counts */
	unsigned breaks;             /* bit i: a new piece starts at place i */
	int second_line;             /* where a custom rule starts anew, or 0 */
	int band;                    /* of CONNECTED_VALUES */
	int parts;
	struct rule *part;
};

/* The rules that hold all over the board. */
/* clang-format off */
enum wide {
	KNIGHT, KING, TAXICAB, RISING, FALLING, DISJOINT, WINDOKU, APART,
	ENTROPY, MOD, FLATMATES, STRICT_KROPKI, STRICT_WHITE, STRICT_XV,
	STRICT_HALVES, STRICT_THIRDS, WIDE_RULES
};
/* clang-format on */

static const char *const wide_names[WIDE_RULES] = { "AntiKnight", "AntiKing",
	"AntiTaxicab", "Diagonal~1", "Diagonal~-1", "DisjointSets", "Windoku",
	"AntiConsecutive", "GlobalEntropy", "GlobalMod", "DutchFlatmates",
	"StrictKropki", "StrictWhiteDot", "StrictXV", "StrictRatio~2",
	"StrictRatio~3" };

enum { MOST_RULES = 8192 };

static struct {
	bool wide[WIDE_RULES];
	int written, rules; /* the later ones are implied by wide rules */
	int parts;
	struct rule rule[MOST_RULES], part[MOST_RULES];
} p;

static void
add(struct rule rule)
{
	if (p.rules == MOST_RULES)
		abort();
	p.rule[p.rules++] = rule;
}

#endif
