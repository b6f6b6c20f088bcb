/* The state of one attempt at a puzzle that logic must solve. */
#ifndef SDK_GENERATE_DRAFT_H
#define SDK_GENERATE_DRAFT_H

#include "base/random.h"
#include "generate/recipe.h"

struct sdk_draft {
	const struct sdk_recipe *recipe;
	const struct sdk_grid *grid;
	int cells;
	struct sdk_skill skill; /* the hardest logic that it may need */
	struct sdk_random random;
	struct sdk_buffer text;         /* the rules so far */
	const struct sdk_rules *rules;  /* as last parsed from the text */
	struct sdk_buffer read;         /* the text as it was then */
	enum sdk_grade read_for;        /* and the grade */
	char fixed[SDK_MAX_CELLS];      /* the givens that must stay */
	struct sdk_reduction reduction; /* the solution and the givens */
	struct sdk_deducer deducer;
	struct sdk_board board;
	int rating;
	bool failed; /* memory or time ran out */
};

/*
 * Parses the text, and prepares the deducer to use those rules at a grade.
 * Returns false if the rules are faulty or the draft has failed.
 */
bool sdk_draft_read(struct sdk_draft *draft, enum sdk_grade grade);

/* Finds a random solution. A jigsaw first gets its random regions. */
enum sdk_outcome sdk_draft_fill(struct sdk_draft *draft);

/*
 * random_clues.c: appends the recipe's random clues, other than cages and
 * regions, to the text. Returns false if the lines found too little room.
 */
bool sdk_add_random_clues(struct sdk_draft *draft);

/* killer.c: appends cages, if it finds any that the draft's skill solves. */
bool sdk_add_killer_cages(struct sdk_draft *draft);

/* Whether the user asked for givens, or so easy a killer needs them. */
bool sdk_killer_has_givens(const struct sdk_recipe *recipe);

#endif
