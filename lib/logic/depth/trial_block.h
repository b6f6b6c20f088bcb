/*
 * Each trial is one bit of a set, so that one pass over the choices, a *sweep*,
 * places singles in a block of 255 trials. Most puzzles need only one block.
 * The last bit assumes nothing, and so is the position itself.
 *
 *                           trial 0 1 2 ... 254  position
 *      candidate 0   on           1 0 0      0      0
 *                    open         0 0 1      1      1
 *      candidate 1   on           0 1 1      0      0
 *                    open         0 0 0      1      1
 */
#ifndef SDK_LOGIC_DEPTH_TRIAL_BLOCK_H
#define SDK_LOGIC_DEPTH_TRIAL_BLOCK_H

#include "logic/chains/implications.h"

enum { SDK_BLOCK_WORDS = 4 };

typedef uint64_t sdk_trial_set __attribute__((
    vector_size(8 * SDK_BLOCK_WORDS), aligned(8 * SDK_BLOCK_WORDS)));

/* A candidate's state in each trial. Where it is in neither set, it is off. */
struct sdk_trial_state {
	sdk_trial_set on, open;
};

struct sdk_trial_block {
	sdk_trial_set failed;
	sdk_trial_set removed; /* the failed ones that have been acted on */
	bool is_settled;       /* whether another sweep would be in vain */
};

struct sdk_schedule;

typedef void sdk_sweep(const struct sdk_schedule *schedule,
    struct sdk_trial_block *block, struct sdk_trial_state *states);

/* The members of a graph's choices, in the order of a sweep: smallest first. */
struct sdk_schedule {
	sdk_sweep *sweep;
	int candidates;
	int choices_of_size[SDK_CLASSIC + 1];
	uint16_t members[SDK_CHOICES_EACH * SDK_CANDIDATES];
};

sdk_sweep sdk_sweep_baseline, sdk_sweep_avx2;

#endif
