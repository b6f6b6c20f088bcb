/*
 * A *ladder* is an ordered list of techniques. The next step always comes from
 * the first of them that has a use. The rating ladder of a classic 9x9 is that
 * of Sudoku Explainer. Other puzzles have one with as much of that as applies,
 * and our techniques for clues. The players' ladder has the techniques that
 * players know by name, simplest first, and skips those that do not suit the
 * puzzle. A *ceiling* is the highest rating that a caller cares about.
 */
#ifndef SDK_LOGIC_LADDER_H
#define SDK_LOGIC_LADDER_H

#include "logic/deducer.h"

enum { SDK_NO_CEILING = 999 };

struct sdk_rating {
	int tenths;
	enum sdk_technique technique;
	int first_digit, first_step; /* the rating as it stood after each */
	bool gave_up;                /* if so, these are lower bounds */
};

/* Finds the rating ladder's next step, by techniques within the ceiling. */
bool sdk_ladder_step(struct sdk_deducer *deducer, const struct sdk_board *board,
    int ceiling, struct sdk_step *step);

/*
 * Rates a puzzle that has one solution within its marks, by its hardest step.
 * If that is above the ceiling, the result is merely some rating above it, or
 * SDK_BEYOND. If no technique applies, the result's technique is SDK_REVEAL,
 * and its rating is the greater of SDK_BEYOND and the hardest step so far.
 */
struct sdk_rating sdk_ladder_rate(
    struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle, int ceiling);

/*
 * The same with no ceiling, for a deducer that has no rules yet. It frees the
 * deducer. The rating is of no use if deducer->failed is then set.
 */
struct sdk_rating sdk_rate_puzzle(
    struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle);

/* Whether the classic rating ladder, or else the other, has a technique. */
bool sdk_ladder_rates(enum sdk_technique technique, bool is_classic);

/* Whether a step has a rating. On a classic 9x9, only the scale's steps do. */
bool sdk_step_is_rated(
    const struct sdk_step *step, const struct sdk_topology *topology);

/* Finds the next step of the players' ladder. */
bool sdk_players_step(struct sdk_deducer *deducer,
    const struct sdk_board *board, struct sdk_step *step);

/* A technique's position on the players' ladder, from 1; or 0 for none. */
int sdk_players_rank(enum sdk_technique technique, bool is_classic);

/*
 * The hardest technique of the players' ladder that a puzzle needs. It is
 * SDK_REVEAL if those up to `last` do not solve the puzzle. To allow them all,
 * pass SDK_REVEAL.
 */
enum sdk_technique sdk_players_hardest(struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, enum sdk_technique last);

#endif
