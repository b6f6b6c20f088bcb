/*
 * A *finder* searches a board for the uses of one technique. It builds each as
 * a step and offers it, until an offer is accepted. A *query* says what to look
 * for, and who takes the offers. No finder ever sees the solution.
 */
#ifndef SDK_LOGIC_FINDER_H
#define SDK_LOGIC_FINDER_H

#include "logic/step.h"

/* Returns true to end the search. The step lasts only for the call. */
typedef bool sdk_step_visitor(const struct sdk_step *step, void *context);

struct sdk_query {
	const struct sdk_board *board;
	enum sdk_technique technique;
	int size; /* of a set, fish, wing or base */

	/*
	 * Whether to search in the scale's order, and to skip the uses that an
	 * easier technique of the scale would have found.
	 */
	bool is_on_scale;

	/*
	 * This is usually NULL. Otherwise it has, by house, the digits that
	 * have lost a place there, and only locked sets that this may have
	 * caused are wanted.
	 */
	const sdk_digits *changed;

	struct sdk_step *step;  /* where each use is built; starts clear */
	sdk_step_visitor *take; /* or NULL, to accept the first use */
	void *context;

	/* sdk_run_finder() lends these to the finders that need them. */
	struct sdk_chain_memory *chains;
	struct sdk_clue_memory *clues;
	double deadline;

	bool is_broken; /* set if there is plainly no solution */
	bool failed;    /* for want of memory */
};

/* Returns true as soon as an offer is accepted. */
typedef bool sdk_finder(struct sdk_query *query);

/* NULL for SDK_NO_TECHNIQUE and SDK_REVEAL. */
sdk_finder *sdk_finder_of(enum sdk_technique technique);

/*
 * Offers query->step, and returns whether it is accepted. If not, or if it has
 * no move, the step is cleared. Its technique defaults to the query's.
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

/* Plain fish in the order of the players' ladder, which is digit by digit. */
sdk_finder sdk_find_fish_by_digit;

/* alternating/: the chains that players know by name, on any grid. */
sdk_finder sdk_find_alternating_chains;

/* clues/: what a variant's clues allow. */
sdk_finder sdk_find_conditions, sdk_find_required_digits, sdk_find_cases,
    sdk_find_trial;

/*
 * classic/ and chains/: for the classic 9x9 alone. Those that Sudoku Explainer
 * has offer just the use that it prefers. The first three rely on there being
 * one solution. They hold under marks too, because the second solution that a
 * deadly pattern would give is made of candidates on the board.
 */
sdk_finder sdk_find_unique_loop, sdk_find_bug, sdk_find_rectangles,
    sdk_find_aligned_exclusion, sdk_find_sue_de_coq, sdk_find_classic_chains;

/* One quick pass that fills singles on a classic 9x9. False if it has none. */
bool sdk_fill_singles(struct sdk_board *board);

#endif
