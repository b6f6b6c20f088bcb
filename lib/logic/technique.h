/*
 * The techniques and their ratings, which are counted in tenths. The *scale* is
 * the rating system of Sudoku Explainer 1.2.1, by Nicolas Juillerat. For a
 * technique that the scale lacks, the rating is our own.
 */
#ifndef SDK_LOGIC_TECHNIQUE_H
#define SDK_LOGIC_TECHNIQUE_H

#include <stdbool.h>

/*
 * Code relies on this order. The scale's techniques come first, starting with
 * those that fill a cell. X_CYCLE to CYCLE are closed chains. NISHIO to
 * TWICE_NESTED_CHAINS use ever stronger rules, and the last four are nested.
 */
enum sdk_technique {
	SDK_NO_TECHNIQUE,
	SDK_LAST_CELL,
	SDK_HIDDEN_SINGLE,
	SDK_NAKED_SINGLE,
	SDK_DIRECT_POINTING,
	SDK_DIRECT_CLAIMING,
	SDK_DIRECT_HIDDEN_PAIR,
	SDK_DIRECT_HIDDEN_TRIPLE,
	SDK_POINTING,
	SDK_CLAIMING,
	SDK_X_WING,
	SDK_SWORDFISH,
	SDK_JELLYFISH,
	SDK_NAKED_PAIR,
	SDK_NAKED_TRIPLE,
	SDK_NAKED_QUAD,
	SDK_HIDDEN_PAIR,
	SDK_HIDDEN_TRIPLE,
	SDK_HIDDEN_QUAD,
	SDK_XY_WING,
	SDK_XYZ_WING,
	SDK_UNIQUE_RECTANGLE,
	SDK_UNIQUE_LOOP,
	SDK_BUG,
	SDK_ALIGNED_PAIR,
	SDK_ALIGNED_TRIPLE,
	SDK_X_CYCLE,
	SDK_Y_CYCLE,
	SDK_CYCLE,
	SDK_X_CHAIN,
	SDK_FORCING_CHAIN,
	SDK_NISHIO,
	SDK_MULTIPLE_CHAINS,
	SDK_DYNAMIC_CHAINS,
	SDK_DYNAMIC_CHAINS_PLUS,
	SDK_NESTED_CHAINS,
	SDK_NESTED_MULTIPLE_CHAINS,
	SDK_NESTED_DYNAMIC_CHAINS,
	SDK_TWICE_NESTED_CHAINS,

	/* Players know these, but the scale lacks them. */
	SDK_SKYSCRAPER_CHAIN,
	SDK_TWO_STRING_KITE,
	SDK_TURBOT_FISH,
	SDK_EMPTY_RECTANGLE,
	SDK_FINNED_X_WING,
	SDK_FINNED_SWORDFISH,
	SDK_FINNED_JELLYFISH,
	SDK_W_WING,
	SDK_REMOTE_PAIR,
	SDK_HIDDEN_RECTANGLE,
	SDK_SIMPLE_COLORING,
	SDK_XY_CHAIN,
	SDK_SUE_DE_COQ,
	SDK_AIC,
	SDK_GROUPED_AIC,
	SDK_ALS_XZ,
	SDK_ALS_XY_WING,

	/* These are ours, for puzzles other than the classic 9x9. */
	SDK_CAGE_SUM,
	SDK_THERMOMETER,
	SDK_ONE_CLUE,
	SDK_REQUIRED_DIGIT,
	SDK_COMMON_PEER,
	SDK_RULE_OF_45,
	SDK_LEFTOVERS,
	SDK_WIDE_RULE_OF_45,
	SDK_CLUE_CASES,
	SDK_INNIES_AND_OUTIES,
	SDK_CLUE_CHAIN,
	SDK_TRIAL,

	SDK_REVEAL, /* no deduction: the solution's digit for a cell */
	SDK_TECHNIQUES
};

enum sdk_subtype {
	SDK_PLAIN,
	SDK_IN_LINE, /* a hidden single that is not in a box */

	/*
	 * A deadly pattern would give the puzzle a second solution, so one of
	 * the *extras*, the candidates that spoil it, is true. Players know the
	 * next five as types 1, 2, 3 (naked or hidden) and 4.
	 */
	SDK_ONE_EXTRA_CELL,
	SDK_ONE_EXTRA_DIGIT,
	SDK_EXTRAS_IN_NAKED_SET,
	SDK_EXTRAS_IN_HIDDEN_SET,
	SDK_EXTRAS_WITH_LOCKED_DIGIT,
	SDK_EXTRAS_ACROSS_X_WING, /* type 6, on the players' ladder */

	/* What forcing chains assume. In a tie, the earlier here wins. */
	SDK_ON_OR_OFF,
	SDK_EACH_DIGIT,
	SDK_EACH_PLACE,
	SDK_CONTRADICTION
};

/* Everything that a step's rating can depend on. */
struct sdk_step_kind {
	enum sdk_technique technique;
	enum sdk_subtype subtype;
	int length;   /* a loop's cells, or the nodes of chains */
	int set_size; /* the digits of a set that extras are part of */
};

/* A level of sdk-generate(1) for a puzzle that is not classic. */
enum sdk_grade { SDK_NO_GRADE, SDK_EASY, SDK_MEDIUM, SDK_HARD };

/* The least rating of a puzzle that the ladder cannot finish. */
enum { SDK_BEYOND = 95 };

/* Which puzzles a technique is for, and so which memory its finder needs. */
enum sdk_technique_need {
	SDK_NEEDS_NOTHING,
	SDK_NEEDS_CLASSIC,
	SDK_NEEDS_CHAINS, /* classic, and struct sdk_chain_memory */
	SDK_NEEDS_MODEL,  /* any puzzle but the classic 9x9 */
	SDK_NEEDS_VARIANT
};

/* What makes a technique's rating rise above its least. */
enum sdk_rating_growth {
	SDK_FIXED,
	SDK_BY_HOUSE,
	SDK_BY_LOOP,
	SDK_BY_EXTRAS,
	SDK_BY_LENGTH
};

/* A technique also has a finder in finder.c, and a sentence in explain/. */
struct sdk_technique_row {
	const char *name;
	int least; /* the rating of its easiest steps; 0 if it has none */
	enum sdk_rating_growth growth;
	enum sdk_technique_need need;
	int size; /* of its set, fish, wing or base */
};

extern const struct sdk_technique_row sdk_techniques[SDK_TECHNIQUES];

/* One word, such as "hidden-single". */
const char *sdk_technique_name(enum sdk_technique technique);

/* Returns SDK_NO_TECHNIQUE for an unknown name, and for "beyond". */
enum sdk_technique sdk_technique_named(const char *name);

int sdk_rating_of(const struct sdk_step_kind *kind);

/* The rating of a technique's easiest steps; 0 if it has none. */
int sdk_least_rating(enum sdk_technique technique);

/* Whether a technique's steps could have this rating. */
bool sdk_may_be_rated(enum sdk_technique technique, int tenths);

/* Whether the scale plays a step of kind a rather than one of kind b. */
bool sdk_scale_prefers(
    const struct sdk_step_kind *a, const struct sdk_step_kind *b);

#endif
