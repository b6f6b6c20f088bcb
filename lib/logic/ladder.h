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

#include "logic/deducer.h"

enum { SDK_NO_CEILING = 999 };

struct sdk_rating {
	int tenths;
	enum sdk_technique technique;
	int first_digit, first_step; /* the rating as it stood after each */
	bool gave_up;                /* so that these are lower bounds */
};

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

/*
 * The same with no ceiling, for a deducer that has no rules yet. It frees the
 * deducer. The rating is of no use if deducer->failed is then set.
 */
struct sdk_rating sdk_rate_puzzle(
    struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle);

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

#endif
