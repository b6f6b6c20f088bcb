/* The rungs of the ladder. */
#ifndef SDK_LOGIC_TECHNIQUES_TECHNIQUES_H
#define SDK_LOGIC_TECHNIQUES_TECHNIQUES_H

#include "logic/ladder.h"

/* What a rung is asked. `size` picks among the members of a family. */
struct sdk_question {
	const struct sdk_board *board;
	int size;
	struct sdk_ladder *ladder;
};

/* Fills a cleared step and returns true, or leaves it cleared. */
typedef bool sdk_technique(const struct sdk_question *q, struct sdk_step *step);

sdk_technique sdk_last_cell, sdk_hidden_single, sdk_naked_single;
sdk_technique sdk_direct_locking, sdk_locking;
sdk_technique sdk_direct_hidden_set, sdk_hidden_set, sdk_naked_set, sdk_fish;
sdk_technique sdk_wing, sdk_unique_loop, sdk_bug, sdk_aligned_exclusion;
sdk_technique sdk_static_chain, sdk_forcing_chains;

/* The `size` of sdk_forcing_chains(). */
enum sdk_forcing {
	SDK_NISHIO,
	SDK_MULTIPLE_CHAINS,
	SDK_DYNAMIC,
	SDK_DYNAMIC_PLUS
};

#endif
