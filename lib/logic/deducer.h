/*
 * A *deducer* runs the finders for one thread. It holds the topology of the
 * current rules, and the memory that the finders need.
 */
#ifndef SDK_LOGIC_DEDUCER_H
#define SDK_LOGIC_DEDUCER_H

#include "base/thread_pool.h"
#include "logic/finder.h"

/* How many of the stages in grade.c propagate conditions. */
enum { SDK_PROPAGATING_STAGES = 5 };

/* Scratch space, too large for a stack. Rating or grading overwrites it. */
struct sdk_workspace {
	struct sdk_board board; /* left alone by a call that is given a board */
	struct sdk_step step;   /* it has no proof */
	sdk_digits seen[SDK_PROPAGATING_STAGES][SDK_MAX_CELLS];
};

/* The caller may set the first four fields. The rest start as zeros. */
struct sdk_deducer {
	bool nests; /* whether to use nested chains, as sdk-rate -x does */
	const struct sdk_thread_pool *pool; /* shares out a nested step */
	double deadline;
	void (*report)(int tenths, int blanks); /* after each slow step */

	const struct sdk_topology *topology;
	struct sdk_workspace *workspace; /* made with the first rules */
	struct sdk_chain_memory *chains; /* made when first needed */
	struct sdk_clue_memory *clues;   /* NULL for a classic 9x9 */
	bool gave_up; /* at the deadline, or as the rules' model is too large */
	bool failed;  /* for want of memory */
};

/*
 * Sets the rules, which must last until they are replaced. With a grade other
 * than SDK_NO_GRADE it derives only what that grade uses, which is quicker.
 * Returns false if it fails or gives up. Every board and puzzle that is then
 * passed with the deducer must have these rules.
 */
bool sdk_deducer_set_rules(struct sdk_deducer *deducer,
    const struct sdk_rules *rules, enum sdk_grade grade);
void sdk_deducer_free(struct sdk_deducer *deducer);

/* Whether a technique is for the classic 9x9, or else for some others. */
bool sdk_technique_is_for(enum sdk_technique technique, bool is_classic);

/* Whether a technique is for puzzles with these rules. */
bool sdk_technique_suits(
    enum sdk_technique technique, const struct sdk_rules *rules);

/*
 * Runs one technique's finder. The query needs its board, technique, step and
 * any visitor. Returns whether a step ended the search.
 */
bool sdk_run_finder(struct sdk_deducer *deducer, struct sdk_query *query);

/*
 * Visits the uses of a technique, building each in *step. No move comes twice.
 * Chains are countless, so they come shortest first, and only if they remove
 * something new. Trials, forcing chains and the other techniques that only
 * Sudoku Explainer has give just the one use that a ladder would take.
 */
void sdk_each_use(struct sdk_deducer *deducer, const struct sdk_board *board,
    enum sdk_technique technique, struct sdk_step *step,
    sdk_step_visitor *visit, void *context);

#endif
