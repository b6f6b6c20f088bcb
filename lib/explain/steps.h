/* The steps from a position: all of them, a few, or those of one technique. */
#ifndef SDK_EXPLAIN_STEPS_H
#define SDK_EXPLAIN_STEPS_H

#include "explain/transcript.h"

struct sdk_explain_options {
	uint64_t steps;          /* at most */
	bool for_players;        /* use the players' ladder */
	bool to_next_digit;      /* stop there, and omit needless steps */
	enum sdk_technique only; /* if set, list its uses and play none */
	double seconds;          /* for each puzzle; 0 is no limit */
};

/*
 * Explains a puzzle that has just this solution within its marks. Where no
 * technique applies, a step reveals a cell of the solution, so as to go on.
 * Returns false if it gave up, as at the deadline.
 */
bool sdk_tell_steps(struct sdk_transcript *transcript,
    const struct sdk_explain_options *options, const struct sdk_puzzle *puzzle,
    const char *solution, double deadline);

#endif
