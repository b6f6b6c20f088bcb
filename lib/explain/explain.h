/* The steps from a position: all of them, a few, or those of one technique. */
#ifndef SDK_LOGIC_EXPLAIN_H
#define SDK_LOGIC_EXPLAIN_H

#include "logic/words/transcript.h"

struct sdk_explain_options {
	uint64_t steps;          /* at most */
	bool for_players;        /* on their ladder */
	bool to_next_digit;      /* with only the steps that it needs */
	enum sdk_technique only; /* if set, each use of it, and none played */
};

/*
 * Explains a classic 9x9 that has just this solution within its marks. Where
 * the ladder ends, a step reveals a cell of the solution, so as to go on.
 */
void sdk_tell_steps(struct sdk_transcript *transcript,
    const struct sdk_explain_options *options, const struct sdk_puzzle *puzzle,
    const char *solution);

#endif
