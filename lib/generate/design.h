/* A *design* is one attempt at a puzzle by logic, as far as it has got. */
#ifndef SDK_GENERATE_DESIGN_H
#define SDK_GENERATE_DESIGN_H

#include "base/random.h"
#include "generate/recipe.h"

struct sdk_design {
	const struct sdk_recipe *recipe;
	const struct sdk_grid *grid;
	int cells;
	struct sdk_skill skill; /* the most that it may need */
	struct sdk_random random;
	struct sdk_buffer text;        /* the rules so far */
	const struct sdk_rules *rules; /* as last read from that */
	struct sdk_buffer read;        /* the text as it was then */
	enum sdk_grade read_for;
	char fixed[SDK_MAX_CELLS]; /* the givens that must stay */
	struct sdk_reduction minimizing;
	struct sdk_deducer deducer;
	struct sdk_board board;
	int rating;
	bool failed; /* for want of memory or time */
};

/* Takes up the rules as the text now has them, for work at a grade. */
bool sdk_design_read(struct sdk_design *design, enum sdk_grade grade);

/* Gives the minimizing a random solution, and first any fresh regions. */
enum sdk_outcome sdk_design_fill(struct sdk_design *design);

#endif
