#include "logic/depth/trials.h"

#include <stdlib.h>
#include <string.h>

enum {
	BLOCK_TRIALS = 64 * SDK_BLOCK_WORDS - 1,
	POSITION = BLOCK_TRIALS,
	MOST_BLOCKS = (SDK_CANDIDATES + BLOCK_TRIALS - 1) / BLOCK_TRIALS
};

struct sdk_trials {
	const struct sdk_schedule *schedule;
	int block_count;
	struct sdk_trial_block blocks[MOST_BLOCKS];
	struct sdk_trial_state states[]; /* by block, then by candidate */
};

static bool
has(const sdk_trial_set *set, int trial)
{
	return (*set)[trial / 64] >> trial % 64 & 1;
}

static void
add(sdk_trial_set *set, int trial)
{
	(*set)[trial / 64] |= UINT64_C(1) << trial % 64;
}

static struct sdk_trial_state *
state_of(struct sdk_trials *t, int block, int candidate)
{
	return &t->states[block * t->schedule->candidates + candidate];
}

static void
remove_candidate(struct sdk_trials *t, int candidate)
{
	add(&t->blocks[candidate / BLOCK_TRIALS].removed,
	    candidate % BLOCK_TRIALS);
	for (int block = 0; block < t->block_count; block++) {
		struct sdk_trial_state *state = state_of(t, block, candidate);

		t->blocks[block].failed |= state->on;
		t->blocks[block].is_settled = false;
		state->open = (sdk_trial_set){ 0 };
	}
}

/* The position must not have failed, because unused bits are copies of it. */
static void
remove_failed(struct sdk_trials *t, int block)
{
	sdk_trial_set fresh =
	    t->blocks[block].failed & ~t->blocks[block].removed;

	for (int word = 0; word < SDK_BLOCK_WORDS; word++)
		for (uint64_t rest = fresh[word]; rest != 0; rest &= rest - 1)
			remove_candidate(t,
			    block * BLOCK_TRIALS + 64 * word +
			        __builtin_ctzll(rest));
}

static bool
settle(struct sdk_trials *t)
{
	for (int block = 0; block < t->block_count;) {
		if (t->blocks[block].is_settled) {
			block++;
			continue;
		}
		t->schedule->sweep(
		    t->schedule, &t->blocks[block], state_of(t, block, 0));
		if (has(&t->blocks[block].failed, POSITION))
			return false;
		remove_failed(t, block);
		block = 0;
	}
	return true;
}

static sdk_sweep *
sweep_for(enum sdk_simd_level level)
{
#ifdef __x86_64__
	if (level >= SDK_AVX2)
		return sdk_sweep_avx2;
#endif
	(void)level;
	return sdk_sweep_baseline;
}

void
sdk_schedule_plan(struct sdk_schedule *schedule,
    const struct sdk_implications *graph, enum sdk_simd_level level)
{
	uint16_t *next[SDK_CLASSIC + 1] = { schedule->members };
	int *counts = schedule->choices_of_size;

	schedule->sweep = sweep_for(level);
	schedule->candidates = graph->count;
	memset(counts, 0, sizeof schedule->choices_of_size);
	for (int i = 0; i < SDK_CHOICES; i++)
		counts[graph->choices[i].count]++;
	for (int size = 0; size < SDK_CLASSIC; size++)
		next[size + 1] = next[size] + (ptrdiff_t)size * counts[size];
	for (int i = 0; i < SDK_CHOICES; i++) {
		const struct sdk_choice *choice = &graph->choices[i];

		for (int j = 0; j < choice->count; j++)
			*next[choice->count]++ = choice->members[j];
	}
}

static int
blocks_for(const struct sdk_schedule *schedule)
{
	return (schedule->candidates + BLOCK_TRIALS - 1) / BLOCK_TRIALS;
}

static size_t
size_for(const struct sdk_schedule *schedule)
{
	return sizeof(struct sdk_trials) +
	    (size_t)(blocks_for(schedule) * schedule->candidates) *
	    sizeof(struct sdk_trial_state);
}

struct sdk_trials *
sdk_trials_new(const struct sdk_schedule *schedule)
{
	struct sdk_trials *t =
	    aligned_alloc(sizeof(sdk_trial_set), size_for(schedule));

	if (t != NULL) {
		t->schedule = schedule;
		t->block_count = blocks_for(schedule);
	}
	return t;
}

void
sdk_trials_copy(struct sdk_trials *to, const struct sdk_trials *from)
{
	memcpy(to, from, size_for(from->schedule));
}

bool
sdk_trials_begin(struct sdk_trials *t)
{
	memset(t->blocks, 0, sizeof t->blocks);
	for (int i = 0; i < t->block_count * t->schedule->candidates; i++)
		t->states[i] =
		    (struct sdk_trial_state){ .open = ~(sdk_trial_set){ 0 } };
	for (int i = 0; i < t->schedule->candidates; i++) {
		struct sdk_trial_state *own = state_of(t, i / BLOCK_TRIALS, i);

		add(&own->on, i % BLOCK_TRIALS);
		own->open = ~own->on;
	}
	return settle(t);
}

bool
sdk_trials_assume(struct sdk_trials *t, int candidate)
{
	for (int block = 0; block < t->block_count; block++) {
		struct sdk_trial_state *state = state_of(t, block, candidate);

		t->blocks[block].failed |= ~(state->on | state->open);
		t->blocks[block].is_settled = false;
		*state =
		    (struct sdk_trial_state){ .on = ~(sdk_trial_set){ 0 } };
	}
	return settle(t);
}

bool
sdk_trials_deny(struct sdk_trials *t, int candidate)
{
	remove_candidate(t, candidate);
	return settle(t);
}

bool
sdk_trials_is_open(const struct sdk_trials *t, int candidate)
{
	return has(&t->states[candidate].open, POSITION);
}

bool
sdk_trials_is_placed(const struct sdk_trials *t, int candidate)
{
	return has(&t->states[candidate].on, POSITION);
}
