/*
 * A *finder* builds each use of one technique in turn, and offers it. A deducer
 * takes the first, and a listing takes them all. No finder knows words, or sees
 * the solution.
 */
#ifndef SDK_LOGIC_FINDER_H
#define SDK_LOGIC_FINDER_H

#include "logic/step.h"

/* Returns true to end the query. The step lasts only for the call. */
typedef bool sdk_step_visitor(const struct sdk_step *step, void *context);

struct sdk_query {
	const struct sdk_board *board;
	enum sdk_technique technique;
	int size; /* of a set, fish, wing or base */

	/* Keep the scale's order, and skip what an easier technique finds. */
	bool is_on_scale;

	/*
	 * Usually NULL. Otherwise it has, by house, the digits that have lost a
	 * place there, and locked.h may skip the sets that owe nothing to that.
	 */
	const sdk_digits *changed;

	struct sdk_step *step;  /* clear between uses */
	sdk_step_visitor *take; /* or NULL, to end at the first use */
	void *context;

	/* The deducer's, for the finders that need them. */
	struct sdk_chain_memory *chains;
	struct sdk_clue_memory *clues;
	double deadline;

	bool is_broken; /* it has seen that there is no solution */
	bool failed;    /* for want of memory */
};

/* Returns true as soon as an offer does. */
typedef bool sdk_finder(struct sdk_query *query);

/* NULL for SDK_NO_TECHNIQUE and SDK_REVEAL. */
sdk_finder *sdk_finder_of(enum sdk_technique technique);

/*
 * True if the step has a move and ends the query. Otherwise it is cleared.
 * Unless the finder has named it, it is of the query's technique.
 */
static inline bool
sdk_offer_step(struct sdk_query *query)
{
	struct sdk_step *step = query->step;

	if (step->kind.technique == SDK_NO_TECHNIQUE)
		step->kind.technique = query->technique;
	if ((step->move.fills || step->move.removed.count > 0) &&
	    (query->take == NULL || query->take(step, query->context)))
		return true;
	sdk_step_clear(step);
	return false;
}

/* techniques/: patterns of houses and peers, on any grid. */
sdk_finder sdk_find_last_cells, sdk_find_hidden_singles, sdk_find_naked_singles,
    sdk_find_direct_locking, sdk_find_direct_sets, sdk_find_locking,
    sdk_find_common_peers, sdk_find_naked_sets, sdk_find_hidden_sets,
    sdk_find_fish, sdk_find_finned_fish, sdk_find_wings, sdk_find_colors;

/* The same fish as the players' deducer meets them: digit by digit. */
sdk_finder sdk_find_fish_by_digit;

/* alternating/ */
sdk_finder sdk_find_alternating_chains;

/* clues/: what a subtype's clues allow. */
sdk_finder sdk_find_conditions, sdk_find_required_digits, sdk_find_cases,
    sdk_find_trial;

/*
 * classic/ and chains/: for the plain 9x9 alone. Those that Sudoku Explainer
 * has offer just the use that it prefers. The first three rely on there being
 * one solution. They hold under marks too: the second solution that a deadly
 * pattern would give is made of candidates on the board, and so lies within the
 * marks.
 */
sdk_finder sdk_find_unique_loop, sdk_find_bug, sdk_find_rectangles,
    sdk_find_aligned_exclusion, sdk_find_sue_de_coq, sdk_find_classic_chains;

#endif
