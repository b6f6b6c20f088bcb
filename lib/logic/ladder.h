/*
 * A *deducer* is a list of techniques, and each step comes from the first of
 * them that has a use. There are three:
 *
 *      rating    for a classic 9x9, that of Sudoku Explainer 1.2.1, by Nicolas
 *                Juillerat; for other puzzles, as much of it as applies, and
 * ours players'  techniques under the names that players know, simplest first
 *      grades    the few that define sdk-generate's easy, medium and hard
 *
 * A technique that is not for the puzzle in hand is skipped. Some rely on there
 * being just one solution, but none of those is on the last deducer.
 */
#ifndef SDK_LOGIC_LADDER_H
#define SDK_LOGIC_LADDER_H

#include "base/thread_pool.h"
#include "logic/finder.h"

enum { SDK_NO_CEILING = 999 };

/* How many rungs of the grades' deducer propagate conditions. */
enum { SDK_PROPAGATING_RUNGS = 5 };

/* What a climb works on, too large for a stack. Any climb overwrites it. */
struct sdk_workspace {
	struct sdk_board board; /* left alone by a climb that is given one */
	struct sdk_step step;   /* it has no proof */
	sdk_digits seen[SDK_PROPAGATING_RUNGS][SDK_MAX_CELLS];
};

/* Climbs for one thread. It starts as zeros, but for any of the first four. */
struct sdk_deducer {
	bool nests; /* else the classic one ends with dynamic chains with
	               patterns */
	const struct sdk_thread_pool *team; /* to share a nested step with */
	double deadline;
	void (*report)(int tenths, int blanks); /* after each slow step */

	const struct sdk_topology *topology; /* of the rules in hand */
	struct sdk_workspace *workspace;     /* made with the first rules */
	struct sdk_chain_memory *chains;     /* each made when first needed */
	struct sdk_clue_memory *clues;
	bool gave_up; /* at the deadline, or as the rules' model is too large */
	bool failed;  /* for want of memory */
};

struct sdk_rating {
	int tenths;
	enum sdk_technique technique;
	int first_digit, first_step; /* the rating as it stood after each */
	bool gave_up;                /* so that these are lower bounds */
};

/*
 * Takes up some rules, which must last until the next are, for every deducer;
 * or if the grade is not SDK_NO_GRADE, just for that deducer up to it. Returns
 * false if it fails or gives up.
 */
bool sdk_deducer_set_rules(struct sdk_deducer *deducer,
    const struct sdk_rules *rules, enum sdk_grade grade);
void sdk_deducer_free(struct sdk_deducer *deducer);

/* Whether a technique is for puzzles with these rules. */
bool sdk_technique_suits(
    enum sdk_technique technique, const struct sdk_rules *rules);

/* From here on, a board has the deducer's topology, and a puzzle its rules. */

/* The rating deducer's next step, by techniques that start within a ceiling. */
bool sdk_ladder_step(struct sdk_deducer *deducer, const struct sdk_board *board,
    int ceiling, struct sdk_step *step);

/*
 * Rates a puzzle that has one solution within its marks, by its hardest step.
 * If that would pass the ceiling, the result is merely some rating above it, or
 * SDK_BEYOND. If the deducer ends first, the technique is SDK_REVEAL, and the
 * rating the greater of SDK_BEYOND and the hardest step so far.
 */
struct sdk_rating sdk_ladder_rate(
    struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle, int ceiling);

/* Whether the rating deducer uses a technique, for classic puzzles or for
 * others. */
bool sdk_ladder_rates(enum sdk_technique technique, bool is_classic);

/* Whether a step has a rating: on a classic 9x9, only if the scale has it. */
bool sdk_step_is_rated(
    const struct sdk_step *step, const struct sdk_topology *topology);

/* The next step of the players' deducer. */
bool sdk_players_step(struct sdk_deducer *deducer,
    const struct sdk_board *board, struct sdk_step *step);

/* Greater for a harder technique; 0 for one that their deducer never uses. */
int sdk_players_rank(enum sdk_technique technique, bool is_classic);

/*
 * The hardest technique of theirs that a puzzle needs. If that would rank above
 * the ceiling, or the deducer ends, it is SDK_REVEAL, which as a ceiling is
 * none.
 */
enum sdk_technique sdk_players_hardest(struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, enum sdk_technique ceiling);

/*
 * Runs one technique's finder, for a query that has its board, technique, step
 * and any visitor. Returns whether a use was taken.
 */
bool sdk_run_finder(struct sdk_deducer *deducer, struct sdk_query *query);

#endif
