/*
 * A *step* is a deduction as data: its technique, the pattern that was seen,
 * and the move that follows. What it is worth is in rating.c, and how to say
 * it in words/.
 */
#ifndef SDK_LOGIC_STEP_H
#define SDK_LOGIC_STEP_H

#include "logic/move.h"
#include "logic/proof.h"

/*
 * Ranges of these are tested, so the order matters:
 *
 *      X_CYCLE to CYCLE                    the rings
 *      NISHIO to TWICE_NESTED_CHAINS       ever stronger rules for a net
 *      NESTED_CHAINS to the same           the nested levels, last on the scale
 *      SKYSCRAPER to just before REVEAL    those without a rating
 *      FINNED_X_WING to FINNED_JELLYFISH   the finned fish
 *
 * SDK_NO_TECHNIQUE is zero, and SDK_LAST_CELL and SDK_REVEAL bound the rest.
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

	/* Only on the players' ladder, so without a rating. */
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

	SDK_REVEAL, /* no deduction: the solution's digit for a cell */
	SDK_TECHNIQUES
};

enum sdk_subtype {
	SDK_PLAIN,
	SDK_IN_LINE, /* a hidden single that is not in a box */

	/*
	 * A *deadly pattern* would give the puzzle a second solution, so one of
	 * the *extras*, the candidates that spoil it, is true. Players call the
	 * uses of that types 1, 2, 3 (naked or hidden) and 4.
	 */
	SDK_ONE_EXTRA_CELL,
	SDK_ONE_EXTRA_DIGIT,
	SDK_EXTRAS_IN_NAKED_SET,
	SDK_EXTRAS_IN_HIDDEN_SET,
	SDK_EXTRAS_WITH_LOCKED_DIGIT,
	SDK_EXTRAS_ACROSS_X_WING, /* type 6, on the players' ladder */

	/* What forcing chains assume. Of two of one size, the earlier wins. */
	SDK_ON_OR_OFF,
	SDK_EACH_DIGIT,
	SDK_EACH_PLACE,
	SDK_CONTRADICTION
};

/* All that a step's difficulty can depend on. */
struct sdk_form {
	enum sdk_technique technique;
	enum sdk_subtype variant;
	int length;   /* a loop's cells, or the nodes of chains */
	int set_size; /* the digits of a set that extras are part of */
};

/* Cells in order, each with the digits that matter in it. */
struct sdk_cell_list {
	int count;
	uint8_t cell[SDK_CLASSIC_CELLS];
	uint16_t digits[SDK_CLASSIC_CELLS];
};

/* Some digits, and some places in a house. */
struct sdk_cell_group {
	int house;
	uint32_t places, digits;
};

/*
 * A *node* is a group with one digit, and is true if one of its places holds
 * that. Of the two nodes of a *strong link*, at least one is true.
 */
struct sdk_strong_link {
	struct sdk_cell_group from, to;
	struct sdk_cell_group
	    set; /* the almost locked set behind it, or zeros */
};

enum { SDK_LONGEST_CHAIN = 16 }; /* more than a player would follow */

/* Each link's `to` and the next link's `from` cannot both be true. */
struct sdk_alternating_chain {
	int count;
	bool is_ring; /* the first link is also next after the last */
	struct sdk_strong_link link[SDK_LONGEST_CHAIN];
};

/*
 * Each technique sets the parts of the pattern that it has:
 *
 *      singles         group: the house
 *      sets            group: the set
 *      locking, fish   bases, covers; group: the digit, and if direct, the
 *                      house of the single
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
 */
struct sdk_step {
	struct sdk_form form;
	struct sdk_move move;

	struct sdk_cell_group group;
	uint32_t bases, covers; /* sets of houses */
	struct sdk_cell_list cells, others;
	struct sdk_alternating_chain chain;
	struct sdk_proof *proof; /* the caller's; NULL if nobody asks why */
};

/* Readies a step, which was all zeros at first, for a finder to try. */
static inline void
sdk_step_clear(struct sdk_step *step)
{
	step->form = (struct sdk_form){ 0 };
	sdk_move_clear(&step->move);
	step->group = (struct sdk_cell_group){ 0 };
	step->bases = step->covers = 0;
	step->cells.count = step->others.count = step->chain.count = 0;
	if (step->proof != NULL)
		step->proof->count = 0;
}

static inline void
sdk_cell_list_add(struct sdk_cell_list *list, int cell, uint32_t digits)
{
	list->cell[list->count] = (uint8_t)cell;
	list->digits[list->count++] = (uint16_t)digits;
}

/* Adds cells with all their candidates. */
static inline void
sdk_cell_list_add_all(struct sdk_cell_list *list, const struct sdk_board *board,
    const int *cells, int count)
{
	for (int i = 0; i < count; i++)
		sdk_cell_list_add(list, cells[i], board->candidates[cells[i]]);
}

#endif
