/*
 * A *step* is a deduction as data: its technique, the pattern that was seen,
 * and the move that follows. explain/ turns it into words.
 */
#ifndef SDK_LOGIC_STEP_H
#define SDK_LOGIC_STEP_H

#include "logic/move.h"
#include "logic/proof.h"

/* Houses by their numbers: bit n is house `first` + n. */
struct sdk_house_set {
	int first;
	uint32_t members;
};

/*
 * A *node* of a chain is one digit in some places of a house. It is true if one
 * of them holds the digit. Of the two nodes of a strong link, at least one is
 * true.
 */
struct sdk_strong_link {
	struct sdk_cell_group from, to;
	struct sdk_cell_group set; /* its almost locked set, or zeros */

	/* The condition that forbids `to` with the next `from`; or NULL. */
	const struct sdk_condition *condition;
};

enum { SDK_LONGEST_CHAIN = 16 }; /* more than a player would follow */

/* Weak links join these: a `to` and the next `from` cannot both be true. */
struct sdk_alternating_chain {
	int count;
	bool is_ring; /* whether the last link joins the first */
	struct sdk_strong_link link[SDK_LONGEST_CHAIN];

	/* Likewise, those that forbid each end with the removed candidate. */
	const struct sdk_condition *end_conditions[2];
};

/*
 * One consequence that a trial finds. An event with no digits is the final
 * contradiction, whose meaning is given beside each reason.
 */
struct sdk_event {
	enum {
		SDK_BY_ASSUMPTION,
		SDK_LAST_IN_CELL,  /* the cell has no candidate */
		SDK_LAST_IN_HOUSE, /* the house has no place for `digit` */
		SDK_BY_CONDITION   /* the condition cannot hold */
	} reason;
	int cell;
	sdk_digits digits; /* what the cell is left with; one digit fills it */
	int house, digit;
	const struct sdk_condition *condition;
};

/*
 * Each technique sets the parts of the pattern that it has:
 *
 *      singles         group: the house
 *      sets            group: the set
 *      locking, fish   bases, covers; group: the digit, and if direct, the
 *                      house of the single; with a proof, cells: its places
 *      wings           cells: the two tips, then the pivot
 *      loops           cells: the loop, with its pair; others: the extras;
 *                      group: the set or locked digit that goes with them
 *      bug             others and group, likewise
 *      aligned         cells: the base; others: the peers that limit it
 *      chains          proof; group: the house of SDK_EACH_PLACE
 *      players' chains chain; cells: those of its nodes and sets
 *      finned fish     as fish; cells: the body; others: the fins
 *      coloring        cells: one color; others: the other; group: the digit
 *      Sue de Coq      cells: where the houses cross; others: the rest;
 *                      bases: the line; covers: the box; group: the rest
 *                      that is in the line
 *      hidden rect.    as loops; group: the locked digit
 *      reveal          cells: the cell
 *      common peer     group: the digit's places
 *      one condition   condition: that of a clue, a total or leftovers
 *      required digit  condition; cells: its places for group.digits
 *      clue cases      condition; cells: the cases, of which one holds: a
 *                      cell's digits, or else the places of group
 *      trial           events: from the assumption to the contradiction
 */
struct sdk_step {
	struct sdk_step_kind kind;
	struct sdk_move move;

	struct sdk_cell_group group;
	struct sdk_house_set bases, covers;
	struct sdk_cell_list cells, others;
	struct sdk_alternating_chain chain;
	const struct sdk_condition *condition;
	const struct sdk_event *events; /* they last until the next search */
	int event_count;
	struct sdk_proof *proof; /* the caller's; NULL if no reason is wanted */
};

/* Readies a step for a finder. Only its `proof` must have been set. */
static inline void
sdk_step_clear(struct sdk_step *step)
{
	step->kind = (struct sdk_step_kind){ 0 };
	sdk_move_clear(&step->move);
	step->group = (struct sdk_cell_group){ 0 };
	step->bases = step->covers = (struct sdk_house_set){ 0 };
	step->condition = NULL;
	step->event_count = 0;
	step->cells.count = step->others.count = step->chain.count = 0;
	if (step->proof != NULL)
		step->proof->count = 0;
}

#endif
