/*
 * A position at depth 1 of trial and error. The *trial* of a candidate assumes
 * it and places singles, and fails at a contradiction. The trials of all
 * candidates run at once, and resume where they were when the position changes.
 */
#ifndef SDK_LOGIC_DEPTH_TRIALS_H
#define SDK_LOGIC_DEPTH_TRIALS_H

#include "logic/depth/trial_block.h"
#include "simd/level.h"

struct sdk_trials;

/* The graph must have no single. */
void sdk_schedule_plan(struct sdk_schedule *schedule,
    const struct sdk_implications *graph, enum sdk_simd_level level);

/* Returns memory for free(), or NULL. Begin it, or copy another into it. */
struct sdk_trials *sdk_trials_new(const struct sdk_schedule *schedule);
void sdk_trials_copy(struct sdk_trials *to, const struct sdk_trials *from);

/*
 * Each of these goes on to remove the candidates whose trials fail, until none
 * does. It returns false if the position itself has a contradiction.
 */
bool sdk_trials_begin(struct sdk_trials *trials);
bool sdk_trials_assume(struct sdk_trials *trials, int candidate);
bool sdk_trials_deny(struct sdk_trials *trials, int candidate);

/* A candidate is open until it is placed or removed. */
bool sdk_trials_is_open(const struct sdk_trials *trials, int candidate);
bool sdk_trials_is_placed(const struct sdk_trials *trials, int candidate);

#endif
