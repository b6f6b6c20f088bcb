/*
 * Each trial is one bit of a set, so that one pass over the choices, a *sweep*,
 * places singles in 255 trials. They make up a *block*; most puzzles need only
 * one. The last bit assumes nothing, and so is the position itself.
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

/* Of a candidate. In a trial that is in neither set, it is off. */
struct sdk_trial_state {
	sdk_trial_set on, open;
};

struct sdk_trial_block {
	sdk_trial_set failed;
	sdk_trial_set removed; /* those of them whose candidates have gone */
	bool is_settled;       /* another sweep would change no other trial */
};

struct sdk_schedule;

typedef void sdk_sweep(const struct sdk_schedule *schedule,
    struct sdk_trial_block *block, struct sdk_trial_state *states);

/* A graph's choices as a sweep visits them, the smallest first. */
struct sdk_schedule {
	sdk_sweep *sweep;
	int candidates;
	int choices_of_size[SDK_CLASSIC + 1];
	uint16_t members[SDK_CHOICES_EACH * SDK_CANDIDATES];
};

sdk_sweep sdk_sweep_baseline, sdk_sweep_avx2;

#endif
