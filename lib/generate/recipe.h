/*
 * A recipe holds what the user asks of the generator, and an attempt is one try
 * at a puzzle. Fixed rules, such as anti-knight, are the same in all the
 * puzzles. Random clues, such as cages, are new in each.
 */
#ifndef SDK_GENERATE_RECIPE_H
#define SDK_GENERATE_RECIPE_H

#include "generate/difficulty.h"
#include "hunt/remove_givens.h"

/* The kinds of random clue. */
enum {
	SDK_RANDOM_REGIONS = 1,
	SDK_RANDOM_CAGES = 2,
	SDK_RANDOM_DOTS = 4,
	SDK_RANDOM_THERMOS = 8,
	SDK_RANDOM_ARROWS = 16,
	SDK_RANDOM_RENBANS = 32,
	SDK_RANDOM_WHISPERS = 64,
	SDK_RANDOM_XV = 128,
	SDK_RANDOM_SANDWICHES = 256
};

struct sdk_recipe {
	struct sdk_removal_options minimizing; /* with the fixed rules */
	unsigned random_clues;
	uint64_t seed;
	double seconds; /* the limit for each puzzle, or 0 */
	bool rated;     /* the rating must be in the range */
	struct sdk_rating_range range;
	enum sdk_technique technique; /* of the hardest step, if it matters */

	/* Whether by_logic.c makes the puzzles; and their grade, if any. */
	bool by_logic;
	enum sdk_grade grade;

	char pattern[SDK_MAX_CELLS + 1]; /* a string; empty if there is none */

	struct sdk_buffer fixed_text; /* the fixed rules, until they are read */
	char fixed_givens[SDK_MAX_CELLS];
	char fault[256]; /* why it was refused; empty if memory failed */
};

/*
 * A recipe starts as zeros, with its seed, time limit, pattern and options for
 * minimising set. The next two functions take the rest in the user's words, in
 * either case, and return false on a fault.
 */

/* Adds a variant by its name, or rules that start with a dot. */
bool sdk_recipe_add_variant(struct sdk_recipe *recipe, const char *text);

/* Readies the recipe for use. The size may be 0, and the difficulty NULL. */
bool sdk_recipe_settle(
    struct sdk_recipe *recipe, int size, const char *difficulty);

void sdk_recipe_free(struct sdk_recipe *recipe);

/*
 * Whether a puzzle has the recipe's ratings and technique, if there are any. If
 * so, *tenths is its rating. If not, *tenths is above the range only if the
 * puzzle is too hard. The deducer must have the puzzle's rules, at no grade.
 */
bool sdk_recipe_accepts(const struct sdk_recipe *recipe,
    struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle, int *tenths);

static inline bool
sdk_recipe_has_pattern(const struct sdk_recipe *recipe)
{
	return recipe->pattern[0] != '\0';
}

static inline bool
sdk_recipe_is_classic(const struct sdk_recipe *recipe)
{
	return recipe->random_clues == 0 &&
	    sdk_rules_are_classic(recipe->minimizing.rules);
}

/* Whether a rating is written with each puzzle. */
static inline bool
sdk_recipe_has_difficulty(const struct sdk_recipe *recipe)
{
	return recipe->rated || recipe->grade != SDK_NO_GRADE;
}

/* Whether the technique that is wanted is one that a rating can name. */
static inline bool
sdk_recipe_rates_technique(const struct sdk_recipe *recipe)
{
	return sdk_ladder_rates(
	    recipe->technique, sdk_recipe_is_classic(recipe));
}

/* Whether an attempt can come to nothing. */
static inline bool
sdk_recipe_may_fail(const struct sdk_recipe *recipe)
{
	return recipe->rated || recipe->by_logic ||
	    sdk_recipe_has_pattern(recipe);
}

enum sdk_outcome {
	SDK_ACCEPTED,
	SDK_MISSED,     /* the puzzle was not as asked */
	SDK_REPEATED,   /* a pattern gave the same puzzle again */
	SDK_UNFILLED,   /* no grid was found for the rules or the pattern */
	SDK_IMPOSSIBLE, /* no such grid exists */
	SDK_TIMED_OUT
};

struct sdk_attempt {
	enum sdk_outcome outcome;
	bool held_back; /* as in struct sdk_reduction */
	int givens, rating;
	double seconds; /* its share of its chunk's time */
	char puzzle[SDK_MAX_CELLS];
	const struct sdk_rules *rules; /* the caller must free them */
};

#endif
