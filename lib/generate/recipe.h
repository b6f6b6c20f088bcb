/*
 * A *recipe* is what is asked of the generator, and an *attempt* is one try at
 * it. *Fixed* rules are the same in all its puzzles, and *fresh* ones are not.
 */
#ifndef SDK_GENERATE_RECIPE_H
#define SDK_GENERATE_RECIPE_H

#include "generate/difficulty.h"
#include "hunt/remove_givens.h"

/* The rules that are drawn anew for each puzzle. */
enum {
	SDK_FRESH_REGIONS = 1,
	SDK_FRESH_CAGES = 2,
	SDK_FRESH_DOTS = 4,
	SDK_FRESH_THERMOS = 8,
	SDK_FRESH_ARROWS = 16,
	SDK_FRESH_RENBANS = 32,
	SDK_FRESH_WHISPERS = 64,
	SDK_FRESH_XV = 128,
	SDK_FRESH_SANDWICHES = 256
};

struct sdk_recipe {
	struct sdk_removal_options
	    minimizing; /* with the rules of all the puzzles */
	unsigned fresh;
	uint64_t seed;
	double seconds; /* for each puzzle, or 0; the deadline is for all */
	bool rated;     /* the rating must be in the band */
	struct sdk_band band;
	enum sdk_technique technique; /* of the hardest step, if it matters */

	/* If logic must solve each puzzle; and at which grade, if any. */
	bool deduced;
	enum sdk_grade grade;

	char pattern[SDK_MAX_CELLS + 1]; /* a string; empty if there is none */

	struct sdk_buffer fixed_text; /* the fixed rules, until they are read */
	char fixed_givens[SDK_MAX_CELLS];
	char fault[256]; /* in the request; empty if memory failed */
};

/*
 * A recipe starts as zeros, with its seed, its pattern and its minimizing's
 * choices set. These two take the rest in the user's words, and return false on
 * a fault.
 */

/* Adds a variant by its name, or rules that start with a dot. */
bool sdk_recipe_add_variant(struct sdk_recipe *recipe, const char *text);

/* Makes it ready for use. The size may be 0, and the difficulty NULL. */
bool sdk_recipe_settle(
    struct sdk_recipe *recipe, int size, const char *difficulty);

void sdk_recipe_free(struct sdk_recipe *recipe);

static inline bool
sdk_recipe_has_pattern(const struct sdk_recipe *recipe)
{
	return recipe->pattern[0] != '\0';
}

static inline bool
sdk_recipe_is_classic(const struct sdk_recipe *recipe)
{
	return recipe->fresh == 0 &&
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
	return recipe->rated || recipe->deduced ||
	    sdk_recipe_has_pattern(recipe);
}

enum sdk_outcome {
	SDK_ACCEPTED,
	SDK_MISSED,     /* the puzzle was not as asked */
	SDK_REPEATED,   /* it had been made before, on a pattern */
	SDK_UNFILLED,   /* no grid was found for the rules or the pattern */
	SDK_IMPOSSIBLE, /* there is none */
	SDK_TIMED_OUT
};

struct sdk_attempt {
	enum sdk_outcome outcome;
	bool held_back; /* as in struct sdk_reduction */
	int givens, rating;
	double seconds; /* its share of its lot's time */
	char puzzle[SDK_MAX_CELLS];
	const struct sdk_rules *rules; /* the caller's, for sdk_rules_free() */
};

#endif
